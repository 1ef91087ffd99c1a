#pragma once

#include <optional>

#include "gfx/program.hpp"
#include "gfx/renderer.hpp"

namespace squall::gfx {

// Lets a shape show what is behind it, distorted. WebGL cannot sample the surface that it is drawing, so:
//
//   Frame behind = grab.begin(frame);   // Draw the scene into behind.surface.
//   grab.show(frame);                   // Copies it to the frame; skip this if the shape covers everything.
//   program.set("uGrab", grab.texture());  // Draw the shape into frame.surface, with "lib/grab.glsl".
class GrabPass {
 public:
  explicit GrabPass(Device& device) : device_{device}, copy_{device, {.fragment = "lib/grab_copy.frag"}} {}

  // `frame`, with the grab as its surface. The grab's contents are undefined.
  [[nodiscard]] Frame begin(const Frame& frame);
  void show(const Frame& frame);
  // In place of those two, for shapes that blur what they show: a small copy of what the frame already holds.
  void takeSmall(const Frame& frame);
  [[nodiscard]] const Texture& texture() const { return target_->texture(); }

 private:
  Device& device_;
  Program copy_;
  std::optional<Target> target_;
};

}  // namespace squall::gfx
