#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "bridge/sea.hpp"
#include "render/layers/trails.hpp"

namespace squall::bridge {

// Boxes that float for other people's objects. Their owners give the place and bearing; the sea gives the rest.
class Hulls {
 public:
  // In metres. Gives its name.
  int add(glm::vec2 size, float draft, float damping);
  void remove(int name) { hulls_.erase(name); }
  // Where it is to be at the end of the next run().
  void steer(int name, glm::dvec2 place, double bearing);
  // Takes the sea to a time. After a jump in time or place, a hull is at rest on the waves that it finds.
  void run(Player& sea, double time);

  [[nodiscard]] const glm::vec3& pose(int name) const { return hulls_.find(name)->second.floater.pose; }
  // The water's level at the hulls, with most weight on those nearest to a place.
  [[nodiscard]] float levelNear(glm::dvec2 place) const;
  // Replaces `marks` with their foam and shadows.
  void mark(glm::vec3 toSun, std::vector<render::Trails::Mark>& marks) const;

 private:
  struct Patch {
    double birth = -1e9;  // On the sea's clock.
    glm::dvec2 place{0};
    float foam = 0;
  };

  struct Hull {
    glm::vec2 size{1};  // Width and length.
    float damping = 1;
    float play = 0;  // Metres.
    std::array<sim::Probe, 9> probes{};
    sim::Floater floater;
    std::optional<glm::dvec2> place;
    glm::dvec2 goal{0};
    double bearing = 0;
    float speed = 0;
    std::array<Patch, 64> trail{};

    void step(float seconds);
    void settle();
    void leaveFoam();
    [[nodiscard]] float churn() const;
  };

  std::map<int, Hull> hulls_;
  int names_ = 0;
};

[[nodiscard]] Hulls& hulls();

}  // namespace squall::bridge
