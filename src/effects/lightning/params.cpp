#include <array>

#include "effects/lightning/lightning.hpp"

namespace squall::effects::lightning {
namespace {

using core::Param;
using core::Role;
using core::Type;

constexpr auto kTimed = core::Affects::Simulation;

// clang-format off
constexpr std::array kParams{
    Param{.key = "form", .label = "Form", .group = "Strikes", .type = Type::Choice, .options = "chain sky coil globe",
          .affects = kTimed, .help = "Where bolts come from: a caster, the clouds, a Tesla coil or a plasma globe."},
    Param{.key = "targets", .label = "Targets", .group = "Strikes", .min = 1, .max = kMaxTargets, .step = 1,
          .initial = 4, .logarithmic = true, .affects = kTimed,
          .help = "Bolts in the chain, or arcs from a coil or globe. Double-click to add or remove a target."},
    Param{.key = "rate", .label = "Rate", .group = "Strikes", .unit = "/s", .max = 30, .step = 0.05, .initial = 1,
          .logarithmic = true, .affects = kTimed, .help = "Strikes each second. At 0 only clicks and strike() do."},
    Param{.key = "range", .label = "Range", .group = "Strikes", .unit = "dm", .max = 300, .step = 1, .initial = 150,
          .affects = kTimed, .help = "The longest hop. The chain ends when no unhit target is this near."},
    Param{.key = "delay", .label = "Hop delay", .group = "Strikes", .unit = "s", .max = 0.35, .step = 0.005,
          .initial = 0.06, .affects = kTimed,
          .help = "The wait before each hop. It shortens so that a chain never takes over 1.5 s or two strikes."},
    Param{.key = "falloff", .label = "Falloff", .group = "Strikes", .unit = "×", .min = 0.3, .initial = 0.88,
          .affects = kTimed, .help = "The share of its power that the chain keeps at each hop."},
    Param{.key = "wander", .label = "Wander", .group = "Strikes", .unit = "dm", .max = 30, .step = 0.5,
          .affects = kTimed, .help = "How far targets roam from where they were put."},
    Param{.key = "lift", .label = "Lift", .group = "Strikes", .unit = "dm", .min = 6, .max = 24, .step = 0.5,
          .initial = 16, .affects = kTimed, .help = "The height of a bolt's ends above the floor."},

    Param{.key = "displacement", .label = "Displacement", .group = "Shape", .unit = "dm", .max = 50, .step = 0.1,
          .initial = 15, .help = "The first midpoint moves by up to half of this along each axis."},
    Param{.key = "detail", .label = "Detail", .group = "Shape", .unit = "dm", .min = 0.02, .max = 20, .initial = 0.7,
          .logarithmic = true, .help = "Subdivision stops once the displacement is below this. Smaller is finer."},
    Param{.key = "roughness", .label = "Roughness", .group = "Shape", .unit = "×", .min = 0.3, .max = 0.8,
          .initial = 0.57, .help = "The displacement's ratio from one level to the next. Nature's is about 0.6."},
    Param{.key = "branches", .label = "Branches", .group = "Shape", .max = 24, .step = 1, .initial = 4,
          .help = "Forks off each trunk. Each tapers and has two twigs."},
    Param{.key = "writhe", .label = "Writhe", .group = "Shape", .unit = "/s", .max = 1, .initial = 0.12,
          .help = "How fast a bolt's bends drift while it lasts."},

    Param{.key = "leader", .label = "Leader", .group = "Life", .unit = "s", .max = 0.6, .initial = 0.1,
          .affects = kTimed, .help = "The time that the faint leader takes to grow to its target."},
    Param{.key = "persist", .label = "Persistence", .group = "Life", .unit = "×", .min = 0.1, .max = 2, .initial = 0.95,
          .affects = kTimed, .help = "How long a bolt lasts, in intervals between strikes, up to 2 s."},
    Param{.key = "fade", .label = "Afterglow", .group = "Life", .initial = 1,
          .help = "How far a bolt flares at its return stroke and then dies away. At 0 it switches on and off."},
    Param{.key = "flicker", .label = "Restrikes", .group = "Life", .initial = 0.7,
          .help = "How strongly later strokes pulse through the same channel."},

    Param{.key = "stage", .label = "Stage", .group = "Look", .type = Type::Boolean, .initial = 1,
          .help = "The scenery. Without it there are only the bolts and their glow, and the page shows through."},
    Param{.key = "tint", .label = "Colour", .group = "Look", .type = Type::Color, .initial = 0x4a7dff,
          .help = "The hue of the glow and of the light on the stage."},
    Param{.key = "width", .label = "Width", .group = "Look", .unit = "dm", .min = 0.1, .max = 1.5, .initial = 0.44,
          .help = "Of the core. Crowded, fast bolts are drawn thinner, to limit flashing."},
    Param{.key = "core", .label = "Core", .group = "Look", .type = Type::Boolean, .initial = 1,
          .help = "Draws a white core along every branch. Without it the textured strip is the bolt."},
    Param{.key = "glow", .label = "Glow", .group = "Look", .initial = 1,
          .help = "The coloured haze round a bolt, and its reflection in the wet floor."},
    Param{.key = "strip", .label = "Strip", .group = "Look", .initial = 0.8,
          .help = "The brightness of the textured strip along each trunk."},
    Param{.key = "scroll", .label = "UV scroll", .group = "Look", .unit = "/s", .min = -4, .max = 4, .step = 0.1,
          .initial = 1.2, .help = "Lengths of the strip's texture that slide along it each second."},
    Param{.key = "flipbook", .label = "Flipbook", .group = "Look", .unit = "/s", .max = 30, .step = 1, .initial = 9,
          .help = "How fast the strip runs through its four frames."},
    Param{.key = "sparks", .label = "Sparks", .group = "Look", .max = 60, .step = 1, .initial = 22,
          .help = "Thrown from each impact, with a flare."},
    Param{.key = "light", .label = "Cast light", .group = "Look", .unit = "×", .max = 2, .initial = 1,
          .help = "How brightly bolts light the stage. The light is held for 0.4 s, to limit flashing."},

    Param{.key = "view", .label = "View", .group = "Display", .type = Type::Choice, .options = "final levels",
          .help = "The finished picture, or the subdivision one level at a time."},
    Param{.key = "level", .label = "Level", .group = "Display", .max = sim::kMaxBoltLevels, .step = 1,
          .when = "view=levels", .help = "The level of subdivision to hold. At 0 it steps on each second."},

    Param{.key = "spots", .label = "Spots", .group = "Pose", .type = Type::List, .unit = "dm", .min = -130, .max = 130,
          .step = 0.1, .arity = 2, .capacity = kMaxTargets + 1, .role = Role::Pose, .affects = kTimed,
          .help = "Where the caster and then each target stand on the floor. Those left out have standard places."},
    Param{.key = "yaw", .label = "Yaw", .group = "Pose", .unit = "°", .min = -180, .max = 180, .step = 0.1,
          .role = Role::Pose, .help = "The camera's bearing."},
    Param{.key = "pitch", .label = "Pitch", .group = "Pose", .unit = "°", .min = 2, .max = 50, .step = 0.1,
          .initial = 8, .role = Role::Pose, .help = "How far the camera looks down."},
    Param{.key = "zoom", .label = "Zoom", .group = "Pose", .unit = "×", .min = 0.6, .max = 4, .step = 0.001,
          .initial = 1, .role = Role::Pose, .help = "The camera's magnification."},
};
// clang-format on

constexpr std::array<std::span<const Param>, 1> kTables{kParams};

constexpr std::array kPresets{
    core::Preset{"chain", "Chain spell",
                 "targets=7&rate=0.8&delay=0.09&falloff=0.92&wander=9&tint=a864ff&zoom=0.85&"
                 "spots=-58x16/-40x-20/-20x22/-4x-30/20x28/34x-12/62x20/70x-30"},
    core::Preset{"sky", "Sky strike",
                 "form=sky&range=0&rate=0.7&displacement=11&detail=0.15&roughness=0.6&branches=13&leader=0.25&writhe=0&"
                 "strip=0.3&"
                 "sparks=50&tint=8c94ff"},
    core::Preset{"coil", "Tesla coil",
                 "form=coil&targets=9&rate=2&delay=0.07&leader=0.08&persist=1&branches=5&width=0.3&writhe=0.2&"
                 "strip=0.4&light=1.8&tint=9a68ff"},
    core::Preset{
        "globe", "Plasma globe",
        "form=globe&targets=14&rate=0.5&delay=0.105&leader=0.05&persist=1&displacement=6&detail=0.2&"
        "roughness=0.48&branches=1&writhe=0.4&flicker=0&fade=0.6&width=0.16&strip=0.5&sparks=1&light=1.5&tint=d060ff"},
    core::Preset{"classic", "Classic",
                 "displacement=15&detail=1&roughness=0.5&branches=0&writhe=0&rate=20&range=300&delay=0&falloff=1&"
                 "leader=0&persist=1&fade=0&flicker=0&core=0&glow=0&strip=1&flipbook=0&sparks=0&light=0"},
};

}  // namespace

const core::EffectInfo kInfo{
    .name = "lightning",
    .label = "Lightning",
    .hint = "Click to strike, or drag a crystal",
    .tables = kTables,
    .presets = kPresets,
    .create = [](core::Stage& stage) -> std::unique_ptr<core::Effect> { return std::make_unique<Lightning>(stage); },
};

}  // namespace squall::effects::lightning
