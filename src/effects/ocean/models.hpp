#pragma once

#include "effects/ocean/hull.hpp"
#include "effects/ocean/island.hpp"
#include "sim/modeller.hpp"

namespace squall::effects::ocean {

[[nodiscard]] sim::Modeller modelOf(Shape shape);
// A sheet across the boat's rails. Drawn for depth alone, it keeps the sea out of the hull.
[[nodiscard]] sim::Modeller boatLid();
// Measured from the island's centre. Unless `near`, they are lines.
[[nodiscard]] sim::Modeller palms(const Island& island, bool near);

}  // namespace squall::effects::ocean
