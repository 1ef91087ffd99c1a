#pragma once

#include <array>
#include <vector>

#include "render/layers/trails.hpp"
#include "sim/ripple_solver.hpp"
#include "sim/tiles.hpp"
#include "sim/waves.hpp"

namespace squall::render {

// The water's surface: 11 x 11 tiles and the horizon. The World block must be set.
class Sea final : public Layer {
 public:
  // What the water of some tiles has to show, in rising order of cost.
  enum class Kind : std::uint8_t { Open, Shore, Dive };
  // Near tiles, the other tiles, and the horizon.
  static constexpr int kRanges = 3;
  static constexpr int kNearLevels = 2;

  struct Data {
    const sim::Waves* waves = nullptr;
    sim::TileGrid tiles{{0, 0}, 0, 0};
    std::array<Kind, kRanges> kinds{};
    float depth = 0;  // Metres, for the caustics. 0 where none can be seen.
    float glow = 1;
    bool seabed = true;
    glm::vec2 streakAxis{0};  // A unit vector, which may differ from the wind's as that veers.
    int view = 0;
    Trails::Data trails;
    const sim::RippleSolver* rain = nullptr;  // Rings on a patch that repeats.
  };

  Sea(const Setup& setup, const Data& first);

  void prepare(const Frame& frame) override;
  void draw(const Frame& frame) override;

  // These need no GL, and squall-scene/three draws by them too.
  static constexpr int kMostTiles = 144;  // In a level.
  static constexpr std::array kSides{glm::vec3{1, 0, sim::kTileLevels}, glm::vec3{0, 1, sim::kTileLevels},
                                     glm::vec3{-1, 0, sim::kTileLevels}, glm::vec3{0, -1, sim::kTileLevels}};
  // Of a mesh: one for each level, a side of the horizon, and the sheet of sunlight.
  [[nodiscard]] static glm::ivec2 cellsOf(int mesh, const Tier& tier);
  // The range whose material a level is drawn with. The level after the last is the horizon.
  [[nodiscard]] static int rangeOf(int level);
  [[nodiscard]] static int materialOf(int level, float eyeHeight);
  [[nodiscard]] static std::string definesOf(int material, Kind kind, const Tier& tier);
  [[nodiscard]] static blocks::Sea block(const Data& data, const Tier& tier, bool anisotropic, float eyeHeight);
  // The instances of a level's mesh that are in view, written into `room`.
  [[nodiscard]] static std::span<glm::vec3> tilesOf(int level, const sim::TileGrid& tiles,
                                                    const glm::mat4& viewProjection,
                                                    std::span<glm::vec3, kMostTiles> room);

  Data data;

 private:
  void build();
  void uploadWaves();
  void uploadRain();
  void drawCaustics();
  [[nodiscard]] const gfx::Pipeline& pipeline(int level, const Frame& frame) const;
  void drawLevel(int level, const Frame& frame);
  void drawHorizon(const Frame& frame);

  Trails trails_;
  gfx::Pipeline smooth_, caustics_;
  std::vector<gfx::Pipeline> surfaces_;  // By range, then by Kind.
  std::vector<gfx::Mesh> meshes_;
  std::vector<gfx::Texture> slopes_, shifts_;
  std::vector<gfx::Target> smoothed_;
  std::optional<gfx::Texture> rings_;
  std::optional<gfx::Target> causticMap_;
  std::vector<std::uint32_t> texels_;
};

}  // namespace squall::render
