#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "core/effect.hpp"

namespace squall::render {

enum class Caustics : std::uint8_t {
  Overhead,  // Guessed from the water's curvature above each pixel.
  Gathered,  // Each point of the floor finds the ray that lands on it.
  Scattered  // A mesh of rays is carried down, so that folds add up.
};

// All that `quality` decides. It changes detail, never physics.
struct Tier {
  // Without bloom, materials tone-map straight into the canvas and there is no post pass.
  int bloomLevels;  // At 720 lines; each doubles the glow's reach.
  int samples;      // MSAA, for scenes with solids.
  int anisotropy;
  // Defines LEAN: what varies slowly is shaded at vertices, the shortest waves are dropped with distance, and pictures
  // that lie on the pixel grid are read unfiltered.
  bool lean;

  int tileCells;       // Along a finest tile of the sea.
  int slopeScale;      // The wave slopes are enlarged this many times, smoothly, so that close up they show no facets.
  float mirrorScale;   // Of the picture's size, for reflections and sunken hulls. 0 is none.
  int shadowSize;      // Of the boat's shadow map. 0 is none.
  float sceneryReach;  // Metres within which the island gets its fine mesh and solid palms.
  float cloudScale;    // Of the picture's size, for clouds marched in every frame. 0 bakes them into a panorama.
  int cloudSteps;      // The most along a ray.
  int skyMapSize;      // Of the map of the sky that water mirrors.
  int droplets;        // Drawn for each puff of a splash or of the bow wave.
  bool shafts;         // Of sunlight under water.
  int rainStreaks;     // For each mm/h.

  Caustics caustics;  // Of the ripples.
  int lampMapHeight;  // Pixels, for the light that bolts cast on their stage.
};

// clang-format off
inline constexpr std::array kTiers{
    Tier{.bloomLevels = 0, .samples = 1, .anisotropy = 1, .lean = true,
         .tileCells = 32, .slopeScale = 1, .mirrorScale = 0, .shadowSize = 0, .sceneryReach = 260,
         .cloudScale = 0, .cloudSteps = 48, .skyMapSize = 256, .droplets = 3, .shafts = false, .rainStreaks = 20,
         .caustics = Caustics::Overhead, .lampMapHeight = 90},
    Tier{.bloomLevels = 5, .samples = 4, .anisotropy = 4, .lean = false,
         .tileCells = 96, .slopeScale = 2, .mirrorScale = 0.34F, .shadowSize = 512, .sceneryReach = 600,
         .cloudScale = 0.34F, .cloudSteps = 32, .skyMapSize = 256, .droplets = 10, .shafts = true, .rainStreaks = 40,
         .caustics = Caustics::Gathered, .lampMapHeight = 120},
    Tier{.bloomLevels = 6, .samples = 4, .anisotropy = 8, .lean = false,
         .tileCells = 192, .slopeScale = 4, .mirrorScale = 0.5F, .shadowSize = 1024, .sceneryReach = 2000,
         .cloudScale = 0.5F, .cloudSteps = 64, .skyMapSize = 512, .droplets = 24, .shafts = true, .rainStreaks = 80,
         .caustics = Caustics::Scattered, .lampMapHeight = 360},
};
// clang-format on

[[nodiscard]] constexpr const Tier& tierOf(core::Quality quality) { return kTiers[std::to_underlying(quality)]; }

}  // namespace squall::render
