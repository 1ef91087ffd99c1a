#include "render/post.hpp"

#include <algorithm>
#include <cmath>

#include "render/blocks.hpp"

namespace squall::render {
namespace {

constexpr float kReferenceLines = 720;  // Tier::bloomLevels is for this height.

bool blooms(const Setup& setup) { return !setup.direct() && setup.look.bloom > 0; }

}  // namespace

Post::Bloom::Bloom(const Setup& setup)
    : pick{setup.pipeline({.fragment = "passes/post/shrink.frag", .defines = "ABOVE_WHITE"})},
      shrink{setup.pipeline({.fragment = "passes/post/shrink.frag"})},
      grow{setup.pipeline({.fragment = "passes/post/grow.frag"})} {}

Post::Post(const Setup& setup)
    : setup_{setup},
      present_{setup.pipeline(
          {.fragment = "passes/post/present.frag", .defines = blooms(setup) ? "BLOOM" : "", .spare = setup.direct()})} {
  if (blooms(setup)) bloom_.emplace(setup);
}

// A pyramid of halvings, then back up with each level added (Bjørge, 2015).
const gfx::Texture& Post::spread(Bloom& bloom, const gfx::Texture& picture, int levels) {
  gfx::Device& device = setup_.device;
  const auto pass = [&](const gfx::Pipeline& pipeline, const gfx::Texture& from, std::optional<gfx::Target>& into,
                        glm::ivec2 size) {
    device.begin({gfx::ensure(into, device, {{size, setup_.lightFormat()}}).surface()});
    device.set("uSource", from);
    pipeline.drawFullscreen();
    return &into->texture();
  };
  const gfx::Texture* latest = &picture;
  for (int i = 0; i < levels; ++i) {
    latest = pass(i == 0 ? bloom.pick : bloom.shrink, *latest, bloom.shrunk[i], (latest->size() + 1) / 2);
  }
  for (int i = levels - 1; i-- > 0;) {
    device.set("uLevel", bloom.shrunk[i]->texture());
    latest = pass(bloom.grow, *latest, bloom.grown[i], bloom.shrunk[i]->texture().size());
  }
  return *latest;
}

void Post::draw(const gfx::Texture& picture, gfx::Surface canvas) {
  gfx::Device& device = setup_.device;
  if (bloom_) {
    // A level for each doubling of the size keeps the glow's share of the picture.
    const auto more = static_cast<int>(std::lround(std::log2(static_cast<float>(picture.size().y) / kReferenceLines)));
    device.set("uBloom", spread(*bloom_, picture, std::clamp(setup_.tier.bloomLevels + more, 2, kMaxLevels)));
    device.set(blocks::Post{.bloom = setup_.look.bloom});
  }
  device.begin({canvas, glm::vec4{0}, true});
  device.set("uSource", picture);
  present_.drawFullscreen();
  gfx::discardDepth(canvas);
}

}  // namespace squall::render
