#include <array>

#include "effects/ocean/ocean.hpp"

namespace squall::effects::ocean {
namespace {

using core::Param;
using core::Role;
using core::Type;
constexpr auto kSimulation = core::Affects::Simulation;

// clang-format off
constexpr std::array kRows{
    Param{.key = "beaufort", .label = "Beaufort (0: off)", .group = "Sea", .max = 12, .step = 1, .affects = kSimulation,
          .help = "Sets wind, fetch and swell to give this force its probable wave height. 0 leaves them to you."},
    Param{.key = "wind", .label = "Wind", .group = "Sea", .unit = "m/s", .max = 35, .step = 0.1, .initial = 9,
          .affects = kSimulation, .when = "beaufort=0", .help = "Wind speed 10 m above the water."},
    Param{.key = "dir", .label = "Direction", .group = "Sea", .unit = "°", .min = -360, .max = 360, .step = 1,
          .initial = 150, .affects = kSimulation, .help = "Where the wind blows to: 0 is along -z and 90 along +x."},
    Param{.key = "fetch", .label = "Fetch", .group = "Sea", .unit = "km", .min = 0.5, .max = 1000, .step = 0.1,
          .initial = 60, .logarithmic = true, .affects = kSimulation, .when = "beaufort=0",
          .help = "How far the wind has blown over water. More gives longer, higher waves, until they are fully grown."},
    Param{.key = "depth", .label = "Depth", .group = "Sea", .unit = "m", .min = 2, .max = 4000, .step = 0.1,
          .initial = 1000, .logarithmic = true, .affects = kSimulation,
          .help = "Shallow water slows and lowers long waves, and shows the seabed."},
    Param{.key = "chop", .label = "Choppiness", .group = "Sea", .unit = "×", .max = 1.5, .initial = 1.1,
          .affects = kSimulation, .help = "How far water moves sideways, which sharpens crests. 1 is a true orbit."},
    Param{.key = "crest", .label = "Crests", .group = "Sea", .unit = "×", .max = 1.5, .affects = kSimulation,
          .help = "Draws the long waves up into peaks over broad troughs, at the same significant height."},
    Param{.key = "swell", .label = "Swell", .group = "Sea", .unit = "m", .max = 8, .initial = 0.4, .affects = kSimulation,
          .when = "beaufort=0", .help = "The significant height of long waves from a distant storm."},
    Param{.key = "swellperiod", .label = "Swell period", .group = "Sea", .unit = "s", .min = 5, .max = 16, .step = 0.1,
          .initial = 10, .affects = kSimulation, .help = "The time from one swell crest to the next."},
    Param{.key = "swelldir", .label = "Swell direction", .group = "Sea", .unit = "°", .min = -360, .max = 360, .step = 1,
          .initial = 195, .affects = kSimulation, .help = "Where the swell travels to."},
    Param{.key = "speed", .label = "Speed", .group = "Sea", .unit = "×", .min = 0.05, .max = 2, .initial = 1,
          .affects = kSimulation, .help = "How fast the sea's clock runs. 1 is real time."},

    Param{.key = "sun", .label = "Sun height", .group = "Sky", .unit = "°", .min = -30, .max = 90, .step = 0.1,
          .initial = 24, .help = "Degrees above the horizon. Below it come dusk, then a moonlit night."},
    Param{.key = "sundir", .label = "Sun direction", .group = "Sky", .unit = "°", .min = -180, .max = 180, .step = 1,
          .initial = 42, .help = "Where the sun or moon is: 0 is along -z and 90 along +x."},
    Param{.key = "clouds", .label = "Clouds", .group = "Sky", .max = 1, .initial = 0.4,
          .help = "From a clear sky to overcast."},
    Param{.key = "visibility", .label = "Visibility", .group = "Sky", .unit = "km", .min = 0.1, .max = 100, .initial = 18, .logarithmic = true, .help = "How far one can see through haze or fog."},
    Param{.key = "mist", .label = "Mist", .group = "Sky", .max = 1,
          .help = "Low banks of mist that drift over the water."},
    Param{.key = "weather", .label = "Weather drift", .group = "Sky", .max = 1, .affects = kSimulation,
          .help = "Lets fair and foul spells pass, about two minutes apart: the wind rises and veers, and mist closes in."},
    Param{.key = "exposure", .label = "Exposure", .group = "Sky", .unit = "EV", .min = -2, .max = 2, .step = 0.1,
          .help = "Darkens or brightens the picture, in stops."},

    Param{.key = "water", .label = "Water type", .group = "Water", .type = Type::Choice, .initial = 2,
          .options = "pure i ii iii coastal custom",
          .labels = "pure water|clear tropical|open ocean|murky ocean|green coastal|your own colours",
          .help = "Jerlov's measured types, from the clearest ocean to green coastal water; or your own colours."},
    Param{.key = "deep", .label = "Deep colour", .group = "Water", .type = Type::Color, .max = 0xffffff, .step = 1,
          .initial = 0x0d3347, .when = "water=custom", .help = "The colour of bottomless water."},
    Param{.key = "shallow", .label = "Shallow colour", .group = "Water", .type = Type::Color, .max = 0xffffff, .step = 1,
          .initial = 0x40d9c8, .when = "water=custom", .help = "What is left of white light after 6 m of water."},
    Param{.key = "glow", .label = "Translucency", .group = "Water", .unit = "×", .max = 3, .initial = 1,
          .help = "Sunlight that shines through crests."},
    Param{.key = "foam", .label = "Whitecaps", .group = "Water", .unit = "×", .max = 4, .initial = 1,
          .affects = kSimulation, .help = "Foam cover. 1 is what is measured at sea in this wind."},
    Param{.key = "foamlife", .label = "Foam life", .group = "Water", .unit = "s", .min = 1, .max = 10, .step = 0.1,
          .initial = 7, .affects = kSimulation, .help = "How long a whitecap takes to thin into lace and vanish."},
    Param{.key = "reflection", .label = "Reflection", .group = "Water", .type = Type::Boolean, .initial = 1,
          .help = "Mirrors the boat and the island in the water. Needs medium or high quality."},
    Param{.key = "refraction", .label = "Refraction", .group = "Water", .type = Type::Boolean, .initial = 1,
          .help = "Shows the seabed through the water, and hulls too at medium or high quality."},
    Param{.key = "island", .label = "Island", .group = "Water", .type = Type::Boolean, .initial = 1,
          .affects = kSimulation, .help = "An island with a beach and shallows, at x = -150 m, z = -400 m."},

    Param{.key = "boat", .label = "Boat", .group = "Afloat", .type = Type::Boolean, .initial = 1, .affects = kSimulation,
          .help = "Steer with the arrows or WASD, or drag from the boat to where it should go."},
    Param{.key = "cruise", .label = "Cruising speed", .group = "Afloat", .unit = "kn", .max = 12, .step = 0.1,
          .initial = 8, .affects = kSimulation, .when = "boat=1", .help = "The boat's speed until someone takes the helm."},
    Param{.key = "boatdensity", .label = "Boat density", .group = "Afloat", .unit = "kg/m³", .min = 100, .max = 1500,
          .step = 1, .initial = 330, .affects = kSimulation, .when = "boat=1",
          .help = "Mass over the hull's whole volume. Above sea water's 1025 it sinks."},
    Param{.key = "damping", .label = "Damping", .group = "Afloat", .unit = "×", .min = 0.4, .max = 4, .initial = 1,
          .affects = kSimulation, .help = "How quickly the water stills bobbing and rolling."},
    Param{.key = "balance", .label = "Centre of mass", .group = "Afloat", .unit = "m", .min = -1, .max = 2,
          .affects = kSimulation, .help = "Raises the centre of mass. Too high, and things capsize."},
    Param{.key = "click", .label = "A click drops", .group = "Afloat", .type = Type::Choice,
          .options = "stone barrel buoy",
          .help = "What a click on the sea throws in. Delete clears the barrels and buoys."},
    Param{.key = "density", .label = "Barrel density", .group = "Afloat", .unit = "kg/m³", .min = 100, .max = 2500,
          .step = 1, .initial = 480, .affects = kSimulation, .when = "click=barrel",
          .help = "Above sea water's 1025, barrels sink."},

    Param{.key = "camera", .label = "Camera", .group = "Camera", .type = Type::Choice, .options = "orbit chase free waterline",
          .help = "Orbit keeps its bearing, chase turns with the boat, free flies with WASD, E and Q, and "
                  "waterline floats half under water. Drag up to dive."},
    Param{.key = "lens", .label = "Field of view", .group = "Camera", .unit = "°", .min = 15, .max = 100, .step = 1,
          .initial = 42, .help = "From the top of the picture to the bottom."},
    Param{.key = "aim", .label = "Aim", .group = "Camera", .unit = "m", .min = -6, .max = 12, .step = 0.1, .initial = 2.4,
          .help = "The height that the orbit and chase cameras look at. Lower brings the eye down among the waves."},
    Param{.key = "x", .label = "Place, x", .group = "Camera", .unit = "m", .min = -5e6, .max = 5e6, .logarithmic = true,
          .affects = kSimulation,
          .help = "Where the viewer is, and where the boat sets out from."},
    Param{.key = "z", .label = "Place, z", .group = "Camera", .unit = "m", .min = -5e6, .max = 5e6, .logarithmic = true,
          .affects = kSimulation,
          .help = "The same along z."},
    Param{.key = "view", .label = "View", .group = "Display", .type = Type::Choice,
          .options = "final lod wire mask normals foam height cascade1 cascade2 cascade3 cascade4",
          .labels = "final|detail levels|wireframe|mask|normals|foam|height|cascade 1|cascade 2|cascade 3|cascade 4",
          .help = "The finished picture, or one of the steps that make it."},

    Param{.key = "yaw", .label = "Yaw", .group = "Camera", .unit = "°", .min = -180, .max = 180, .role = Role::Pose,
          .help = "Where the camera looks: 0 is along -z, or along the boat when chasing it."},
    Param{.key = "pitch", .label = "Pitch", .group = "Camera", .unit = "°", .min = -89, .max = 89, .initial = 8,
          .role = Role::Pose, .help = "How far the camera looks down. Looking up takes an orbit under water."},
    Param{.key = "range", .label = "Range", .group = "Camera", .unit = "m", .min = 8, .max = 3000, .initial = 25,
          .logarithmic = true, .role = Role::Pose, .help = "From the orbit or chase camera to what it looks at."},
    Param{.key = "eyex", .label = "Eye, x", .group = "Camera", .unit = "m", .min = -1e6, .max = 1e6, .step = 0.001,
          .logarithmic = true, .role = Role::Pose, .when = "camera=free", .help = "How far the free camera has flown from x."},
    Param{.key = "eyey", .label = "Eye, y", .group = "Camera", .unit = "m", .min = -100, .max = 3000, .step = 0.001,
          .initial = 8, .logarithmic = true, .role = Role::Pose, .when = "camera=free", .help = "The free camera's altitude."},
    Param{.key = "eyez", .label = "Eye, z", .group = "Camera", .unit = "m", .min = -1e6, .max = 1e6, .step = 0.001,
          .logarithmic = true, .role = Role::Pose, .when = "camera=free", .help = "How far the free camera has flown from z."},
    Param{.key = "track", .label = "Track", .group = "Afloat", .type = Type::List, .min = -3e7, .max = 3e7, .step = 0.001,
          .arity = Helm::kNumbers, .capacity = Helm::kLogLength, .role = Role::Moment,
          .help = "A steered boat's recent course: each fix is a time, x, z, bearing and speed."},
    Param{.key = "floats", .label = "Floats", .group = "Afloat", .type = Type::List, .min = -3e7, .max = 3e7,
          .step = 0.001, .arity = Fleet::kNumbers, .capacity = Fleet::kMostDropped, .role = Role::Moment,
          .help = "What has been dropped: each is a time, x, z, and 1 for a barrel or 2 for a buoy."},
    Param{.key = "offsets", .label = "Offsets", .group = "Sea", .type = Type::List, .min = -1e8, .max = 1e8,
          .step = 0.001, .arity = 2, .capacity = 1, .role = Role::Moment,
          .help = "Seconds added to the sea's clock and metres to the cruise, after a speed was changed while running."},
};

constexpr std::array kPresets{
    core::Preset{"lagoon", "Glassy lagoon",
                 "wind=1.5&fetch=2&swell=0&depth=4.5&water=i&sun=56&sundir=120&clouds=0.3&cruise=0&x=-20&z=-190&yaw=-20&pitch=11"
                 "&range=23&lens=50"},
    core::Preset{"golden", "Golden swell",
                 "wind=6.5&swell=2.2&swellperiod=8&crest=1&sun=3.8&sundir=17&exposure=-0.3&clouds=0.33&visibility=25&pitch=5&range=30"},
    core::Preset{"trades", "Trade wind",
                 "wind=12&fetch=120&crest=1&water=i&sun=48&sundir=150&clouds=0.45&camera=chase&yaw=24&pitch=8&aim=1.8&range=22"
                 "&island=0"},
    core::Preset{"dawn", "Misty dawn",
                 "wind=2.5&swell=0.4&swellperiod=7&sun=2.5&sundir=-4&clouds=0.2&mist=0.6&visibility=7&cruise=4&z=-90"
                 "&pitch=4&range=32"},
    core::Preset{"gale", "Gale",
                 "wind=20.5&fetch=80&swell=2&crest=1.2&chop=1.4&dir=165&sun=9&sundir=-38&clouds=0.58&visibility=9&glow=1.8"
                 "&exposure=-0.3&island=0&cruise=6&x=7000&pitch=1&aim=1&range=40&lens=36"},
    core::Preset{"hurricane", "Force 12",
                 "wind=33&fetch=160&swell=0&crest=1.5&chop=1.5&dir=160&sun=12&sundir=-36&clouds=0.8&visibility=8&glow=2"
                 "&exposure=-0.7&foam=0.8&island=0&cruise=4&x=4050&pitch=2&aim=2&range=50&lens=40"},
    core::Preset{"emerald", "Backlit crests",
                 "wind=20&fetch=40&swell=0.5&crest=1&chop=1.5&dir=170&sun=7&sundir=-46&foam=0.7&island=0&pitch=4&aim=0&range=30"
                 "&lens=46"},
    core::Preset{"surf", "Surf",
                 "wind=5&swell=3&swelldir=22&water=i&sun=32&sundir=170&clouds=0.3&exposure=-0.2&boat=0&camera=free&x=-70&z=-292"
                 "&eyey=4.5&yaw=-80&pitch=6&lens=44"},
    core::Preset{"moonlight", "Moonlight", "wind=6&swell=0.8&sun=-25&sundir=10&clouds=0.33&pitch=5&cruise=5"},
    core::Preset{"wake", "Kelvin wake",
                 "wind=0.8&swell=0&sun=4&sundir=-102&clouds=0.24&camera=chase&yaw=14&pitch=14&range=42&cruise=7&island=0"},
    core::Preset{"dive", "Dive",
                 "wind=4.5&fetch=10&depth=4.6&water=i&sun=52&sundir=-40&clouds=0.15&exposure=0.6&cruise=2&island=0&x=60"
                 "&yaw=-42&pitch=-25&range=9&lens=88"},
    core::Preset{"waterline", "Waterline",
                 "wind=4&swell=0.1&depth=4&water=i&sun=50&sundir=150&clouds=0.25&cruise=0&x=-40&z=-220&camera=waterline"
                 "&yaw=-8&pitch=2&range=12&lens=68"},
    core::Preset{"classic", "Classic",
                 "wind=8&fetch=40&sun=38&sundir=20&clouds=0&visibility=6&weather=0.5&camera=chase&yaw=115&pitch=9&range=24"
                 "&x=60&z=-130"},
};
// clang-format on

constexpr std::array<std::span<const Param>, 1> kTables{kRows};

}  // namespace

constinit const std::span<const Param> kParams{kRows};

const core::EffectInfo kInfo{
    .name = "ocean",
    .label = "Ocean",
    .hint = "Click to splash. Drag to look, or drag the boat",
    .tables = kTables,
    .presets = kPresets,
    .create = [](core::Stage& stage) -> std::unique_ptr<core::Effect> { return std::make_unique<Ocean>(stage); },
};

}  // namespace squall::effects::ocean
