#pragma once

#include <memory>
#include <string>

#include "core/scene.hpp"

namespace squall::bridge {

// A link's effect on a clock that the caller sets. Nothing pauses it, and its values do not change as it runs.
class Player {
 public:
  // The first of `registry` is the effect of a link that names none. `aspect` is the shape of the imagined picture.
  Player(core::Registry registry, std::string_view link, float aspect = 16.0F / 9);

  // Until this, the values may still be changed.
  template <class Effect>
  Effect& start() {
    effect_ = std::make_unique<Effect>(stage_);
    return static_cast<Effect&>(*effect_);
  }

  // Up to a second forward runs on. Any other move replays the last `memory` seconds, as the element's seek does.
  void seek(double time, double memory);
  void seek(double time) { seek(time, effect_->memory()); }
  void tap(const core::Tap& tap);

  [[nodiscard]] core::Values& values() { return stage_.values; }
  [[nodiscard]] core::Timeline& timeline() { return timeline_; }
  [[nodiscard]] core::Effect& effect() { return *effect_; }
  // One to a line.
  [[nodiscard]] const std::string& warnings() const { return warnings_; }

 private:
  core::Scene scene_;
  std::string warnings_;
  core::Stage stage_;
  core::Timeline timeline_;
  std::unique_ptr<core::Effect> effect_;
};

// The instance's own.
[[nodiscard]] std::optional<Player>& player();

// An effect's tables without the means to make it, so that a module links only the effects that it starts.
[[nodiscard, gnu::always_inline]] inline core::EffectInfo tablesOf(const core::EffectInfo& info) {
  // Field by field: a copy of a whole span would keep `info` in the module.
  return {.name = {info.name.data(), info.name.size()},
          .tables = {info.tables.data(), info.tables.size()},
          .presets = {info.presets.data(), info.presets.size()}};
}

}  // namespace squall::bridge
