#pragma once

#include <cstdint>
#include <memory>

#include "core/effect.hpp"
#include "effects/ripple/model.hpp"

namespace squall::effects::ripple {

extern const core::EffectInfo kInfo;

// In the order of the options of `view` and `floor`.
enum class View : std::uint8_t { Final, Height, Normals, Caustics };
enum class Floor : std::uint8_t { Brook, Pebbles, Sand, Tiles, Slate, None };

// A patch of shallow water seen from above. Places are metres from its centre: x right, z down the picture.
class Ripple final : public core::Effect {
 public:
  explicit Ripple(core::Stage& stage) : stage_{stage} {}

  [[nodiscard]] double memory() const override;
  void restart(double time) override;
  void advance(double time) override;
  [[nodiscard]] std::optional<glm::dvec3> locate(glm::vec2 position) const override;
  void tap(const core::Tap& tap) override;
  [[nodiscard]] glm::dvec3 inView(glm::dvec3 place) const override;
  void stroke(const core::Stroke& stroke) override { fingers_.observe(stroke, clock_, 3 * build_.grid.cell); }
  core::PointerResult pointer(const core::Pointer& pointer) override;
  [[nodiscard]] bool moving() const override;
  void report(core::Readout& readout) const override { model_->report(readout); }
  [[nodiscard]] std::optional<double> heightAt(glm::dvec2 place) const override { return model_->heightAt(place); }

  [[nodiscard]] const core::Stage& stage() const { return stage_; }
  [[nodiscard]] const sim::HeightField& surface() const { return model_->surface(); }
  [[nodiscard]] const Grid& grid() const { return build_.grid; }
  // The water that the picture shows from straight above, in metres. An export of another shape shows a part of it.
  [[nodiscard]] glm::dvec2 extent() const;
  [[nodiscard]] Viewpoint viewpoint() const { return {extent(), stage_.values.real("tilt")}; }

 private:
  // What the model is built for. A change to any of it takes a replay.
  struct Build {
    Grid grid;
    bool history = false;
    bool operator==(const Build&) const = default;
  };

  // The water that is simulated, in metres: all that the picture on screen shows.
  [[nodiscard]] glm::dvec2 pond() const;
  [[nodiscard]] Build wantedBuild() const;
  void noticeChanges();
  void tick();
  void open();
  void rain();

  core::Stage& stage_;
  Build build_;
  std::unique_ptr<Model> model_;
  Fingers fingers_;
  std::uint32_t revision_ = 0;
  float shape_ = 0;
  // The model's clock reads `anchor_` at the scene's `anchorTime_`, and runs at `speed_`.
  double anchor_ = 0;
  double anchorTime_ = 0;
  double speed_ = 1;
  double time_ = 0;
  double clock_ = 0;
  std::int64_t tick_ = 0;  // The next one.
};

}  // namespace squall::effects::ripple
