#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "sim/wave_band.hpp"

namespace squall::sim {

// The open sea: four bands that do not overlap, on patches whose sizes share no multiple.
//
// Each cascade is transformed at fixed key times, more often for shorter waves, and blended between them. That is
// about one transform a frame, and physics at any time sees the very surface that is drawn.
class Waves {
 public:
  static constexpr int kCascades = 4;
  static constexpr int kShaping = 3;  // The first three move the surface; the last only tilts it.
  static constexpr int kFoaming = 1;  // The one that carries foam.
  static constexpr int kCells = 128;
  static constexpr std::array<double, kCascades> kSizes{1009, 197, 37.7, 7.3};

  struct Settings {
    SeaState sea;
    double chop = 1;
    double foam = 1;      // Times Monahan's cover.
    double foamLife = 7;  // Seconds.
    double crest = 0;     // Further chop, for the two long cascades.

    [[nodiscard]] double chopOf(int cascade) const { return chop + (cascade <= kFoaming ? 1 : 0.6) * crest; }
  };

  // What the limits of a packed texel stand for.
  struct Ranges {
    float shift = 1;  // Metres, for heights too.
    float slope = 1;  // For squeeze too.
  };

  Waves();

  void restart(int seed, double time);
  // Keys made from now on use these, so a change blends in.
  void set(const Settings& settings) { settings_ = settings; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  // Foam needs every key of its cascade; the others are made when they are read.
  void advance(double time);

  // Where the water that rests at `place` has moved, summed over the first `cascades`. With `ahead`, where it would be
  // after that many more seconds at its present speed.
  [[nodiscard]] glm::vec3 shiftAt(glm::dvec2 place, int cascades = kShaping, float ahead = 0) const;
  [[nodiscard]] float foamAt(glm::dvec2 place) const;
  [[nodiscard]] WaveBand::Spread spread(int cascade) const;
  [[nodiscard]] Ranges ranges(int cascade) const;
  [[nodiscard]] const WaveBand& band(int cascade) const { return current(cascade).band; }

  // RGB10_A2: shift along x at a chop of one, height, shift along z. Each reads back as (value - 512) / 511 * range.
  void packShifts(int cascade, std::span<std::uint32_t> texels) const;
  // RGBA8: slope along x, slope along z and squeeze as (byte - 128) / 127 * range; then foam.
  void packSlopes(int cascade, std::span<std::uint32_t> texels) const;

 private:
  struct Key {
    std::vector<ComplexLanes> grid = std::vector<ComplexLanes>(kCells * kCells);
    WaveBand::Spread spread;
  };

  struct Cascade {
    WaveBand band;
    Key before, after;
    std::int64_t key = 0;  // The number of `before`.
    bool stale = true;
    double time = 0;  // That `blend` is for.
    float blend = 0;
  };

  const Cascade& current(int index) const;
  void makeKey(int index, std::int64_t number) const;
  [[nodiscard]] Lanes sample(int index, Lanes ComplexLanes::* part, glm::dvec2 place, float ahead = 0) const;

  mutable std::vector<Cascade> cascades_;
  Settings settings_;
  double time_ = 0;
  int seed_ = -1;
};

}  // namespace squall::sim
