#pragma once

#include <array>

#include "core/param.hpp"

namespace squall::core {

// These steer the player, not the picture: presets leave them alone and schema() leaves them out.
inline constexpr std::string_view kPlaybackGroup = "Playback";

// clang-format off
inline constexpr std::array kCommonParams{
    Param{.key = "seed", .label = "Seed", .group = "Display", .max = 999999, .step = 1, .initial = 1,
          .affects = Affects::Simulation,
          .help = "Chooses the random waves, raindrops and bolts. The same seed always gives the same ones."},
    Param{.key = "quality", .label = "Quality", .group = "Display", .type = Type::Choice,
          .options = "auto low medium high",
          .help = "Detail, never physics. Auto picks the tier and resolution that hold the frame rate; "
                  "the others shade every pixel."},
    Param{.key = "paused", .label = "Paused", .group = kPlaybackGroup, .type = Type::Boolean,
          .help = "Stops the clock."},
    Param{.key = "ui", .label = "Controls", .group = kPlaybackGroup, .type = Type::Boolean, .initial = 1,
          .help = "Shows the overlay, buttons and hints."},
    Param{.key = "t", .label = "Time", .group = kPlaybackGroup, .unit = "s", .max = 1e7, .step = 0.001,
          .role = Role::Moment, .help = "The moment shown."},
    Param{.key = "taps", .label = "Taps", .group = kPlaybackGroup, .type = Type::List, .min = -1e7, .max = 1e7,
          .step = 0.001, .arity = 8, .capacity = 1024, .role = Role::Moment,
          .help = "Clicks to replay: each is a time, a place in the effect's own coordinates, the picture's shape, its "
                  "size and strength less 1, and its part in a requested strike."},
};
// clang-format on

// These follow the user from one effect to the next. Each effect has its own of everything else.
inline constexpr std::array<std::string_view, 3> kPlayerKeys{"quality", "paused", "ui"};

}  // namespace squall::core
