#include <array>

#include "effects/ripple/ripple.hpp"

namespace squall::effects::ripple {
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
    .name = "ripple",
    .label = "Ripple",
    .hint = "Click",
    .tables = kTables,
    .presets = kPresets,
    .create = [](core::Stage& stage) -> std::unique_ptr<core::Effect> { return std::make_unique<Ripple>(stage); },
};

}  // namespace squall::effects::ripple
