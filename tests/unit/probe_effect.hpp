#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/scene.hpp"

// Two small effects that record what the scene asks of them.
namespace squall::testing {

class Probe final : public core::Effect {
 public:
  [[nodiscard]] double memory() const override { return 4; }
  void restart(double time) override {
    ++restarts;
    start = now = time;
    taps.clear();
  }
  void advance(double time) override {
    longestStep = std::max(longestStep, time - now);
    now = time;
  }
  [[nodiscard]] std::optional<glm::dvec3> locate(glm::vec2 position) const override { return glm::dvec3{position, 0}; }
  void tap(const core::Tap& tap) override { taps.push_back({now, tap.place}); }
  core::PointerResult pointer(const core::Pointer& pointer) override { return {.tap = pointer.isClick}; }

  int restarts = 0;
  double start = 0;
  double now = 0;
  double longestStep = 0;
  std::vector<core::Tap> taps;
};

// clang-format off
inline constexpr std::array kSeaParams{
    core::Param{.key = "wind", .unit = "m/s", .max = 40, .step = 0.1, .initial = 8, .affects = core::Affects::Simulation},
    core::Param{.key = "dir", .unit = "°", .min = -180, .max = 180, .step = 1},
    core::Param{.key = "fetch", .min = 1, .max = 2000, .step = 1, .initial = 100, .logarithmic = true},
    core::Param{.key = "tint", .type = core::Type::Color, .initial = 0xffffff},
    core::Param{.key = "boat", .type = core::Type::Boolean},
    core::Param{.key = "view", .type = core::Type::Choice, .options = "final lod wire"},
    core::Param{.key = "at", .type = core::Type::List, .min = -9, .max = 9, .arity = 2, .capacity = 3, .role = core::Role::Pose},
};
inline constexpr std::array kPondParams{core::Param{.key = "rain", .max = 50, .step = 1}};
// clang-format on

inline core::Registry probes() {
  static constexpr std::array<std::span<const core::Param>, 1> kSea{kSeaParams};
  static constexpr std::array<std::span<const core::Param>, 1> kPond{kPondParams};
  static constexpr std::array kPresets{core::Preset{"gale", "Gale", "wind=20&dir=45"}};
  static constexpr auto kCreate = [](core::Stage&) -> std::unique_ptr<core::Effect> {
    return std::make_unique<Probe>();
  };
  static constexpr core::EffectInfo kPondInfo{.name = "pond", .tables = kPond, .create = kCreate};
  static constexpr core::EffectInfo kSeaInfo{.name = "sea", .tables = kSea, .presets = kPresets, .create = kCreate};
  static constexpr std::array kAll{&kPondInfo, &kSeaInfo};
  return kAll;
}

inline Probe& probe(core::Scene& scene) { return static_cast<Probe&>(scene.effect()); }

inline core::Warnings set(core::Scene& scene, const std::string& key, const std::string& value) {
  return scene.apply(std::array{core::Entry{key, value}});
}

}  // namespace squall::testing
