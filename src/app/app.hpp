#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>

#include "app/graphics.hpp"
#include "app/overlay.hpp"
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

// How the moving picture is drawn, and why.
struct Rendering {
  core::Quality quality;
  float scale;  // Of the canvas's resolution along each axis.
  bool hdr;
  double frameMs;  // Between recent frames; 0 until there have been some.
  std::string_view reason;
};

// One scene on one canvas. The element calls frame() for as long as it asks for more.
class App {
 public:
  App();

  std::expected<void, std::string_view> start();
  // Starts afresh with a link, as for another figure: nothing is left to undo.
  core::Warnings open(std::string_view link);
  // The scene as text. `whole` adds every moment and the undo history to the settings.
  [[nodiscard]] std::string save(bool whole) const;
  // With `background` it takes only the effects that are not showing.
  void load(std::string_view saved, bool background);
  // A size `forExport` changes only how the same moment is framed.
  void resize(glm::ivec2 size, float pixelRatio, bool forExport);
  void setContextLost(bool lost);
  // Needs "font.ttf" among the files.
  void showOverlay(bool shown);

  // `now` names the page's animation frame, which comes `seconds` after the last.
  unsigned frame(double now, double seconds);
  // Draws the present moment at full resolution, without the overlay. False if it could not. With `seconds` it is the
  // next frame of a film, and is guarded against flashes.
  bool drawStill(double seconds);
  // Takes a short step towards being able to draw a still at once, and says whether it can. Unless it may `wait` for
  // shaders, it only sets them compiling.
  bool warmUp(bool wait);
  [[nodiscard]] Rendering rendering() const;
  // Whether this core has a view of the current effect. No frame may be asked for without one.
  [[nodiscard]] bool canDraw() const;

  core::Cursor pointer(core::Pointer pointer, double time);
  void wheel(float notches, double time);
  void pollKeys();
  void releaseKeys();
  void describeFields() const;

  // Something changed that frame() cannot see.
  void invalidate() { dirty_ = true; }
  // The same for an edit, which is an undo step. Edits in a row that name one `gesture` share theirs.
  void edited(std::string_view gesture = {});
  // -1 undoes and +1 redoes. False when there is no such step.
  bool undo(int direction);
  // Whether a value has changed since this or frame() last said so.
  bool noticeChange();

  [[nodiscard]] core::Scene& scene() { return scene_; }
  [[nodiscard]] core::Governor& governor() { return governor_; }
  [[nodiscard]] gfx::Files& files() { return files_; }
  [[nodiscard]] Graphics* graphics() { return graphics_ ? &*graphics_ : nullptr; }

 private:
  [[nodiscard]] bool overlayVisible() const { return overlayShown_ && scene_.values().flag("ui"); }
  bool catchUp();
  void noteFrame(double now, double seconds);
  void draw(double seconds, bool animating);

  gfx::Files files_;
  core::Scene scene_;
  core::History history_;
  core::Gestures gestures_;
  core::Governor governor_;
  std::optional<Graphics> graphics_;
  std::unique_ptr<Overlay> overlay_;
  glm::ivec2 size_{1};
  float pixelRatio_ = 1;
  glm::vec3 screen_{1};  // The size and pixel ratio that were last given other than for an export.
  std::optional<std::uint32_t> revision_;
  std::uint32_t generation_ = 0;
  std::uint32_t freshStarts_ = 0;
  double lastWheel_ = 0;
  double frameSeconds_ = 0;
  bool loadChanged_ = false;  // Since the governor was last told.
  core::Cursor cursor_ = core::Cursor::Default;
  bool started_ = false;
  bool overlayShown_ = false;
  bool dirty_ = true;
  bool waiting_ = false;  // For a replay or for shaders. The clock waits too.
  bool wasAnimating_ = false;
};

}  // namespace squall::app
