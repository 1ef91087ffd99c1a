// The C functions that the element calls; web/engine/abi.ts declares them. Those that return nothing may
// leave an answer in the reply (app/reply.hpp).
#include "app/abi.hpp"

#include <cmath>

#include "app/describe.hpp"
#include "app/reply.hpp"
#include "core/text.hpp"

namespace {

using namespace squall;
namespace describe = app::describe;
namespace reply = app::reply;

using app::theApp;

std::vector<core::Entry> staged;

core::Scene& scene() { return theApp().scene(); }

void changed(const core::Warnings& warnings, std::string_view gesture = {}) {
  theApp().edited(gesture);
  describe::strings(warnings);
}

}  // namespace

EXPORT void squall_add_file(const char* path, const char* bytes, size_t size) {
  theApp().files().add(path, {bytes, size});
}
// On failure, the reply says why.
EXPORT bool squall_start() {
  const auto started = theApp().start();
  if (!started) reply::text({}, started.error());
  return started.has_value();
}
EXPORT void squall_resize(int width, int height, float pixelRatio, bool forExport, bool offscreen) {
  if (app::Graphics* graphics = theApp().graphics()) graphics->setOffscreen(offscreen);
  theApp().resize({width, height}, pixelRatio, forExport);
}
EXPORT void squall_set_context_lost(bool lost) { theApp().setContextLost(lost); }
EXPORT void squall_show_overlay(bool shown) { theApp().showOverlay(shown); }
EXPORT unsigned squall_frame(double now, double seconds) { return theApp().frame(now, seconds); }
EXPORT bool squall_can_draw() { return theApp().canDraw(); }
EXPORT bool squall_draw_still(double seconds) { return theApp().drawStill(seconds); }
EXPORT bool squall_warm_up(bool wait) { return theApp().warmUp(wait); }
// Follows squall_add_file() for an edited shader.
EXPORT void squall_reload_shaders(bool smooth) {
  if (app::Graphics* graphics = theApp().graphics()) graphics->reloadShaders(smooth);
  theApp().invalidate();
}
EXPORT bool squall_shaders_pending() { return theApp().graphics() != nullptr && theApp().graphics()->shadersPending(); }
// The page copies the governor's bytes from figure to figure.
EXPORT void* squall_governor() { return &theApp().governor(); }
EXPORT size_t squall_governor_size() { return sizeof(core::Governor); }
EXPORT void squall_rendering() {
  const app::Rendering state = theApp().rendering();
  const reply::Object fields;
  reply::text("quality", scene().values().find("quality")->choices()[std::to_underlying(state.quality) + 1]);
  reply::number("scale", state.scale, 3);
  reply::boolean("hdr", state.hdr);
  reply::number("frameMs", state.frameMs, 1);
  reply::text("reason", state.reason);
}
EXPORT double squall_progress() { return scene().timeline().progress(); }
EXPORT void squall_failure() {
  app::Graphics* graphics = theApp().graphics();
  reply::text({}, graphics != nullptr ? graphics->device().failure() : "The graphics context is lost.");
}

EXPORT void squall_open(const char* link) { changed(theApp().open(link)); }
// False, with no reply, if the link has to be opened instead.
EXPORT bool squall_rewrite(const char* link, const char* before) {
  const auto warnings = scene().rewrite(link, before);
  if (warnings) changed(*warnings, "params");
  return warnings.has_value();
}
EXPORT void squall_restore(const char* link, bool clear) { changed(scene().restore(link, clear)); }
EXPORT void squall_save(bool whole) { reply::text({}, theApp().save(whole)); }
EXPORT void squall_load(const char* saved, size_t size, bool background) { theApp().load({saved, size}, background); }
EXPORT bool squall_notice_change() { return theApp().noticeChange(); }
EXPORT void squall_stage(const char* key, const char* value) { staged.push_back({core::lowercase(key), value}); }
EXPORT void squall_apply(const char* gesture) { changed(scene().apply(std::exchange(staged, {})), gesture); }
EXPORT bool squall_undo(int direction) { return theApp().undo(direction); }
EXPORT void squall_seek(double time) {
  scene().seek(time);
  theApp().invalidate();
}
// Runs the clock on, paused or not, for recording.
EXPORT void squall_step(double seconds) {
  scene().step(seconds);
  theApp().invalidate();
}

EXPORT void squall_link(bool moment, size_t maxLength) {
  reply::text({}, scene().link(moment ? core::Scope::Moment : core::Scope::Settings, maxLength));
}
EXPORT void squall_values() { describe::values(scene()); }
EXPORT void squall_schema() { describe::schema(scene()); }
EXPORT void squall_catalog() { describe::catalog(scene().registry()); }
EXPORT void squall_figures() { describe::figures(scene().effect()); }
EXPORT void squall_channels() { describe::channels(scene().effect().channels()); }
EXPORT double squall_height_at(double x, double z) { return scene().effect().heightAt({x, z}).value_or(NAN); }

EXPORT void squall_tap(float x, float y, double size, double strength) {
  scene().tap({x, y}, {size, strength});
  theApp().invalidate();
}
EXPORT void squall_strike(const glm::vec2* points, size_t count) {
  describe::strings(scene().strike({points, count}));
  theApp().invalidate();
}
EXPORT core::Cursor squall_pointer(core::Pointer::Phase phase, int id, float x, float y, bool touch, bool stirs,
                                   double time) {
  return theApp().pointer({.phase = phase, .id = id, .position = {x, y}, .touch = touch, .stirs = stirs}, time);
}
EXPORT void squall_wheel(float notches, double time) { theApp().wheel(notches, time); }
EXPORT void squall_poll_keys() { theApp().pollKeys(); }
EXPORT void squall_release_keys() { theApp().releaseKeys(); }
EXPORT void squall_fields() { theApp().describeFields(); }

EXPORT void squall_begin_picture(app::PictureSlot slot, int width, int height) {
  if (app::Graphics* graphics = theApp().graphics()) graphics->beginPicture(slot, {width, height});
  theApp().invalidate();
}
EXPORT void squall_end_picture(app::PictureSlot slot) {
  if (const app::Graphics* graphics = theApp().graphics()) graphics->endPicture(slot);
}
EXPORT void squall_frame_picture(render::Framing::Fit fit, float height, float x, float y, float right, float down) {
  if (app::Graphics* graphics = theApp().graphics()) graphics->framePicture({fit, height, {x, y}, {right, down}});
  theApp().invalidate();
}
