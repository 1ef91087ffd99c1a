#include <array>

#include "effects/lightning/lightning.hpp"

namespace squall::effects::lightning {
namespace {

using core::Param;
using core::Type;

// clang-format off
constexpr std::array kParams{
    Param{.key = "view", .label = "View", .group = "Display", .type = Type::Choice, .options = "final",
          .help = "The finished picture, or one of the steps that make it."},
};
// clang-format on

constexpr std::array<std::span<const Param>, 1> kTables{kParams};

constexpr std::array kPresets{
    core::Preset{"classic", "Classic", ""},
};

}  // namespace

const core::EffectInfo kInfo{
    .name = "lightning",
    .label = "Lightning",
    .hint = "Click",
    .tables = kTables,
    .presets = kPresets,
    .create = [](core::Stage& stage) -> std::unique_ptr<core::Effect> { return std::make_unique<Lightning>(stage); },
};

}  // namespace squall::effects::lightning
