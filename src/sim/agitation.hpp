#pragma once

#include "sim/height_field.hpp"

namespace squall::sim {

// The typical slope of the busiest ninth of a field. It is a mean of square roots, so one steep ring counts for little
// and a wide patch of waves for much: what matters for flashing is area.
[[nodiscard]] float agitation(const HeightField& field);

}  // namespace squall::sim
