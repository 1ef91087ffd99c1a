#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>

#include "app/graphics.hpp"
#include "app/overlay.hpp"
#include "app/window.hpp"
#include "core/gestures.hpp"
#include "core/governor.hpp"
#include "core/history.hpp"
#include "core/scene.hpp"

namespace squall::app {

// What frame() reports; web/engine/abi.ts has the same bits.
enum FrameFlag : std::uint8_t {
  kDrew = 1,
  kWantsFrame = 2,
  kChanged = 4,  // A value changed since the last report.
  kReplaying = 8,
  kFailed = 16,
};

// One scene on one canvas. The element calls frame() for as long as it asks for more.
class App {
 public:
  App();

  std::expected<void, std::string_view> start();
  // Starts afresh with a link, as for another figure: nothing is left to undo.
  core::Warnings open(std::string_view link);
  void resize(glm::ivec2 size, float pixelRatio);
  void setContextLost(bool lost);
  // Needs "font.ttf" among the files.
  void showOverlay(bool shown);

  unsigned frame(double seconds);
  // Draws the present moment at full resolution, without the overlay. False if it could not.
  bool drawStill();

  core::Cursor pointer(core::Pointer pointer, double time);
  void wheel(float notches);
  void pollKeys();
  void releaseKeys();
  [[nodiscard]] bool typing() const { return overlayVisible() && overlay_ && overlay_->typing(); }

  // Something changed that frame() cannot see. A new gesture starts a new undo step.
  void invalidate(bool newGesture);

  [[nodiscard]] core::Scene& scene() { return scene_; }
  [[nodiscard]] core::History& history() { return history_; }
  [[nodiscard]] gfx::Files& files() { return files_; }
  [[nodiscard]] Graphics* graphics() { return graphics_ ? &*graphics_ : nullptr; }

 private:
  [[nodiscard]] bool overlayVisible() const { return overlayShown_ && scene_.values().flag("ui"); }
  bool catchUp();
  bool noticeChange();
  void draw(double seconds, bool animating);

  gfx::Files files_;
  core::Scene scene_;
  core::History history_;
  core::Gestures gestures_;
  core::Governor governor_;
  std::optional<Window> window_;
  std::optional<Graphics> graphics_;
  std::unique_ptr<Overlay> overlay_;
  glm::ivec2 size_{1};
  float pixelRatio_ = 1;
  std::optional<std::uint32_t> revision_;
  std::uint32_t generation_ = 0;
  unsigned gesture_ = 0;
  core::Cursor cursor_ = core::Cursor::Default;
  bool overlayShown_ = false;
  bool dirty_ = true;
  bool waiting_ = false;  // For a replay or for shaders. The clock waits too.
  bool wasAnimating_ = false;
};

}  // namespace squall::app
