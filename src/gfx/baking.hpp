#pragma once

#include "core/values.hpp"
#include "gfx/texture.hpp"

namespace squall::gfx {

// Four channels of repeating white noise: `uLattice` in "lib/value_noise.glsl".
[[nodiscard]] Texture createLattice();

// Whether art baked at one size can serve a frame that wants another. A fixed quality needs the very size, so that a
// link always gives the same frame; `auto` changes resolution as it goes, and keeps anything large enough.
[[nodiscard]] bool bakeServes(glm::ivec2 baked, glm::ivec2 wanted, const core::Values& values);

}  // namespace squall::gfx
