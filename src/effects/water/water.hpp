#pragma once

#include "core/effect.hpp"

namespace squall::effects::water {

extern const core::EffectInfo kInfo;

class Water final : public core::Effect {
 public:
  explicit Water(core::Stage& stage) : stage_{stage} {}

  [[nodiscard]] double memory() const override { return 0; }
  void restart(double time) override { time_ = time; }
  void advance(double time) override { time_ = time; }
  [[nodiscard]] std::optional<glm::dvec3> locate(glm::vec2 position) const override { return glm::dvec3{position, 0}; }
  void tap(const core::Tap& /*tap*/) override {}
  core::PointerResult pointer(const core::Pointer& pointer) override { return {.tap = pointer.isClick}; }

  [[nodiscard]] const core::Stage& stage() const { return stage_; }
  [[nodiscard]] double time() const { return time_; }

 private:
  core::Stage& stage_;
  double time_ = 0;
};

}  // namespace squall::effects::water
