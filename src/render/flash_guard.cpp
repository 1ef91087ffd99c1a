#include "render/flash_guard.hpp"

#include <glm/common.hpp>
#include <utility>

#include "render/blocks.hpp"

namespace squall::render {
namespace {

// WCAG lets a quarter of any window of this size flash. In CSS pixels.
constexpr glm::vec2 kWindow{341, 256};
constexpr int kMostCells = 96;  // Along a side: a page over 5,000 CSS pixels wide gets larger ones.

gfx::Pipeline step(gfx::Device& device, std::string_view fragment) {
  return {device, {.fragment = fragment, .spare = true}};
}

}  // namespace

FlashGuard::FlashGuard(gfx::Device& device)
    : device_{device},
      followSpots_{step(device, "passes/guard/spots.frag")},
      averageCells_{step(device, "passes/guard/cells.frag")},
      followAreas_{step(device, "passes/guard/areas.frag")},
      gatherGains_{step(device, "passes/guard/gains.frag")},
      dim_{device, {"passes/guard/dim.vert", "passes/guard/dim.frag", "", {.blend = gfx::Blend::Multiply}, true}} {}

void FlashGuard::follow(History& history, const gfx::Pipeline& pipeline, glm::ivec2 size) {
  std::swap(history[0], history[1]);
  for (auto& each : history) gfx::ensure(each, device_, {{size, gfx::Format::Rgba32ui, {}, gfx::Filter::Nearest}});
  device_.begin({history[0]->surface()});
  device_.set("uSignals", history[1]->texture());
  pipeline.drawFullscreen();
  device_.set("uSignals", history[0]->texture());
}

void FlashGuard::apply(gfx::Surface canvas, float pixelRatio, float seconds, bool overPage) {
  // An area is 3 x 3 cells and a quarter of the window.
  const glm::vec2 windows = glm::vec2{canvas.size} / pixelRatio / kWindow;
  if (windows.x * windows.y < 0.25F) return;
  const glm::ivec2 cells = glm::clamp(glm::ivec2{glm::round(windows * (2.0F * blocks::AREA_CELLS))}, 1, kMostCells);
  const bool fresh = std::exchange(fresh_, false) || cells_->texture().size() != cells;
  device_.set(blocks::Guard{.cells = cells, .seconds = seconds, .fresh = fresh ? 1 : 0, .fades = overPage ? 1 : 0});

  gfx::blit(canvas, gfx::ensure(samples_, device_, {{cells * blocks::CELL_SAMPLES}}).surface(), gfx::Filter::Linear);
  device_.set("uSamples", samples_->texture());
  follow(spots_, followSpots_, cells * blocks::CELL_SPOTS);

  device_.begin({gfx::ensure(cells_, device_, {{cells}}).surface()});
  averageCells_.drawFullscreen();
  device_.set("uCells", cells_->texture());
  follow(areas_, followAreas_, cells * glm::ivec2{1, 2});  // Luminance, and above it redness.

  device_.begin({gfx::ensure(gains_, device_, {{cells + 1, gfx::Format::R8}}).surface()});
  gatherGains_.drawFullscreen();
  device_.set("uGains", gains_->texture());
  device_.begin({canvas});
  dim_.drawSprites(cells.x * cells.y);
}

}  // namespace squall::render
