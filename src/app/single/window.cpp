// A figure's keys steer only the boat, so a core that draws no sea needs none of SDL.
#include "app/window.hpp"

#include <emscripten.h>
#include <emscripten/html5.h>

namespace squall::app::window {
namespace {

// clang-format off
EM_JS_DEPS(squall_window, "$specialHTMLTargets");
EM_JS(void, bindCanvas, (), { specialHTMLTargets['#canvas'] = Module['canvas']; });
// clang-format on

}  // namespace

std::expected<void, std::string_view> open() {
  bindCanvas();
  const EmscriptenWebGLContextAttributes attributes{.majorVersion = 2};  // The page has made it, with the others.
  const auto context = emscripten_webgl_create_context("#canvas", &attributes);
  if (context == 0) return std::unexpected{"the canvas gave no context"};
  emscripten_webgl_make_context_current(context);
  return {};
}

std::optional<KeyChange> pollKey() { return std::nullopt; }

void releaseKeys() {}

}  // namespace squall::app::window
