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
  static constexpr glm::vec2 kOpenSea{kFloor, 200};  // What coastAt() gives away from it.

  Island();

  // The ground's height and the metres offshore, filtered as a texture would be. `place` is measured from kCentre.
  [[nodiscard]] glm::vec2 coastAt(glm::vec2 place) const;
  [[nodiscard]] float heightAt(glm::vec2 place) const { return coastAt(place).x; }
  [[nodiscard]] std::span<const glm::vec2> coast() const { return coast_; }

 private:
  std::vector<glm::vec2> coast_;
};

}  // namespace squall::effects::ocean
