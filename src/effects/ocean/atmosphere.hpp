#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>

namespace squall::effects::ocean {

// Sunlight scattered by air, haze and an overcast, exposed for the picture. Light is what a white card would show.
class Atmosphere {
 public:
  static constexpr int kSide = 32;

  struct Weather {
    float sun = 1000;  // Degrees above the horizon. Well below it, the moon takes over.
    float overcast = 0;
    float fog = 0;  // 0 to 1: how far up the sky is washed out.
    float exposure = 0;

    bool operator==(const Weather&) const = default;
  };

  // False if nothing has changed.
  bool update(const Weather& weather);

  // RGB10_A2 holding half the square root. Across is bearing from the sun, 0 to 180°; down is the root of elevation.
  std::array<std::uint32_t, 1UL * kSide * kSide> table{};
  float elevation = 0;  // Of the sun or moon, in radians.
  float night = 0;      // 0 to 1.
  glm::vec3 sunlight{0};
  glm::vec3 cloudLight{0};  // Sunlight at the clouds' height.
  glm::vec3 ambient{0};

 private:
  void scatter(float sun);

  Weather weather_;
  std::array<glm::vec3, 1UL * kSide * kSide> clear_{};
  glm::vec3 clearSun_{0};
  glm::vec3 clearCloud_{0};
  glm::vec3 clearAmbient_{0};
};

}  // namespace squall::effects::ocean
