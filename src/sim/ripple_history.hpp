#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "sim/height_field.hpp"

namespace squall::sim {

// Ripples without a grid: each source keeps a queue of its past disturbances, newest first, and the height at a
// distance is the entry that has had time to travel there, faded by its age.
class RippleHistory {
 public:
  static constexpr int kTicksPerSecond = 60;
  static constexpr int kMaxLife = 720;
  static constexpr size_t kMaxSources = 128;

  RippleHistory();

  // `life` is in slots, `waveSpeed` in m/s.
  void configure(int life, double waveSpeed);
  void clear() { sources_.clear(); }

  // Adds to the current disturbance of the source at `place`, in metres. A new source may displace the oldest.
  void disturb(glm::dvec2 place, float height);
  // Pushes each current disturbance, which then returns to zero, and removes the sources that have died down.
  void tick();

  // `phase` is the share of a tick since the last one, so that rings also move on screens faster than the ticks.
  [[nodiscard]] double heightAt(glm::dvec2 place, double phase) const;
  void draw(HeightField& field, double phase) const;

  [[nodiscard]] size_t sourceCount() const { return sources_.size(); }
  // The queue of the latest source. Empty if there is none.
  [[nodiscard]] std::span<const float> latestQueue() const;

 private:
  struct Source {
    glm::dvec2 place{0};
    std::span<float> queue;
    float current = 0;
    int age = 0;   // Ticks since its first disturbance.
    int idle = 0;  // And since its last.
  };

  [[nodiscard]] float read(const Source& source, float age, float phase) const;
  void drawSource(const Source& source, HeightField& field, float phase) const;

  std::vector<float> slots_;
  std::vector<Source> sources_;
  int life_ = 120;
  double slotLength_ = 1;  // Metres that a wave travels in a tick.
};

}  // namespace squall::sim
