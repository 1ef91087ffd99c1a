#pragma once

#include <span>
#include <vector>

#include "core/input.hpp"
#include "core/param.hpp"

// Shared by the two halves of Scene: scene.cpp and moment.cpp.
namespace squall::core {

// Whether the parameter belongs to Scope::Settings.
[[nodiscard]] bool isSetting(const Param& param);

// From the numbers of the list `taps`.
[[nodiscard]] std::vector<Tap> toTaps(std::span<const double> numbers);

}  // namespace squall::core
