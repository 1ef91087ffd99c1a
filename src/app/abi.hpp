#pragma once

#include <emscripten.h>

#include "app/app.hpp"

#define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

namespace squall::app {

// This instance's one scene.
inline App& theApp() {
  static auto* const kApp = new App;
  return *kApp;
}

}  // namespace squall::app
