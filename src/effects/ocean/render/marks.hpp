#pragma once

#include <vector>

#include "effects/ocean/render/world.hpp"
#include "render/layers/spray.hpp"
#include "render/layers/trails.hpp"

// What floating things and breaking waves leave on the water and in the air, as the layers take it.
namespace squall::effects::ocean {

// Replaces `marks` with the foam of the wake and of splashes, and the boat's shadow.
void collectMarks(const World& world, std::vector<render::Trails::Mark>& marks);
// Replaces `puffs` with the spray that is in the air. `share` of them are kept.
void collectPuffs(const World& world, float share, std::vector<render::Spray::Puff>& puffs);

}  // namespace squall::effects::ocean
