#pragma once

#include "effects/ocean/render/world.hpp"
#include "render/layers/sea.hpp"
#include "render/layers/sky.hpp"
#include "render/layers/solids.hpp"
#include "render/layers/spray.hpp"

namespace squall::effects::ocean {

// The layers that show an Ocean, and the data that it gives them. A view lists them, with any of its own.
class Seascape {
 public:
  struct Options {
    float cloudBase = 1100;                   // Metres.
    const sim::RippleSolver* rain = nullptr;  // Rings on a patch that repeats, which lasts as long as the seascape.
  };

  Seascape(const render::Setup& setup, const Ocean& ocean, const Options& options);

  // Sets the frame's camera and daylight, and adds the solids, the sea and the sky.
  void addOpaque(render::Frame& frame);
  // Adds the rigging and the spray, or under water the shafts of light.
  void addBlended(render::Frame& frame);
  [[nodiscard]] const World& world() const { return world_; }
  // The finished picture is seen from the air.
  [[nodiscard]] bool outdoors() const { return !setup_.teaching && world_.block.submerged < 1; }
  // `data` is that of the last frame, so that its vectors keep their storage.
  [[nodiscard]] static render::Sea::Data seaData(const World& world, bool lean, render::Sea::Data data);

 private:
  [[nodiscard]] render::Sky::Data skyData() const;
  [[nodiscard]] render::Solids::Data solidData(render::Solids::Data data) const;
  [[nodiscard]] render::Terrain::Data terrainData() const;
  [[nodiscard]] static render::Sea::Kind kindWithin(const World& world, bool lean, float tiles);
  [[nodiscard]] bool islandInView() const;
  [[nodiscard]] glm::vec3 islandCentre() const { return world_.local({Island::kCentre.x, 0, Island::kCentre.y}); }
  void setTextures();

  const render::Setup& setup_;
  const Ocean& ocean_;
  World world_;
  render::Sky sky_;
  render::Sea sea_;
  render::Solids solids_;
  render::Terrain terrain_;
  render::Spray spray_;
  std::optional<render::Shafts> shafts_;
  std::optional<gfx::Texture> noise_, ground_;
};

}  // namespace squall::effects::ocean
