#pragma once

#include <string>

#include "core/values.hpp"

namespace squall::ui {

// One row for a parameter: its label with help, its control, and a mark that resets it when it is not the default.
// Returns the warning for a typed value that could not be taken as it stood.
std::string control(core::Values& values, const core::Param& param, bool active);

}  // namespace squall::ui
