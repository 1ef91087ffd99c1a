#include "gfx/grab_pass.hpp"

namespace squall::gfx {

Frame GrabPass::begin(const Frame& frame) {
  Frame behind = frame;
  behind.surface =
      ensure(target_, device_, {.label = "grab", .color = {frame.surface.size}, .depth = depth_}).surface();
  return behind;
}

}  // namespace squall::gfx
