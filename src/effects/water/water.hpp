#pragma once

#include <cstdint>
#include <vector>

#include "core/effect.hpp"
#include "effects/water/pool.hpp"

namespace squall::effects::water {

extern const core::EffectInfo kInfo;

// In the order of the options of `view`, `backdrop` and `material`.
enum class View : std::uint8_t { Final, Grab, Noise, Offsets };
enum class Backdrop : std::uint8_t { Lake, Night, Desert, Reef };
enum class Material : std::uint8_t { Water, Haze, Glass };

// Something that broke the surface.
struct Splash {
  double age = 0;     // Seconds since it did; negative while a stone is still falling.
  glm::vec2 from{0};  // Where the click was.
  float strength = 1;
  bool stone = false;
  std::int64_t name = 0;  // Seeds its spray.
  float size = 1;
};

// A fish that crosses the picture and jumps once on the way.
struct Leap {
  glm::vec2 place{0};
  glm::vec2 velocity{0};
};

// A 2D world two units high, with y up from its centre. Everything in it is a function of time and the latest taps.
class Water final : public core::Effect {
 public:
  explicit Water(core::Stage& stage);

  [[nodiscard]] double memory() const override;
  void restart(double time) override;
  void advance(double time) override;
  [[nodiscard]] std::optional<glm::dvec3> locate(glm::vec2 position) const override;
  void tap(const core::Tap& tap) override;
  [[nodiscard]] glm::dvec3 inView(glm::dvec3 place) const override;
  core::PointerResult pointer(const core::Pointer& pointer) override;

  [[nodiscard]] const core::Stage& stage() const { return stage_; }
  [[nodiscard]] double time() const { return time_; }
  // rate * time, less whole turns, so that it fits a float at any age.
  [[nodiscard]] float phase(double rate) const;
  // The recipe's s: how far the noise has swung.
  [[nodiscard]] float swing() const;

  // The y of still water, and the surface's rise above it. `wildlife` is false where the leaping fish is not shown.
  [[nodiscard]] float level() const;
  [[nodiscard]] float rise(float x, bool wildlife) const;
  [[nodiscard]] std::span<const Splash> splashes(bool wildlife) const;
  // The latest, oldest first.
  [[nodiscard]] std::span<const core::Tap> taps() const { return taps_; }
  [[nodiscard]] const std::optional<Leap>& leap() const { return leap_; }

  static constexpr size_t kMaxTaps = 16;
  static constexpr float kGravity = 4.5F;

 private:
  void addSplash(const core::Tap& tap);
  void addLeap();

  core::Stage& stage_;
  double time_ = 0;
  PoolDrag drag_;
  core::Tap stirred_{.time = -1};  // When and where a moving pointer last tapped.
  std::vector<core::Tap> taps_;
  std::vector<Splash> splashes_;  // Those of the taps, then the fish's.
  size_t tapSplashes_ = 0;
  std::optional<Leap> leap_;
  float waves_ = 0;
  glm::vec3 wavePhases_{0};
};

}  // namespace squall::effects::water
