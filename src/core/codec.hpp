#pragma once

#include <string>
#include <string_view>

#include "core/values.hpp"

namespace squall::core {

// Sets a parameter from text as people type it. Returns a warning that names the key, or nothing.
// An unreadable value changes nothing; one out of range is clamped.
std::string readValue(Values& values, const Param& param, std::string_view text);

// As in a link. A list is "1x2/3x4", with each item's trailing zeros left out.
[[nodiscard]] std::string writeValue(const Values& values, const Param& param);

}  // namespace squall::core
