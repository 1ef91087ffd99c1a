#include <array>

#include "effects/ripple/ripple.hpp"

namespace squall::effects::ripple {
namespace {

using core::Param;
using core::Type;

constexpr core::Affects kSimulation = core::Affects::Simulation;

// clang-format off
constexpr std::array kParams{
    Param{.key = "model", .label = "Model", .group = "Waves", .type = Type::Choice, .options = "physical history",
          .affects = kSimulation,
          .help = "Physical gives each wavelength its own speed, as water does. History replays each source's past "
                  "at one speed."},
    Param{.key = "drop", .label = "Drop size", .group = "Waves", .unit = "mm", .min = 2, .max = 30, .step = 0.1,
          .initial = 5, .logarithmic = true, .affects = kSimulation,
          .help = "The sigma of the Gaussian hump that a click raises. Small drops make fine rings."},
    Param{.key = "strength", .label = "Strength", .group = "Waves", .unit = "×", .min = 0.1, .max = 3, .initial = 1,
          .affects = kSimulation, .help = "How hard drops and fingers hit the water."},
    Param{.key = "speed", .label = "Speed", .group = "Waves", .unit = "×", .min = 0.05, .max = 2, .initial = 1,
          .affects = kSimulation, .help = "The pace of the water's clock. 1 is real time."},
    Param{.key = "life", .label = "Life", .group = "Waves", .unit = "s", .min = 0.5, .max = 12, .step = 0.1,
          .initial = 10, .affects = kSimulation, .help = "How long a ripple lasts, on the water's clock."},
    Param{.key = "damping", .label = "Damping", .group = "Waves", .unit = "×", .max = 100, .step = 0.1, .initial = 1,
          .logarithmic = true, .affects = kSimulation, .when = "model=physical",
          .help = "Viscosity, with water at 1 and olive oil near 90. It takes the finest rings first."},
    Param{.key = "travel", .label = "Wave speed", .group = "Waves", .unit = "m/s", .min = 0.1, .max = 1,
          .initial = 0.2, .affects = kSimulation, .when = "model=history",
          .help = "How fast every ring of the history model spreads."},
    Param{.key = "rain", .label = "Rain", .group = "Weather", .unit = "drops/s", .max = 100, .step = 0.1,
          .logarithmic = true, .affects = kSimulation, .help = "Drops that fall by themselves, at random places."},
    Param{.key = "breeze", .label = "Breeze", .group = "Weather", .affects = kSimulation, .when = "model=physical",
          .help = "Keeps the whole surface gently ruffled, so that a net of light plays over the floor."},
    Param{.key = "opening", .label = "Opening drop", .group = "Weather", .type = Type::Boolean, .initial = 1,
          .affects = kSimulation,
          .help = "Starts with a drop already spreading and a breath of wind. Off, the water is level at time 0."},
    Param{.key = "size", .label = "Width", .group = "Pond", .unit = "m", .min = 0.3, .max = 5, .initial = 1,
          .logarithmic = true, .affects = kSimulation, .help = "The width of the water in the picture."},
    Param{.key = "depth", .label = "Depth", .group = "Pond", .unit = "m", .min = 0.02, .max = 1, .initial = 0.3, .logarithmic = true, .affects = kSimulation,
          .help = "Deeper water bends and focuses light more, shows more colour and lets long waves run faster."},
    Param{.key = "walls", .label = "Walls", .group = "Pond", .type = Type::Boolean, .affects = kSimulation,
          .when = "model=physical", .help = "Reflects waves at the edges of the water instead of letting them out."},
    Param{.key = "floor", .label = "Floor", .group = "Pond", .type = Type::Choice,
          .options = "brook pebbles sand tiles slate none",
          .help = "What lies under the water, unless you give it a picture. With none, the page shows through."},
    Param{.key = "leaves", .label = "Leaves", .group = "Pond", .max = 12, .step = 1, .initial = 3,
          .help = "Floating leaves, which bob on the waves and shade the floor."},
    Param{.key = "tint", .label = "Water colour", .group = "Light", .type = Type::Color, .initial = 0xd2f2f0,
          .help = "What white looks like under 20 cm of this water."},
    Param{.key = "refraction", .label = "Refraction", .group = "Light", .unit = "×", .max = 2, .initial = 0.45,
          .help = "How far slopes bend the view of the floor. 1 is true to water."},
    Param{.key = "caustics", .label = "Caustics", .group = "Light", .unit = "×", .max = 1.5, .initial = 1,
          .help = "The strength of the sunlight that waves focus on the floor."},
    Param{.key = "reflection", .label = "Sky reflection", .group = "Light", .unit = "×", .max = 3, .initial = 1,
          .help = "The brightness of the sky that the surface mirrors."},
    Param{.key = "sheen", .label = "Sheen", .group = "Light", .initial = 1,
          .help = "How much still water shows of itself: mirrored trees and sky, and a net of light. At 0 it is invisible."},
    Param{.key = "glints", .label = "Sun glints", .group = "Light", .unit = "×", .max = 3, .initial = 1,
          .help = "The brightness of the sun on slopes that face it."},
    Param{.key = "tilt", .label = "Camera tilt", .group = "Display", .unit = "°", .max = 60, .step = 1,
          .help = "0 looks straight down. The lower the camera, the more sky the water mirrors."},
    Param{.key = "view", .label = "View", .group = "Display", .type = Type::Choice,
          .options = "final height normals caustics",
          .help = "The finished picture, or one of the steps that make it."},
};

constexpr std::array kPresets{
    core::Preset{"brook", "Brook", ""},
    core::Preset{"gentle", "Gentle", "speed=0.35&drop=6&life=6&floor=pebbles&tilt=25&tint=bce8ec&leaves=5&depth=0.22&reflection=1.5"},
    core::Preset{"lagoon", "Lagoon", "floor=sand&breeze=0.55&depth=0.35&tint=a8f2ff&leaves=0&speed=0.4&refraction=0.35"},
    core::Preset{"pool", "Pool", "floor=tiles&walls=1&breeze=0.35&depth=0.4&tint=d2f3fa&leaves=0&speed=0.4&refraction=0.35"},
    core::Preset{"rain", "Rain", "floor=slate&rain=22&speed=0.4&size=1.4&life=3&tilt=45&strength=1.7&caustics=0.45&glints=0&reflection=2.6&leaves=5&drop=6&opening=0"},
    core::Preset{"slow", "Slow motion", "size=0.5&drop=3.5&speed=0.15&depth=0.15&tilt=30&rain=1.5&life=4&opening=0&leaves=1"},
    core::Preset{"hero", "Hero", "tint=ffffff&sheen=0&leaves=0&speed=0.5&life=3.5&drop=5&strength=1.3&depth=0.22&refraction=0.55&caustics=0.8&reflection=1.2&opening=0"},
    core::Preset{"classic", "Classic", "model=history&life=2&floor=tiles&leaves=0&tint=ffffff&refraction=0.6&caustics=0&reflection=0&glints=0&sheen=0"},
};
// clang-format on

constexpr std::array<std::span<const Param>, 1> kTables{kParams};

}  // namespace

const core::EffectInfo kInfo{
    .name = "ripple",
    .label = "Ripple",
    .hint = "Click or drag the water",
    .tables = kTables,
    .presets = kPresets,
    .takesPicture = true,
    .create = [](core::Stage& stage) -> std::unique_ptr<core::Effect> { return std::make_unique<Ripple>(stage); },
};

}  // namespace squall::effects::ripple
