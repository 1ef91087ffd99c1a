#include "effects/ocean/render/seascape.hpp"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/packing.hpp>

#include "effects/ocean/models.hpp"
#include "effects/ocean/render/marks.hpp"

namespace squall::effects::ocean {
namespace {

// The batches of the solids, after one for each Shape.
enum Batch : std::uint8_t { kNearPalms = 3, kFarPalms, kLid };

constexpr float kBoatRadius = 6.8F;   // Of a sphere around it, in metres,
constexpr float kBoatMiddle = 2;      // whose centre is this far above the waterline.
constexpr glm::vec2 kLand{310, 246};  // The part of the island that can show above water.
constexpr float kRidge = 9;           // Metres from its centre to the line of its peaks.
constexpr double kFurthestIsland = 6e4;

render::Solids::Data models(const Ocean& ocean) {
  const auto floating = [](Shape shape) { return render::Solids::Batch{[shape] { return modelOf(shape); }}; };
  const auto growing = [&ocean](bool near) {
    return render::Solids::Batch{[&ocean, near] { return palms(*ocean.sea().island(), near); }, false};
  };
  return {.batches = {floating(Shape::Boat),
                      floating(Shape::Barrel),
                      floating(Shape::Buoy),
                      growing(true),
                      growing(false),
                      {.build = boatLid, .isLid = true}},
          .shadowReach = kBoatRadius,
          .shadowLift = kBoatMiddle};
}

render::Solids::Instance instanceOf(const World& world, const Body& body) {
  const Ocean& ocean = world.ocean;
  render::Solids::Instance instance{body.axes(ocean.seaTime()), world.local(body.position(ocean.seaTime())),
                                    body.floater.level};
  if (body.shape == Shape::Boat) return instance;
  // Something this small also rides the third cascade, which the probes leave out.
  const glm::vec3 ride = ocean.sea().shiftAt(body.fix.place) - ocean.sea().shiftAt(body.fix.place, 2);
  instance.place += ride * std::clamp(1.5F + instance.place.y - instance.level, 0.0F, 1.0F);
  instance.level += ride.y;
  return instance;
}

}  // namespace

Seascape::Seascape(const render::Setup& setup, const Ocean& ocean, const Options& options)
    : setup_{setup},
      ocean_{ocean},
      world_{ocean, options.cloudBase, setup.tier.cloudScale == 0},
      sky_{setup, skyData()},
      sea_{setup, seaData(world_, setup.tier.lean, {.rain = options.rain})},
      solids_{setup, solidData(models(ocean))},
      terrain_{setup, terrainData(), !islandInView()},
      spray_{setup} {
  if (setup.tier.shafts) shafts_.emplace(setup);
}

render::Sky::Data Seascape::skyData() const {
  return {.air = world_.atmosphere.table,
          .airRevision = world_.atmosphereRevision,
          .sunBearing = ocean_.stage().values.real("sundir") / 360,
          .time = ocean_.seaTime(),
          .world = world_.block};
}

// Only water that may have a seabed or surf in sight pays for them.
render::Sea::Kind Seascape::kindWithin(const World& world, bool lean, float tiles) {
  using enum render::Sea::Kind;
  if (world.block.submerged > 0) return Dive;
  const sim::TileGrid& grid = world.tiles;
  const glm::dvec2 island{Island::kCentre};
  const glm::dvec2 gap = glm::abs(grid.origin + grid.size / 2.0 - island) - double{tiles * grid.size};
  // From low down and far away the shallows are a pixel or two thick, which a lean tier does without.
  const bool thick =
      std::abs(world.viewpoint.altitude) + 8 > (lean ? 0.04 : 0.005) * glm::distance(world.viewpoint.place, island);
  const bool coast =
      world.ocean.sea().island() != nullptr && thick && glm::length(glm::max(gap, 0.0)) < Island::kSize / 2;
  return coast || world.block.depth < -Island::kFloor - 1 ? Shore : Open;
}

render::Sea::Data Seascape::seaData(const World& world, bool lean, render::Sea::Data data) {
  const core::Values& values = world.ocean.stage().values;
  data.waves = &world.ocean.sea().waves();
  data.tiles = world.tiles;
  data.kinds = {kindWithin(world, lean, render::Sea::kNearLevels + 0.5F),
                kindWithin(world, lean, sim::kTileReach + 0.5F), kindWithin(world, lean, 100)};
  data.depth = world.block.depth * world.block.caustics;
  data.glow = values.real("glow");
  data.seabed = values.flag("refraction");
  data.streakAxis = sim::bearingVector(values.number("dir"));
  data.view = values.integer("view");
  data.trails.ranges = Wake::kRanges;
  return data;
}

render::Solids::Data Seascape::solidData(render::Solids::Data data) const {
  data.dives = world_.block.submerged > 0;
  data.refracts = ocean_.stage().values.flag("refraction") && outdoors();
  for (render::Solids::Batch& batch : data.batches) batch.instances.clear();
  for (const Body& body : ocean_.fleet().bodies()) {
    if (body.present) data.batches[std::to_underlying(body.shape)].instances.push_back(instanceOf(world_, body));
  }
  if (world_.block.submerged == 1) return data;
  data.batches[kLid].instances = data.batches[std::to_underlying(Shape::Boat)].instances;
  if (islandInView())
    data.batches[terrainData().near ? kNearPalms : kFarPalms].instances.push_back({.place = islandCentre()});
  return data;
}

render::Terrain::Data Seascape::terrainData() const {
  const glm::vec3 centre = islandCentre();
  const bool dives = world_.block.submerged > 0;
  return {.plot = {(dives ? glm::vec2{Island::kSize} : kLand) / 2.0F, centre.x, centre.z - kRidge},
          .near = glm::distance(centre, world_.camera.eye) < setup_.tier.sceneryReach,
          .dives = dives};
}

bool Seascape::islandInView() const {
  if (ocean_.sea().island() == nullptr || glm::length(islandCentre()) > kFurthestIsland) return false;
  sim::TileGrid bounds = world_.tiles;  // A tile of no size, with a margin that holds the island.
  bounds.size = 0;
  bounds.margin = Island::kSize / 3;
  return bounds.visible({0, 0}, glm::translate(world_.camera.viewProjection(), islandCentre()));
}

void Seascape::setTextures() {
  if (!noise_)
    noise_ = setup_.upload(sim::seaPattern(), setup_.tier.lean ? gfx::Filter::NearestMip : gfx::Filter::Trilinear);
  const Island* island = ocean_.sea().island();
  const std::span<const glm::vec2> coast = island != nullptr ? island->coast() : std::span{&Island::kOpenSea, 1};
  const int side = island != nullptr ? Island::kCells : 1;
  if (!ground_ || ground_->size().x != side) {
    std::vector<std::uint32_t> halves(coast.size());
    std::ranges::transform(coast, halves.begin(), [](glm::vec2 each) { return glm::packHalf2x16(each); });
    ground_.emplace(gfx::Texture::Description{glm::ivec2{side}, gfx::Format::Rg16f}, halves.data());
  }
  setup_.device.set("uNoise", *noise_);
  setup_.device.set("uGround", *ground_);
}

void Seascape::addOpaque(render::Frame& frame) {
  world_.update();
  setTextures();
  setup_.device.set(world_.block);
  frame.camera = world_.camera;
  frame.lights.toSun = world_.toSun;
  frame.lights.sunlight = world_.atmosphere.sunlight;
  frame.lights.skylight = world_.atmosphere.ambient;
  frame.mirrors = outdoors() && ocean_.stage().values.flag("reflection");

  sky_.data = skyData();
  sea_.data = seaData(world_, setup_.tier.lean, std::move(sea_.data));
  sea_.data.trails.windows = {ocean_.wake().window(0), ocean_.wake().window(1)};
  collectMarks(world_, sea_.data.trails.marks);
  solids_.data = solidData(std::move(solids_.data));
  terrain_.data = terrainData();

  // The sky is behind everything, but the others are lit by its map. Views of data have none.
  sky_.hidden = ocean_.stage().values.choice<View>("view") >= View::Mask;
  frame.prepareFirst(sky_);
  frame.add(solids_, sea_);
  if (islandInView()) frame.add(terrain_);
  frame.add(sky_);
}

void Seascape::addBlended(render::Frame& frame) {
  if (shafts_ && !setup_.teaching && world_.block.submerged > 0) frame.add(*shafts_);
  if (!outdoors()) return;
  collectPuffs(world_, setup_.tier.lean ? 0.55F : 1, spray_.puffs);
  frame.add(solids_.lines, spray_);
}

}  // namespace squall::effects::ocean
