#include "gfx/flash_guard.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "core/flash_window.hpp"
#include "gfx/pass.hpp"

namespace squall::gfx {
namespace {

// Samples in a sixteenth of the window. With fewer, chance takes ordinary ripples over the limit. Red, which is rare,
// is followed in every third row.
constexpr glm::ivec2 kBlock{8, 6};
// Luminance a second. The slowest allows for the shader's gamma of 2, which understates changes near white by 12%.
constexpr float kFastest = 8;
constexpr float kSlowest = 0.55F;
constexpr float kRecurrence = 1.0F / 3;  // Seconds within which a second alarm counts.
constexpr float kRelease = 4;            // Seconds.
// Of strictness, which rests this far under zero: one alarm may be a chance of sampling.
constexpr float kAlarm = 0.5F;

}  // namespace

FlashGuard::FlashGuard(Device& device)
    : device_{device},
      track_{device, {.fragment = "guard/track.frag"}},
      count_{device, {.fragment = "guard/count.frag"}},
      alarm_{device, {.fragment = "guard/alarm.frag"}},
      slew_{device, {.fragment = "guard/slew.frag"}},
      copy_{device, {.fragment = "lib/grab_copy.frag"}},
      strictness_{-kAlarm} {}

void FlashGuard::rehearse() {
  for (Program* program : {&track_, &count_, &alarm_, &slew_, &copy_}) program->use();
}

Surface FlashGuard::begin(Surface canvas, float seconds) {
  strictness_ = std::max(strictness_ - seconds / (strictness_ > 0 ? kRelease : kRecurrence / kAlarm), -kAlarm);
  collectAlarms();
  const bool awake = strictness_ > 0 && seconds > 0;
  if (!awake || (drawn_ && drawn_->texture().size() != canvas.size)) rest();
  return awake ? ensure(drawn_, device_, {{canvas.size}, true}).surface() : canvas;
}

void FlashGuard::end(Surface canvas, float pixelRatio, float seconds) {
  if (drawn_) {
    const Texture& before = (shown_[0] ? shown_[0] : drawn_)->texture();
    gfx::begin({.surface = ensure(shown_[1], device_, {{canvas.size}}).surface()});
    slew_.use().set("uDrawn", drawn_->texture()).set("uShown", before).set("uFrame", static_cast<float>(frames_ % 64));
    slew_.set("uStep", seconds * kFastest * std::pow(kSlowest / kFastest, std::min(1.2F * strictness_, 1.0F)));
    drawFullscreen();
    std::swap(shown_[0], shown_[1]);
    repeat(canvas);
  }
  if (std::exchange(opening_, false)) return;
  const glm::vec2 cssSize = glm::vec2{canvas.size} / pixelRatio;
  if (seconds > 0 && cssSize.x * cssSize.y >= core::kAllowedFlashArea) measure(canvas, cssSize, seconds);
}

bool FlashGuard::repeat(Surface canvas) {
  if (!shown_[0] || shown_[0]->texture().size() != canvas.size) return false;
  gfx::begin({.surface = canvas});
  copy_.use().set("uGrab", shown_[0]->texture());
  drawFullscreen();
  return true;
}

void FlashGuard::rest() {
  drawn_.reset();
  shown_ = {};
}

void FlashGuard::forget() {
  rest();
  samples_.reset();
  answered_ = asked_;
  opening_ = true;
  strictness_ = -kAlarm;
}

void FlashGuard::measure(Surface canvas, glm::vec2 cssSize, float seconds) {
  // Blocks round up in size, so that four of them span at least the window.
  const glm::ivec2 blocks = glm::clamp(glm::ivec2{4.0F * cssSize / core::kFlashWindow}, 1, 128);
  const glm::ivec2 grid = blocks * kBlock;
  const bool first = !samples_ || samples_->texture().size() != grid;
  // WCAG exempts grain finer than about three CSS pixels, so a sample may average two pixels unless they are large.
  const Filter filter = static_cast<float>(canvas.size.x) >= cssSize.x * 0.75F ? Filter::Linear : Filter::Nearest;
  blit(canvas, ensure(samples_, device_, {.color = {grid}}).surface(), filter);

  const Texture::Description state{{grid.x, grid.y + grid.y / 3}, Format::Rgba32ui, Wrap::Clamp, Filter::Nearest};
  const Target& before = ensure(states_[frames_ % 2], device_, {state});
  const Target& after = ensure(states_[++frames_ % 2], device_, {state});
  gfx::begin({.surface = after.surface()});
  track_.use().set("uSamples", samples_->texture()).set("uState", before.texture());
  track_.set("uElapsed", first ? -1 : static_cast<int>(std::lround(seconds * 1000)));
  drawFullscreen();
  if (asked_ - answered_ == queries_.size()) return;

  gfx::begin({.surface = ensure(shares_, device_, {{blocks * glm::ivec2{1, 2}}}).surface()});
  count_.use().set("uState", after.texture());
  drawFullscreen();

  // Only the query matters, so this draws over the samples.
  gfx::begin({.surface = {samples_->surface().framebuffer, shares_->texture().size()}});
  alarm_.use().set("uShares", shares_->texture()).set("uBrevity", std::clamp(1 / (60 * seconds), 0.5F, 1.0F));
  alarm_.set("uBlockArea", cssSize.x * cssSize.y / static_cast<float>(blocks.x * blocks.y) / core::kAllowedFlashArea);
  glBeginQuery(GL_ANY_SAMPLES_PASSED, queries_[asked_++ % queries_.size()].name());
  drawFullscreen();
  glEndQuery(GL_ANY_SAMPLES_PASSED);
}

void FlashGuard::collectAlarms() {
  const auto answer = [this](GLenum question) {
    GLuint value = 0;
    glGetQueryObjectuiv(queries_[answered_ % queries_.size()].name(), question, &value);
    return value != 0;
  };
  for (; answered_ < asked_ && answer(GL_QUERY_RESULT_AVAILABLE); ++answered_) {
    if (answer(GL_QUERY_RESULT)) strictness_ = std::min(strictness_ + kAlarm, 1.0F);
  }
}

}  // namespace squall::gfx
