#pragma once

#include "effects/ocean/hull.hpp"
#include "effects/ocean/island.hpp"
#include "effects/ocean/modeller.hpp"

namespace squall::effects::ocean {

[[nodiscard]] Modeller modelOf(Shape shape);
// A sheet across the boat's rails. Drawn for depth alone, it keeps the sea out of the hull.
[[nodiscard]] Modeller boatLid();
// Measured from the island's centre. Unless `near`, they are lines.
[[nodiscard]] Modeller palms(const Island& island, bool near);

}  // namespace squall::effects::ocean
