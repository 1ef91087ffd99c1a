#pragma once

#include <array>
#include <cstdint>

#include "core/effect.hpp"
#include "effects/ocean/fleet.hpp"
#include "effects/ocean/rig.hpp"
#include "effects/ocean/spray.hpp"
#include "effects/ocean/wake.hpp"

namespace squall::effects::ocean {

extern const core::EffectInfo kInfo;
// Every row that Ocean and its renderer read, for effects built on them.
extern const std::span<const core::Param> kParams;

// The options of `view`.
enum class View : std::uint8_t { Final, Lod, Wire, Mask, Normals, Foam, Height, FirstCascade };

// The sea and what is on it, on one clock: the scene's time multiplied by `speed`, in fixed ticks.
// A tap's place is (x, z, kind): 0 is a splash, and others are the Shape dropped.
class Ocean final : public core::Effect {
 public:
  explicit Ocean(core::Stage& stage) : stage_{stage} {}

  [[nodiscard]] double memory() const override;
  void restart(double time) override;
  void advance(double time) override;
  [[nodiscard]] std::optional<glm::dvec3> locate(glm::vec2 position) const override;
  void tap(const core::Tap& tap) override;
  [[nodiscard]] glm::dvec3 inView(glm::dvec3 place) const override;
  [[nodiscard]] std::string_view litter() const override { return "floats"; }
  core::PointerResult pointer(const core::Pointer& pointer) override;
  void key(core::Key key, bool down) override;
  void zoom(double factor) override;
  void capture(core::Values& link) const override;
  void report(core::Readout& readout) const override;
  [[nodiscard]] std::optional<double> heightAt(glm::dvec2 place) const override;

  struct Surface {
    float height;
    glm::vec3 normal;
    glm::vec3 velocity;  // Of the water there, in metres for each second of the scene. The wake and rings add none.
  };
  // What lies above a place that heightAt() takes.
  [[nodiscard]] Surface surfaceAt(glm::dvec2 place) const;

  [[nodiscard]] const core::Stage& stage() const { return stage_; }
  [[nodiscard]] double seaTime() const { return seaTime_; }
  [[nodiscard]] const sim::SeaState& seaState() const { return sea_.settings().sea; }
  [[nodiscard]] Viewpoint viewpoint() const;
  [[nodiscard]] const Sea& sea() const { return sea_; }
  [[nodiscard]] const Fleet& fleet() const { return fleet_; }
  [[nodiscard]] const Wake& wake() const { return wake_; }
  [[nodiscard]] const Spray& spray() const { return spray_; }

 private:
  void configure();
  void loadMoment();
  void tick();
  [[nodiscard]] Fix boatFix() const;  // In world metres.
  void steer(double time);
  void follow(bool atOnce);
  void throwSpray(double time);
  [[nodiscard]] float axis(core::Key positive, core::Key negative) const;
  [[nodiscard]] Helm::Orders orders() const;
  [[nodiscard]] bool isOnBoat(glm::vec2 position) const;

  core::Stage& stage_;
  Sea sea_;
  Helm helm_;
  Fleet fleet_;
  Wake wake_;
  Spray spray_;

  double time_ = 0;
  double seaTime_ = 0;
  std::int64_t ticks_ = 0;
  // Sea time is speed_ * time + lag_, and the cruise has a like offset: they absorb changes made while running.
  double speed_ = 1;
  double lag_ = 0;
  double cruise_ = 0;
  double lead_ = 0;
  glm::dvec2 home_{0};
  bool hasBoat_ = false;
  std::uint32_t revision_ = 0;

  Subject subject_;
  glm::dvec3 subjectVelocity_{0};
  CameraMode mode_ = CameraMode::Orbit;
  unsigned keys_ = 0;
  int pointerId_ = -1;
  int fingers_ = 0;
  glm::vec2 pointer_{0};
  bool leading_ = false;  // The pointer went down on the boat, which now heads for it.
};

}  // namespace squall::effects::ocean
