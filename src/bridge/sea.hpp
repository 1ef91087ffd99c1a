#pragma once

#include "bridge/player.hpp"
#include "effects/ocean/ocean.hpp"

namespace squall::bridge {

// Makes the instance's player for a link to an ocean or a storm. A storm's sea is an ocean with other defaults.
Player& openSea(std::string_view link);

// Once the player has started one.
[[nodiscard]] inline effects::ocean::Ocean& ocean() { return static_cast<effects::ocean::Ocean&>(player()->effect()); }

}  // namespace squall::bridge
