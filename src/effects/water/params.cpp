#include <array>

#include "effects/water/water.hpp"

namespace squall::effects::water {
namespace {

using core::Param;
using core::Type;

constexpr core::Role kPose = core::Role::Pose;
constexpr std::string_view kLiquid = "material=water";

// clang-format off
constexpr std::array kParams{
    Param{.key = "material", .label = "Material", .group = "Distortion", .type = Type::Choice, .options = "water haze glass",
          .help = "What bends the scene: swaying noise, rising noise, or the still normal map of a pane of glass."},
    Param{.key = "magnitude", .label = "Magnitude", .group = "Distortion", .max = 0.5, .step = 0.001, .initial = 0.016,
          .logarithmic = true, .help = "The span of the offsets, as a share of the picture."},
    Param{.key = "period", .label = "Period", .group = "Distortion", .unit = "s", .min = 0.5, .max = 50, .step = 0.1,
          .initial = 14, .logarithmic = true, .when = kLiquid,
          .help = "The noise swings by sin(3 t / period), so a full swing takes about twice this."},
    Param{.key = "scale", .label = "Scale", .group = "Distortion", .min = 0.1, .max = 10, .initial = 0.7,
          .logarithmic = true, .help = "The size of one tile of the noise. The picture is 2 high."},
    Param{.key = "flow", .label = "Current", .group = "Distortion", .unit = "tiles/s", .max = 1, .initial = 0.14,
          .help = "Carries the noise along, so that the water does not stand still where the swing turns."},
    Param{.key = "space", .label = "Noise space", .group = "Distortion", .type = Type::Choice, .options = "world object",
          .help = "Drag the water to compare. In object space the distortion slides with it, which is the usual fault."},
    Param{.key = "guard", .label = "Guard edges", .group = "Distortion", .type = Type::Boolean, .initial = 1,
          .help = "Eases offsets off near the picture's edges and the waterline, so nothing smears or bleeds in."},
    Param{.key = "level", .label = "Level", .group = "Surface", .step = 0.001, .initial = 0.46,
          .help = "The share of the picture's height under water. You can also drag the waterline."},
    Param{.key = "waves", .label = "Waves", .group = "Surface", .unit = "×", .max = 4, .initial = 1, .when = kLiquid,
          .help = "The height of the waves along the waterline."},
    Param{.key = "foam", .label = "Foam", .group = "Surface", .initial = 0.5, .when = kLiquid,
          .help = "The bright line at the surface, which thickens on crests."},
    Param{.key = "mirror", .label = "Mirror", .group = "Surface", .initial = 0.8, .when = kLiquid,
          .help = "Shows the shore upside down below the waterline, from the same grab."},
    Param{.key = "splash", .label = "Splash", .group = "Surface", .unit = "×", .max = 2, .initial = 1, .when = kLiquid,
          .help = "How much a click, or a leaping fish, throws up."},
    Param{.key = "rings", .label = "Rings", .group = "Surface", .unit = "×", .max = 3, .when = kLiquid,
          .help = "Rings that spread through the picture from a click under water. With them a drag stirs, and moves nothing."},
    Param{.key = "tint", .label = "Tint", .group = "Light", .type = Type::Color, .initial = 0xe4faf4,
          .help = "Multiplies all that is seen through the water."},
    Param{.key = "murk", .label = "Depth tint", .group = "Light", .initial = 0.45, .when = kLiquid,
          .help = "How quickly the scene fades into the deep colour below the surface."},
    Param{.key = "deep", .label = "Deep colour", .group = "Light", .type = Type::Color, .initial = 0x0a4a6a,
          .when = kLiquid, .help = "The colour of the water itself, far down."},
    Param{.key = "shafts", .label = "Light shafts", .group = "Light", .initial = 0.5, .when = kLiquid,
          .help = "Rays that fan down from the surface."},
    Param{.key = "backdrop", .label = "Backdrop", .group = "Scene", .type = Type::Choice,
          .options = "lake night desert reef", .help = "The scene behind the water, unless you give it a picture."},
    Param{.key = "wildlife", .label = "Wildlife", .group = "Scene", .type = Type::Boolean, .initial = 1,
          .help = "Fish, weeds, birds and all else that moves in a built-in scene."},
    Param{.key = "left", .label = "Left edge", .group = "Surface", .min = -1, .step = 0.001, .role = kPose,
          .help = "Where the water starts, as a share of the picture's width."},
    Param{.key = "right", .label = "Right edge", .group = "Surface", .max = 2, .step = 0.001, .initial = 1,
          .role = kPose, .help = "Where the water ends, as a share of the picture's width."},
    Param{.key = "bottom", .label = "Bottom edge", .group = "Surface", .min = -1, .step = 0.001, .role = kPose,
          .help = "The underside of the water, as a share of the picture's height."},
    Param{.key = "view", .label = "View", .group = "Display", .type = Type::Choice,
          .options = "final grab noise offsets", .help = "The finished picture, or one of the steps that make it."},
};

constexpr std::array kPresets{
    core::Preset{"pond", "Pond", ""},
    core::Preset{"moonlit", "Moonlit", "backdrop=night&tint=c0dcff&deep=06183c&shafts=0.25&murk=0.25&mirror=0.9&foam=0.3&waves=0.6"},
    core::Preset{"deepsea", "Deep sea", "backdrop=reef&level=1&tint=e0f4ff&deep=061c48&murk=0.2&shafts=0.7&scale=1.3&magnitude=0.02&mirror=0&foam=0&waves=0"},
    core::Preset{"haze", "Heat haze", "backdrop=desert&material=haze&level=0.72&tint=fff8ec&scale=0.3&magnitude=0.009&flow=0.8"},
    core::Preset{"glass", "Glass", "backdrop=desert&material=glass&left=0.2&right=0.62&bottom=0.14&level=0.84&tint=dcf4f0&scale=0.7&magnitude=0.03&flow=0"},
    core::Preset{"hero", "Hero", "level=1&tint=ffffff&murk=0&shafts=0&mirror=0&foam=0&waves=0&splash=0&rings=1&wildlife=0&magnitude=0.012&scale=1.4&flow=0.08"},
    core::Preset{"classic", "Classic", "magnitude=0.05&period=1&scale=1&tint=ffffff&flow=0&guard=0&waves=0&foam=0&mirror=0&splash=0&murk=0&shafts=0"},
};
// clang-format on

constexpr std::array<std::span<const Param>, 1> kTables{kParams};

}  // namespace

const core::EffectInfo kInfo{
    .name = "water",
    .label = "Water",
    .hint = "Click to splash, or drag the water",
    .tables = kTables,
    .presets = kPresets,
    .takesPicture = true,
    .create = [](core::Stage& stage) -> std::unique_ptr<core::Effect> { return std::make_unique<Water>(stage); },
};

}  // namespace squall::effects::water
