#include <algorithm>
#include <array>

#include "effects/storm/storm.hpp"

namespace squall::effects::storm {
namespace {

using core::Param;

// clang-format off
constexpr std::array kParams{
    Param{.key = "rate", .label = "Strikes", .group = "Storm", .unit = "/s", .max = 6, .step = 0.05, .initial = 0.6,
          .affects = core::Affects::Simulation, .help = "Strikes each second. At 0 only clicks strike."},
    Param{.key = "branches", .label = "Branches", .group = "Storm", .max = 24, .step = 1, .initial = 13,
          .help = "Forks off each bolt."},
    Param{.key = "light", .label = "Flash", .group = "Storm", .unit = "×", .max = 1.5, .initial = 1,
          .help = "How brightly a strike lights the clouds and the sea. It is held for 0.4 s, to limit flashing."},
    Param{.key = "tint", .label = "Colour", .group = "Storm", .type = core::Type::Color, .initial = 0x94a4ff,
          .help = "The hue of the lightning."},
    Param{.key = "rain", .label = "Rain", .group = "Storm", .unit = "mm/h", .max = 100, .step = 1, .initial = 40,
          .affects = core::Affects::Simulation, .help = "Streaks in the air, and rings on the water near by."},
    Param{.key = "drops", .label = "Lens drops", .group = "Storm", .max = 60, .step = 1, .initial = 22,
          .help = "Drops that land on the lens and run down it."},
};
// clang-format on

Param oceanRow(std::string_view key, double initial) {
  Param row = *std::ranges::find(ocean::kParams, key, &Param::key);
  row.initial = initial;
  return row;
}

const std::array kNightGale{
    oceanRow("wind", 18),  oceanRow("dir", 125),    oceanRow("fetch", 90),     oceanRow("chop", 1.25),
    oceanRow("sun", -25),  oceanRow("sundir", -35), oceanRow("clouds", 1),     oceanRow("visibility", 6),
    oceanRow("island", 0), oceanRow("cruise", 5),   oceanRow("lens", 52),      oceanRow("yaw", 0),
    oceanRow("pitch", 1),  oceanRow("range", 24),   oceanRow("exposure", 1.5),
};

const std::array<std::span<const Param>, 3> kTables{kParams, ocean::kParams, kNightGale};

constexpr std::array kPresets{
    core::Preset{"distant", "Gathering storm",
                 "wind=5&swell=1.2&rain=0&drops=0&rate=0.4&sun=-4&sundir=30&clouds=0.8&exposure=-1.2"},
    core::Preset{"downpour", "Downpour",
                 "wind=1.5&swell=0.5&rain=100&drops=36&cruise=1&sun=8&exposure=-1.2&pitch=5&range=15&lens=66"},
    core::Preset{
        "tempest", "Tempest",
        "wind=26&crest=1.3&chop=1.4&dir=165&foam=0.7&rain=80&rate=1.6&drops=8&branches=18&x=7000&aim=3.5&pitch=-3"
        "&range=28&lens=46"},
};

}  // namespace

const core::EffectInfo kInfo{
    .name = "storm",
    .label = "Storm",
    .hint = "Click to call down a strike",
    .tables = kTables,
    .presets = kPresets,
    .create = [](core::Stage& stage) -> std::unique_ptr<core::Effect> { return std::make_unique<Storm>(stage); },
};

}  // namespace squall::effects::storm
