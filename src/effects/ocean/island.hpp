#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace squall::effects::ocean {

// A fixed island, as a square of heights. Its sides fall to kFloor before the square's edge.
class Island {
 public:
  static constexpr glm::vec2 kCentre{-150, -400};
  static constexpr float kSize = 512;  // Metres.
  static constexpr int kCells = 256;
  static constexpr float kFloor = -40;

  Island();

  // Bilinear, as a texture would be. `place` is measured from kCentre.
  [[nodiscard]] float heightAt(glm::vec2 place) const;
  [[nodiscard]] std::span<const float> heights() const { return heights_; }

 private:
  std::vector<float> heights_;
};

// The share of their height that waves keep over the island's shallows. sea.vert has the same formula.
[[nodiscard]] float shelter(float ground, float waveHeight);

}  // namespace squall::effects::ocean
