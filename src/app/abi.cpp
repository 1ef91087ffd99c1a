// The C functions that the element calls; web/engine/abi.ts declares them. Returned text lasts until the next call.
#include <emscripten.h>

#include <cmath>

#include "app/app.hpp"
#include "app/flipbook_export.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "gfx/picture.hpp"

namespace {

using namespace squall;
namespace json = core::json;

struct Instance {
  app::App app;
  std::vector<core::Entry> staged;
  gfx::Picture decoded;
  std::optional<app::FlipbookExport> flipbook;
  std::string reply;
};

Instance& instance() {
  static auto* const kInstance = new Instance;
  return *kInstance;
}

app::App& theApp() { return instance().app; }
core::Scene& scene() { return theApp().scene(); }

const char* reply(std::string text) { return (instance().reply = std::move(text)).c_str(); }

const char* changed(const core::Warnings& warnings, bool newGesture) {
  theApp().invalidate(newGesture);
  return reply(json::strings(warnings));
}

}  // namespace

#define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

EXPORT void squall_add_file(const char* path, const char* bytes, size_t size) {
  theApp().files().add(path, {bytes, size});
}
EXPORT const char* squall_start() { return theApp().start(); }
EXPORT void squall_resize(int width, int height, float pixelRatio) { theApp().resize({width, height}, pixelRatio); }
EXPORT void squall_set_context_lost(bool lost) { theApp().setContextLost(lost); }
EXPORT void squall_show_overlay(bool shown) { theApp().showOverlay(shown); }
EXPORT unsigned squall_frame(double seconds) { return theApp().frame(seconds); }
EXPORT bool squall_draw_still() { return theApp().drawStill(); }
EXPORT double squall_progress() { return scene().timeline().progress(); }
EXPORT const char* squall_failure() {
  app::Graphics* graphics = theApp().graphics();
  return graphics != nullptr ? graphics->device().failure().c_str() : "The graphics context is lost.";
}

EXPORT const char* squall_open(const char* link) { return changed(theApp().open(link), true); }
EXPORT const char* squall_restore(const char* link) { return changed(scene().restore(link), true); }
EXPORT void squall_stage(const char* key, const char* value) {
  instance().staged.push_back({core::lowercase(key), value});
}
EXPORT const char* squall_apply(bool newGesture) {
  return changed(scene().apply(std::exchange(instance().staged, {})), newGesture);
}
EXPORT bool squall_undo(int direction) { return theApp().history().step(scene(), direction); }
EXPORT void squall_seek(double time) {
  scene().seek(time);
  theApp().invalidate(false);
}
// Runs the clock on, paused or not, for recording.
EXPORT void squall_step(double seconds) {
  scene().step(seconds);
  theApp().invalidate(false);
}

EXPORT const char* squall_link(bool moment, size_t maxLength) {
  return reply(scene().link(moment ? core::Scope::Moment : core::Scope::Settings, maxLength));
}
EXPORT const char* squall_values() { return reply(json::values(scene())); }
EXPORT const char* squall_schema() { return reply(json::schema(scene())); }
EXPORT const char* squall_catalog() { return reply(json::catalog(scene().registry())); }
EXPORT const char* squall_figures() { return reply(json::figures(scene().effect())); }
EXPORT const char* squall_bolts() { return reply(json::polylines(scene().effect().bolts())); }
EXPORT double squall_height_at(double x, double z) { return scene().effect().heightAt({x, z}).value_or(NAN); }

// Gives the flipbook's sizes, or null for an effect without a sea.
EXPORT const char* squall_begin_flipbook() {
  if (scene().values().find("fetch") == nullptr) return "null";
  return reply(instance().flipbook.emplace(scene().values()).about());
}
// A negative index frees the flipbook.
EXPORT const std::uint8_t* squall_flipbook_frame(int index) {
  auto& flipbook = instance().flipbook;
  if (index < 0) flipbook.reset();
  return flipbook ? flipbook->frame(index) : nullptr;
}

EXPORT void squall_tap(float x, float y) {
  scene().tap({x, y});
  theApp().invalidate(true);
}
EXPORT core::Cursor squall_pointer(core::Pointer::Phase phase, int id, float x, float y, bool touch, double time) {
  return theApp().pointer({.phase = phase, .id = id, .position = {x, y}, .touch = touch}, time);
}
EXPORT void squall_wheel(float notches) { theApp().wheel(notches); }
EXPORT void squall_poll_keys() { theApp().pollKeys(); }
EXPORT void squall_release_keys() { theApp().releaseKeys(); }
EXPORT bool squall_typing() { return theApp().typing(); }

EXPORT void squall_begin_picture(app::PictureSlot slot, int width, int height) {
  if (app::Graphics* graphics = theApp().graphics()) graphics->beginPicture(slot, {width, height});
  theApp().invalidate(false);
}
EXPORT void squall_end_picture(app::PictureSlot slot) {
  if (const app::Graphics* graphics = theApp().graphics()) graphics->endPicture(slot);
}
// Gives {width, height, pixels} or {error}. The pixels last until the next call, which frees them.
EXPORT const char* squall_decode_picture(const char* bytes, size_t size) {
  const gfx::Picture& picture = instance().decoded = gfx::decodePicture({bytes, size});
  if (!picture.rgba) return reply(core::concat({R"({"error":)", json::strings({picture.error}), "}"}));
  const auto address = static_cast<double>(reinterpret_cast<std::uintptr_t>(picture.rgba.get()));
  return reply(
      core::concat({R"({"width":)", core::formatNumber(picture.size.x, 0), R"(,"height":)",
                    core::formatNumber(picture.size.y, 0), R"(,"pixels":)", core::formatNumber(address, 0), "}"}));
}
