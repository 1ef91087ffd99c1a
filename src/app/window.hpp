#pragma once

#include <SDL.h>

#include <optional>

#include "core/input.hpp"

namespace squall::app {

// SDL's window and GL context, on this instance's own canvas. SDL also reads the keyboard. Pointers and size come
// from the element, because SDL's handlers for them take over the page's scrolling and cannot capture a drag.
// It lasts as long as the instance, which is dropped whole.
class Window {
 public:
  Window();

  // Null when SDL could not start; SDL_GetError() says why.
  [[nodiscard]] SDL_Window* handle() const { return context_ != nullptr ? window_ : nullptr; }

 private:
  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
};

// What a key means to an effect, by its place on the keyboard.
[[nodiscard]] std::optional<core::Key> toKey(SDL_Scancode code);

}  // namespace squall::app
