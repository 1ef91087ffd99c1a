#pragma once

#include <array>
#include <optional>

#include "core/input.hpp"

namespace squall::core {

// Recognises clicks, double clicks and pinches among raw pointer events.
class Gestures {
 public:
  // Fills in the pointer's click flags, and returns the zoom factor of a pinch, or 1. `size` is the picture's in CSS
  // pixels and `time` is in seconds.
  double observe(Pointer& pointer, glm::vec2 size, double time);
  [[nodiscard]] bool anyDown() const;

 private:
  struct Contact {
    int id = 0;
    glm::vec2 start{};
    glm::vec2 latest{};
    double pressed = 0;
    bool strayed = false;
  };

  std::array<std::optional<Contact>, 10> contacts_;
  glm::vec2 lastClick_{};
  double lastClickTime_ = -1;
};

}  // namespace squall::core
