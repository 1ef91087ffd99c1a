#pragma once

#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>
#include <numbers>

namespace squall::core {

// SplitMix64 (Steele, Lea and Flood, 2014) with its own distributions: the standard library's differ between builds.
class Random {
 public:
  // A stream named by any integers, such as (seed, cascade, mode). The same name always gives the same stream.
  template <class... Integers>
  explicit constexpr Random(Integers... name) {
    ((state_ = mix(state_ + kGamma + static_cast<std::uint64_t>(name))), ...);
  }

  constexpr std::uint64_t bits() { return mix(state_ += kGamma); }

  // In [0, 1).
  constexpr double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
  constexpr double uniform(double low, double high) { return low + (high - low) * uniform(); }

  // In [0, count).
  constexpr int below(int count) { return static_cast<int>(uniform() * count); }

  // Two independent unit normals (Box and Muller).
  glm::dvec2 normals() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    const double angle = 2 * std::numbers::pi * uniform();
    return {radius * std::cos(angle), radius * std::sin(angle)};
  }

 private:
  static constexpr std::uint64_t kGamma = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111eb;
    return z ^ (z >> 31U);
  }

  std::uint64_t state_ = 0;
};

}  // namespace squall::core
