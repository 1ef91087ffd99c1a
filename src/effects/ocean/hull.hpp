#pragma once

#include <cstdint>
#include <span>

#include "sim/buoyancy.hpp"

namespace squall::effects::ocean {

// The lines of a ten-metre fishing cutter, shared by its mesh and its probes. y = 0 is the designed waterline.
// `along` runs from 0 at the transom to 1 at the stem.
inline constexpr float kBoatLength = 10;

[[nodiscard]] float sheerHeight(float along);
// A point of the starboard side: `up` runs from 0 at the keel to 1 at the rail.
[[nodiscard]] glm::vec3 hullPoint(float along, float up);

enum class Shape : std::uint8_t { Boat, Barrel, Buoy };

inline constexpr float kBarrelRadius = 0.42F;  // It lies along z.
inline constexpr float kBarrelLength = 1.25F;
inline constexpr float kBuoyRadius = 0.8F;  // Of its float, an upright drum.
inline constexpr float kBuoyHeight = 0.9F;

[[nodiscard]] std::span<const sim::Probe> probesOf(Shape shape);

}  // namespace squall::effects::ocean
