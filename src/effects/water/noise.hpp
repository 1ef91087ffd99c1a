#pragma once

#include "sim/patterns.hpp"

namespace squall::effects::water {

// The seamless Perlin noise that distorts the water. Links depend on its values.
[[nodiscard]] sim::Pattern paintNoise();

}  // namespace squall::effects::water
