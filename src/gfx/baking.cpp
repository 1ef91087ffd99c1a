#include "gfx/baking.hpp"

#include <vector>

#include "core/random.hpp"

namespace squall::gfx {

Texture createLattice() {
  constexpr int kSize = 128;
  core::Random random;
  std::vector<std::uint32_t> texels(kSize * kSize);
  for (std::uint32_t& texel : texels) texel = static_cast<std::uint32_t>(random.bits());
  return {{.size = {kSize, kSize}, .wrap = Wrap::Repeat}, texels.data()};
}

bool bakeServes(glm::ivec2 baked, glm::ivec2 wanted, const core::Values& values) {
  return baked == wanted || (values.integer("quality") == 0 && baked.x >= wanted.x && baked.y >= wanted.y);
}

}  // namespace squall::gfx
