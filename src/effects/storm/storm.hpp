#pragma once

#include "effects/ocean/ocean.hpp"
#include "effects/storm/rain.hpp"
#include "sim/flash_limiter.hpp"
#include "sim/strike.hpp"

namespace squall::effects::storm {

extern const core::EffectInfo kInfo;

// The ocean, with strikes and rain on the scene's own clock.
class Storm final : public ocean::Ocean {
 public:
  // The broad light of the latest strike, after the flash limiter.
  struct Flash {
    glm::dvec3 cloud{0};  // World metres.
    glm::dvec3 sea{0};
    float level = 0;
  };

  using Ocean::Ocean;

  [[nodiscard]] double memory() const override;
  void restart(double time) override;
  void advance(double time) override;
  [[nodiscard]] std::optional<glm::dvec3> locate(glm::vec2 position) const override;
  void tap(const core::Tap& tap) override;
  [[nodiscard]] std::vector<core::Polyline> bolts() const override;

  // Replaces `strands` with what is alight now, in metres from `origin`.
  void build(sim::Strands& strands, glm::dvec2 origin) const;
  [[nodiscard]] Flash flash() const;
  [[nodiscard]] const RainRings& rings() const { return rings_; }
  [[nodiscard]] double clock() const { return clock_; }

 private:
  struct Fall {
    sim::Strike strike;
    std::optional<glm::dvec2> aim;  // A click's place. The clock's strikes find their own.
  };

  struct Path {
    glm::dvec3 cloud;
    glm::dvec3 sea;
    glm::vec3 across;  // Level, and square to the line of sight.
    float distance;
  };

  void launch(const Fall& fall);
  [[nodiscard]] Path pathOf(const Fall& fall, const ocean::Viewpoint& view) const;

  std::vector<Fall> falls_;
  sim::FlashLimiter flashes_;
  RainRings rings_;
  double clock_ = 0;
};

}  // namespace squall::effects::storm
