#include "app/flash_filter.hpp"

#include "gfx/pass.hpp"

namespace squall::app {

FlashFilter::FlashFilter(gfx::Device& device, glm::ivec2 size, float pixelRatio)
    : device_{device},
      size_{size},
      ratio_{pixelRatio},
      guard_{glm::vec2{size} / pixelRatio},
      slew_{device, {.fragment = "lib/slew.frag"}} {
  if (guard_.grid().x > 0) readback_.emplace(device, guard_.grid());
}

void FlashFilter::collect() {
  while (const auto frame = readback_ ? readback_->take() : std::nullopt) guard_.observe(frame->pixels, frame->tag);
}

void FlashFilter::apply(float seconds) {
  const gfx::Surface canvas{.size = size_};
  if (const auto limit = guard_.speedLimit()) {
    if (shown_) {
      gfx::blit(canvas, gfx::ensure(drawn_, device_, {.label = "drawn frame", .color = {size_}}).surface());
      gfx::begin({.surface = canvas});
      slew_.use().set("uDrawn", drawn_->texture()).set("uShown", shown_->texture());
      slew_.set("uStep", *limit * seconds).set("uFrame", static_cast<float>(++frames_ % 64));
      gfx::drawFullscreen();
    }
    gfx::blit(canvas, gfx::ensure(shown_, device_, {.label = "shown frame", .color = {size_}}).surface());
  } else {
    rest();
  }
  unsampled_ += seconds;
  if (seconds > 0 && readback_ && readback_->request(canvas, unsampled_)) unsampled_ = 0;
}

void FlashFilter::rest() {
  drawn_.reset();
  shown_.reset();
}

}  // namespace squall::app
