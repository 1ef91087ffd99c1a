#include "app/app.hpp"

#include <emscripten.h>
#include <emscripten/html5_webgl.h>

#include <array>
#include <cmath>
#include <utility>

#include "app/reply.hpp"
#include "app/window.hpp"
#include "core/text.hpp"
#include "effects/registry.hpp"
#include "effects/views.hpp"

namespace squall::app {
namespace {

constexpr double kReplayBudgetMs = 25;      // Of each frame, so that a long replay never blocks the page.
constexpr double kWheelPauseSeconds = 0.6;  // After a longer rest, turning the wheel is a new undo step.

bool enableExtension(const char* name) {
  return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
}

}  // namespace

App::App() : scene_{effects::registry()} {}

std::expected<void, std::string_view> App::start() {
  const auto opened = window::open();
  started_ = opened.has_value();
  if (started_) setContextLost(false);
  return opened;
}

core::Warnings App::open(std::string_view link) {
  releaseKeys();
  history_ = {};
  gestures_ = {};
  revision_.reset();
  if (graphics_) graphics_->forgetFrames();
  return scene_.open(link);
}

std::string App::save(bool whole) const {
  return whole ? scene_.save(core::Scope::Moment) + history_.save() : scene_.save(core::Scope::Settings);
}

void App::load(std::string_view saved, bool background) {
  const auto lines = core::split(saved, '\n');
  if (lines.empty()) return;
  scene_.load(lines[0], lines.size() > 1 ? core::Scope::Moment : core::Scope::Settings, background);
  history_.load(std::span{lines}.subspan(background ? lines.size() : 1));
  revision_.reset();
  edited();
}

void App::resize(glm::ivec2 size, float pixelRatio, bool forExport) {
  size_ = size;
  pixelRatio_ = pixelRatio;
  dirty_ = true;
  const glm::vec3 screen{size, pixelRatio};
  if (forExport) return scene_.reframe(screen.x / screen.y);
  // Small changes, such as a phone's address bar sliding, keep what the governor has learnt.
  const float growth = screen.x * screen.y / (screen_.x * screen_.y);
  if (pixelRatio != screen_.z || growth > 1.3F || growth < 0.7F) loadChanged_ = true;
  screen_ = screen;
  scene_.setAspect(screen.x / screen.y);
}

void App::setContextLost(bool lost) {
  graphics_.reset();
  if (lost && overlay_) overlay_->contextLost();
  if (!lost) graphics_.emplace(files_, enableExtension);
  dirty_ = true;
}

void App::showOverlay(bool shown) {
  if (shown && !overlay_) overlay_ = createOverlay(files_.read("font.ttf"));
  dirty_ = dirty_ || shown != overlayShown_;
  overlayShown_ = shown;
}

void App::edited(std::string_view gesture) {
  history_.record(scene_, gesture);
  dirty_ = true;
}

bool App::undo(int direction) {
  if (!history_.step(scene_, direction)) return false;
  revision_.reset();  // The step may have changed only the moment.
  return true;
}

// Shaders compile while the rest of a replay runs. A renderer's first frame cannot be cut short, so it starts early in
// a frame or waits for the next.
bool App::catchUp() {
  const double start = emscripten_get_now();
  const auto within = [start](double share) { return emscripten_get_now() - start < share * kReplayBudgetMs; };
  bool arrived = scene_.catchUp();
  const bool prepared = graphics_->prepare(scene_);
  while (!arrived && within(1)) arrived = scene_.catchUp();
  return arrived && prepared && (graphics_->hasDrawn() || within(0.6));
}

bool App::warmUp(bool wait) {
  if (!graphics_) return true;
  if (wait) return catchUp();
  // Before the first frame the only programs are the flash guard's, which a film's second frame needs.
  if (!graphics_->hasDrawn()) graphics_->device().programs().awaitAll();
  scene_.catchUp();
  graphics_->begin(scene_);
  return false;
}

void App::noteFrame(double now, double seconds) {
  frameSeconds_ += (seconds - frameSeconds_) * (frameSeconds_ == 0 ? 1 : std::min(4 * seconds, 1.0));
  if (overlay_) overlay_->noteFrame(static_cast<float>(seconds));
  if (!scene_.isAutoQuality()) return;
  if (std::exchange(loadChanged_, false)) governor_.rethink();
  // Until its shaders have compiled, a new tier is not what is being timed.
  if (graphics_->quality() == scene_.quality()) governor_.observe(now, seconds, pixelRatio_);
}

Rendering App::rendering() const {
  constexpr std::array kLimits{"Auto is measuring this device.", "Auto has reached the best there is.",
                               "Auto: more would not hold the frame rate.",
                               "Auto: the display or the processor sets the pace."};  // By Governor::Limit.
  const bool automatic = scene_.isAutoQuality();
  return {.quality = automatic && graphics_ && graphics_->hasDrawn() ? graphics_->quality() : scene_.quality(),
          .scale = automatic ? governor_.setting(pixelRatio_).scale : 1,
          .hdr = graphics_ && graphics_->isHdr(),
          .frameMs = 1000 * frameSeconds_,
          .reason = automatic ? kLimits[std::to_underlying(governor_.limit())] : "The quality is fixed."};
}

bool App::canDraw() const { return effects::viewOf(scene_.info()) != nullptr; }

bool App::noticeChange() {
  // Another effect or preset has another cost, so auto measures it anew.
  const bool fresh = generation_ != scene_.generation() || freshStarts_ != scene_.freshStarts();
  if (!fresh && revision_ == scene_.values().revision()) return false;
  loadChanged_ = loadChanged_ || fresh;
  revision_ = scene_.values().revision();
  generation_ = scene_.generation();
  freshStarts_ = scene_.freshStarts();
  history_.amend(scene_);
  dirty_ = true;
  if (overlay_) overlay_->refit();
  return true;
}

unsigned App::frame(double now, double seconds) {
  unsigned flags = noticeChange() ? kChanged : 0;
  if (!graphics_) return flags;
  if (wasAnimating_ && seconds > 0) noteFrame(now, seconds);
  scene_.setAutoQuality(governor_.setting(pixelRatio_).quality);
  if (!waiting_) scene_.tick(seconds);
  waiting_ = !catchUp();
  if (waiting_) {
    wasAnimating_ = false;
    dirty_ = true;
    return flags | kReplaying | kWantsFrame;
  }

  const bool animating = !scene_.paused() && scene_.effect().moving();
  const bool overlayAwake = overlayVisible() && overlay_ && overlay_->awake();
  // One more frame after the motion ends shows its last state, at full resolution.
  if (dirty_ || animating || wasAnimating_ || overlayAwake) {
    draw(seconds, animating);
    flags |= kDrew;
  }
  wasAnimating_ = animating;
  dirty_ = graphics_->shadersPending();
  if (noticeChange()) flags |= kChanged;
  if (!graphics_->device().failure().empty()) return flags | kFailed;
  return flags | (dirty_ || overlayAwake || !scene_.paused() ? kWantsFrame : 0);
}

void App::draw(double seconds, bool animating) {
  if (!graphics_) return;
  const bool moving = animating || gestures_.anyDown();
  const Rendering state = rendering();
  graphics_->draw(scene_, size_, pixelRatio_, moving ? state.scale : 1, moving ? static_cast<float>(seconds) : 0);
  if (!overlayVisible() || !overlay_) return;

  constexpr std::array kTiers{"Low", "Medium", "High"};
  const glm::vec2 shaded = glm::vec2{size_} * state.scale;
  const std::string status =
      core::concat({kTiers[std::to_underlying(state.quality)], state.hdr ? " · HDR · " : " · ",
                    core::formatNumber(shaded.x, 0), " × ", core::formatNumber(shaded.y, 0), "\n", state.reason});
  overlay_->draw(graphics_->device(), scene_, history_, status, size_, pixelRatio_, static_cast<float>(seconds));
}

bool App::drawStill(double seconds) {
  if (!graphics_) return false;
  graphics_->draw(scene_, size_, pixelRatio_, 1, static_cast<float>(seconds));
  dirty_ = true;
  return graphics_->device().failure().empty();
}

core::Cursor App::pointer(core::Pointer pointer, double time) {
  using Phase = core::Pointer::Phase;
  if (overlayVisible() && overlay_ && overlay_->pointer(pointer, pointer.position * glm::vec2{size_})) {
    return core::Cursor::Default;
  }
  if (pointer.phase == Phase::Down && !gestures_.anyDown()) history_.endGesture();
  const auto before = scene_.values().revision();
  const double zoom = gestures_.observe(pointer, glm::vec2{size_} / pixelRatio_, time);
  if (zoom != 1) scene_.effect().zoom(zoom);
  const core::Cursor cursor = scene_.pointer(pointer);
  if (scene_.values().revision() != before) edited("pointer");
  dirty_ = dirty_ || pointer.phase != Phase::Hover || cursor != cursor_;
  return cursor_ = cursor;
}

void App::wheel(float notches, double time) {
  if (overlayVisible() && overlay_ && overlay_->wheel(notches)) return;
  if (time - std::exchange(lastWheel_, time) > kWheelPauseSeconds) history_.endGesture();
  scene_.effect().zoom(std::pow(1.15F, notches));
  edited("wheel");
}

void App::pollKeys() {
  while (const auto change = window::pollKey()) {
    if (change->down) history_.endGesture();
    scene_.key(change->key, change->down);
    edited();
  }
}

void App::describeFields() const {
  const reply::Array fields;
  if (overlayVisible() && overlay_) overlay_->describeFields();
}

void App::releaseKeys() {
  if (!started_) return;
  window::releaseKeys();
  pollKeys();
}

}  // namespace squall::app
