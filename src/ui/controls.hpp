#pragma once

#include <glm/vec4.hpp>
#include <string_view>
#include <vector>

#include "core/values.hpp"

namespace squall::ui {

// A box that shows a value. The page lays a real text field over it for typing, which ImGui's own cannot match: it has
// no system clipboard and hears a key only at the next frame.
struct Field {
  std::string_view key;
  glm::vec4 box;  // Left, top, right and bottom, in device pixels.
};

// One row for a parameter: its label with help, its control, and a mark that resets it when it is not the default.
// Adds its field to `fields` if that can be typed in.
void control(core::Values& values, const core::Param& param, bool active, std::vector<Field>& fields);

}  // namespace squall::ui
