#pragma once

#include <optional>
#include <vector>

#include "core/camera.hpp"
#include "core/effect.hpp"

namespace squall::effects::lightning {

enum class Form : std::uint8_t { Chain, Sky, Coil, Globe };

inline constexpr int kMaxTargets = 100;
inline constexpr float kCloudHeight = 150;    // As in lightning/lamps.frag.
inline constexpr float kGlobeRadius = 0.62F;  // Over the height of its centre, as in lightning/prop.frag.

// The camera and the things on the stage, and the dragging of both. Node 0 is the caster and the rest are targets.
class Arena {
 public:
  explicit Arena(core::Stage& stage) : stage_{stage} {}

  // Reads the values, and moves wandering targets to where they are at `time`.
  void update(double time);

  [[nodiscard]] Form form() const { return form_; }
  [[nodiscard]] const core::Camera& camera() const { return camera_; }
  // Degrees by which the camera looks down.
  [[nodiscard]] float pitch() const { return pitch_; }
  // Where bolts attach. A coil or a globe stands alone.
  [[nodiscard]] std::span<const glm::vec3> nodes() const { return nodes_; }
  // The sky has no caster on the stage.
  [[nodiscard]] int firstShown() const { return form_ == Form::Sky ? 1 : 0; }
  // The node that the pointer is over or holds, or -1.
  [[nodiscard]] int active() const { return active_; }

  // Where a click strikes: on the floor, in the air above its edge, or on the globe's glass.
  [[nodiscard]] glm::vec3 locate(glm::vec2 position) const;
  // The place at a point of the picture, 0 to 1 from the top left, that is as far away as the middle of the stage.
  [[nodiscard]] glm::vec3 facing(glm::vec2 position) const;
  core::PointerResult pointer(const core::Pointer& pointer);
  void zoom(double factor);
  void removeActive();

 private:
  void aim();
  [[nodiscard]] glm::vec2 home(int node) const;
  [[nodiscard]] glm::vec3 onPlane(glm::vec2 position, float height) const;
  [[nodiscard]] int pick(const core::Pointer& pointer) const;
  [[nodiscard]] std::vector<double> homes(int count) const;
  void place(int node, glm::vec2 spot);
  void drag(glm::vec2 position);

  core::Stage& stage_;
  Form form_ = Form::Chain;
  core::Camera camera_;
  float pitch_ = 0;
  std::vector<glm::vec3> nodes_;
  int active_ = -1;
  std::optional<int> finger_;  // The pointer that is down.
  glm::vec2 pressed_{};        // Where it went down.
  glm::vec2 grabbed_{};        // The held node's home, or the camera's yaw and pitch, at that time.
};

}  // namespace squall::effects::lightning
