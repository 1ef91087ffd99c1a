// SDL's window, context and keyboard. Pointers and size come from the element, because SDL's handlers for them take
// over the page's scrolling and cannot capture a drag.
#include "app/window.hpp"

#include <SDL.h>
#include <emscripten.h>
#include <emscripten/html5.h>

// SDL looks functions up only for features that are not used here. Emscripten's own would link in all of GL.
extern "C" void* eglGetProcAddress(const char* /*name*/) { return nullptr; }

namespace squall::app::window {
namespace {

// clang-format off
EM_JS_DEPS(squall_window, "$specialHTMLTargets,$Browser");

// SDL finds its canvas by a fixed selector. Its keys are those that the element forwards to a target of its own.
// Browser.init() would leave a listener on the document that keeps this instance alive.
EM_JS(void, bindTargets, (), {
  specialHTMLTargets['#canvas'] = Module['canvas'];
  specialHTMLTargets['#keys'] = Module['keys'];
  Browser.initted = true;
});
// clang-format on

void removeAllListenersButKeys() {
  const char* canvas = "#canvas";
  emscripten_set_mousemove_callback(canvas, nullptr, false, nullptr);
  emscripten_set_mousedown_callback(canvas, nullptr, false, nullptr);
  emscripten_set_mouseenter_callback(canvas, nullptr, false, nullptr);
  emscripten_set_mouseleave_callback(canvas, nullptr, false, nullptr);
  emscripten_set_wheel_callback(canvas, nullptr, false, nullptr);
  emscripten_set_touchstart_callback(canvas, nullptr, false, nullptr);
  emscripten_set_touchend_callback(canvas, nullptr, false, nullptr);
  emscripten_set_touchmove_callback(canvas, nullptr, false, nullptr);
  emscripten_set_touchcancel_callback(canvas, nullptr, false, nullptr);
  emscripten_set_mouseup_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, nullptr, false, nullptr);
  emscripten_set_pointerlockchange_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, nullptr, false, nullptr);
  emscripten_set_fullscreenchange_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, nullptr, false, nullptr);
  emscripten_set_focus_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, false, nullptr);
  emscripten_set_blur_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, false, nullptr);
  emscripten_set_resize_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, false, nullptr);
  emscripten_set_visibilitychange_callback(nullptr, false, nullptr);
  emscripten_set_beforeunload_callback(nullptr, nullptr);
}

// What a key means to an effect, by its place on the keyboard.
std::optional<core::Key> toKey(SDL_Scancode code) {
  switch (code) {
    case SDL_SCANCODE_A:
    case SDL_SCANCODE_LEFT: return core::Key::Left;
    case SDL_SCANCODE_D:
    case SDL_SCANCODE_RIGHT: return core::Key::Right;
    case SDL_SCANCODE_W:
    case SDL_SCANCODE_UP: return core::Key::Forward;
    case SDL_SCANCODE_S:
    case SDL_SCANCODE_DOWN: return core::Key::Back;
    case SDL_SCANCODE_E: return core::Key::Rise;
    case SDL_SCANCODE_Q: return core::Key::Sink;
    case SDL_SCANCODE_DELETE:
    case SDL_SCANCODE_BACKSPACE: return core::Key::Delete;
    default: return std::nullopt;
  }
}

}  // namespace

std::expected<void, std::string_view> open() {
  bindTargets();
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#keys");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return std::unexpected{SDL_GetError()};
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_Window* window = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);  // A title would replace the page's.
  if (window == nullptr) return std::unexpected{SDL_GetError()};
  removeAllListenersButKeys();
  if (SDL_GL_CreateContext(window) == nullptr) return std::unexpected{SDL_GetError()};
  return {};
}

std::optional<KeyChange> pollKey() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat != 0) continue;
    if (const auto key = toKey(event.key.keysym.scancode)) return KeyChange{*key, event.type == SDL_KEYDOWN};
  }
  return std::nullopt;
}

void releaseKeys() { SDL_ResetKeyboard(); }

}  // namespace squall::app::window
