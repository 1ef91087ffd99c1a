#pragma once

#include "effects/ocean/ocean.hpp"
#include "effects/storm/rain.hpp"
#include "sim/flash_limiter.hpp"
#include "sim/strike.hpp"

namespace squall::effects::storm {

extern const core::EffectInfo kInfo;

// An ocean, with strikes and rain on the scene's own clock.
class Storm final : public core::Effect {
 public:
  static constexpr float kCloudBase = 230;  // Metres.

  // The broad light of the latest strike, after the flash limiter.
  struct Flash {
    glm::dvec3 cloud{0};  // World metres.
    glm::dvec3 sea{0};
    float level = 0;
  };

  explicit Storm(core::Stage& stage) : ocean_{stage} {}

  [[nodiscard]] double memory() const override;
  void restart(double time) override;
  void advance(double time) override;
  [[nodiscard]] std::optional<glm::dvec3> locate(glm::vec2 position) const override;
  void tap(const core::Tap& tap) override;
  [[nodiscard]] std::vector<core::Channel> channels() const override;

  // The rest is the ocean's.
  [[nodiscard]] glm::dvec3 inView(glm::dvec3 place) const override { return ocean_.inView(place); }
  [[nodiscard]] std::string_view litter() const override { return ocean_.litter(); }
  core::PointerResult pointer(const core::Pointer& pointer) override { return ocean_.pointer(pointer); }
  void key(core::Key key, bool down) override { ocean_.key(key, down); }
  void zoom(double factor) override { ocean_.zoom(factor); }
  void capture(core::Values& link) const override { ocean_.capture(link); }
  void report(core::Readout& readout) const override { ocean_.report(readout); }
  [[nodiscard]] std::optional<double> heightAt(glm::dvec2 place) const override { return ocean_.heightAt(place); }

  // Replaces `strands` with what is alight now, in metres from `origin`.
  void build(sim::Strands& strands, glm::dvec2 origin) const;
  [[nodiscard]] Flash flash() const;
  [[nodiscard]] const ocean::Ocean& ocean() const { return ocean_; }
  [[nodiscard]] const core::Stage& stage() const { return ocean_.stage(); }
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

  ocean::Ocean ocean_;
  std::vector<Fall> falls_;
  sim::FlashLimiter flashes_;
  RainRings rings_;
  double clock_ = 0;
};

}  // namespace squall::effects::storm
