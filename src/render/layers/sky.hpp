#pragma once

#include <span>

#include "render/layers/clouds.hpp"

namespace squall::render {

// Fills what the depth buffer has left: with the sky, or under water with the depths. It also sets `uSky`, the map of
// the sky that water mirrors and haze takes its colour from. The World block must be set.
class Sky final : public Layer {
 public:
  static constexpr glm::ivec2 kDomeCells{48, 21};  // As in "passes/sky/dome.vert", with the skirt.

  static constexpr int kAirSide = 32;

  struct Data {
    // The light of the air. Rgb10a2 holding half its square root: across is the bearing from the sun, 0 to 180°, and
    // down the square root of the elevation.
    std::span<const std::uint32_t> air;
    unsigned airRevision = 0;
    float sunBearing = 0;  // Turns.
    double time = 0;
    blocks::World world{};
  };

  Sky(const Setup& setup, const Data& first);

  void prepare(const Frame& frame) override;
  void draw(const Frame& frame) override;

  Data data;
  bool hidden = false;  // It is then black, but still lights the rest.

 private:
  [[nodiscard]] bool starry() const { return data.world.night > 0 && data.world.overcast < 1; }
  void drawDome(const gfx::Pipeline& pipeline, const gfx::Texture& clouds);

  Clouds clouds_;
  gfx::Pipeline map_, day_, night_, depths_;
  std::optional<gfx::Mesh> dome_;
  gfx::Texture air_{{glm::ivec2{kAirSide}, gfx::Format::Rgb10a2}};
  std::optional<gfx::Target> mapped_;
  std::array<double, 6> mappedFrom_{};
};

// Shafts of sunlight under water, and the specks in them.
class Shafts final : public Layer {
 public:
  explicit Shafts(const Setup& setup)
      : Layer{setup},
        shafts_{setup.pipeline({.fragment = "passes/sky/shafts.frag", .state = {setup.lightBlend()}, .spare = true})} {}

  void draw(const Frame& /*frame*/) override { shafts_.drawFullscreen(); }

 private:
  gfx::Pipeline shafts_;
};

}  // namespace squall::render
