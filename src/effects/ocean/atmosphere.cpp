#include "effects/ocean/atmosphere.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace squall::effects::ocean {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
// Kilometres, and coefficients for each kilometre at sea level.
constexpr float kEarth = 6360;
constexpr float kAirHeight = 8;
constexpr float kHazeHeight = 1.2F;
constexpr glm::vec3 kAir{0.0058F, 0.0135F, 0.0331F};
constexpr glm::vec3 kOzone{0.0016F, 0.0036F, 0.0002F};  // Spread like the air.
constexpr float kHaze = 0.006F;
constexpr float kMoonElevation = 0.24F;
constexpr int kSteps = 10;

float luminance(glm::vec3 light) { return glm::dot(light, {0.2126F, 0.7152F, 0.0722F}); }
float ease(float low, float high, float x) { return glm::smoothstep(low, high, x); }

// Kilometres of sea-level gas along a ray from an altitude to space: an approximation of Chapman's function.
float column(float scale, float altitude, float cosine) {
  const float grazing = std::sqrt(kPi / 2 * kEarth / scale);
  const float upward = scale * std::exp(-altitude / scale) * grazing / ((grazing - 1) * std::abs(cosine) + 1);
  if (cosine >= 0) return upward;
  const float lowest = (kEarth + altitude) * std::sqrt(1 - cosine * cosine) - kEarth;
  return 2 * scale * grazing * std::exp(std::min(-lowest / scale, 20.0F)) - upward;
}

glm::vec3 transmittance(float air, float haze) { return glm::exp(-(kAir + kOzone) * air - kHaze * haze); }

glm::vec3 sunlightAt(float altitude, float cosine) {
  return transmittance(column(kAirHeight, altitude, cosine), column(kHazeHeight, altitude, cosine));
}

// Single scattering. Light scattered again is stood in for by an even glow, as bright as the air high overhead.
glm::vec3 skyLight(glm::vec3 ray, glm::vec3 sun, glm::vec3 glow) {
  const float cosine = glm::dot(ray, sun);
  const float airPhase = 3.0F / 16 * (1 + cosine * cosine);
  const float hazePhase = 0.11F / std::pow(1.5625F - 1.5F * cosine, 1.5F);  // Henyey and Greenstein, g = 0.75.
  const float length = std::sqrt(kEarth * kEarth * ray.y * ray.y + 2 * kEarth * 45) - kEarth * ray.y;
  glm::vec3 sum{0};
  glm::vec3 clear{1};
  for (int i = 0; i < kSteps; ++i) {
    const float share = (i + 0.5F) / kSteps;
    const float stride = length * 3 * share * share / kSteps;
    const glm::vec3 at = glm::vec3{0, kEarth, 0} + ray * (length * share * share * share);
    const float radius = glm::length(at);
    const float air = std::exp((kEarth - radius) / kAirHeight) * stride;
    const float haze = std::exp((kEarth - radius) / kHazeHeight) * stride;
    const glm::vec3 lit = sunlightAt(std::max(radius - kEarth, 0.0F), glm::dot(at, sun) / radius);
    const glm::vec3 half = transmittance(air / 2, haze / 2);
    sum += clear * half * (kAir * air * (lit * airPhase + glow) + kHaze * haze * (lit * hazePhase + glow));
    clear *= half * half;
  }
  return sum;
}

float elevationOfRow(int row) { return kPi / 2 * std::pow(row / (Atmosphere::kSide - 1.0F), 2.0F); }

}  // namespace

void Atmosphere::scatter(float sun) {
  const float moon = 1 - ease(-11, -4, sun);
  const float height = std::max(sun, -7.0F) * kPi / 180;
  const glm::vec3 toSun{std::cos(height), std::sin(height), 0};
  const glm::vec3 toMoon{std::cos(kMoonElevation), std::sin(kMoonElevation), 0};
  // The eye sees moonlight as blue.
  const glm::vec3 moonlight = glm::vec3{0.55F, 0.8F, 1.25F} * (0.004F * moon);
  const float dusk = ease(-12, -5, sun);
  const glm::vec3 tint{0.55F, 0.8F, 1.2F};
  const glm::vec3 glow = tint * luminance(sunlightAt(14, toSun.y)) * (0.035F + 0.11F * std::max(toSun.y, 0.0F));
  clearAmbient_ = {};
  float weights = 0;
  for (int i = 0; i < kSide * kSide; ++i) {
    const float bearing = kPi * (i % kSide) / (kSide - 1);
    const float up = elevationOfRow(i / kSide) + 0.012F;
    const glm::vec3 ray{std::cos(bearing) * std::cos(up), std::sin(up), std::sin(bearing) * std::cos(up)};
    clear_[i] = skyLight(ray, toSun, glow) * dusk;
    if (moon > 0) clear_[i] += skyLight(ray, toMoon, tint * 0.05F) * moonlight;
    const float weight = std::abs(std::cos(up)) * (ray.y + 0.15F) * std::sqrt(up);
    clearAmbient_ += clear_[i] * weight;
    weights += weight;
  }
  clearAmbient_ /= weights;
  const bool moonlit = sun < -4;
  elevation = moonlit ? kMoonElevation : height;
  clearSun_ = moonlit ? moonlight * 0.5F : sunlightAt(0.3F, std::max(toSun.y, 0.0F)) * ease(-1, 0.6F, sun);
  clearCloud_ = moonlit ? moonlight * 0.35F : sunlightAt(3, toSun.y);
}

bool Atmosphere::update(const Weather& weather) {
  if (weather == weather_) return false;
  if (weather.sun != weather_.sun) scatter(weather.sun);
  weather_ = weather;
  night = 1 - ease(-7, 1, weather.sun);

  // The exposure follows the light, but lets dusk and night stay dim. The sky is lifted, as a photographer would.
  constexpr float kSkyLift = 2.1F;
  const float key = luminance(clearAmbient_ * 4.0F + clearSun_ * 0.42F);
  const float mood = 0.13F + 0.62F * ease(-12, 3, weather.sun) + 0.25F * ease(0, 20, weather.sun);
  const float gain = 0.78F * mood * std::exp2(weather.exposure) / key;
  const float open = 1 - weather.overcast;
  sunlight = clearSun_ * (gain * open * open * open * (1 - 0.6F * weather.fog));
  cloudLight = clearCloud_ * (gain * (0.1F + 0.62F * open));
  const glm::vec3 grey =
      glm::mix(glm::vec3{0.86F, 1, 1.16F}, glm::vec3{0.65F, 0.95F, 1.5F}, night) * ((0.5F - 0.2F * night) * key * gain);
  ambient = glm::mix(clearAmbient_ * (gain * kSkyLift * 1.25F), grey, weather.overcast);

  for (int i = 0; i < kSide * kSide; ++i) {
    const float up = elevationOfRow(i / kSide);
    const glm::vec3 blue = clear_[i] * (gain * kSkyLift);
    // A soft shoulder keeps the colour in the glare around the sun.
    const glm::vec3 clear = blue / (1 + 0.55F * luminance(blue));
    const glm::vec3 veiled = glm::mix(clear, grey * (0.7F + 0.7F * up) + 0.08F * clear, weather.overcast);
    const glm::vec3 fog = ambient * (0.6F - 0.2F * weather.overcast) + veiled * 0.4F + sunlight * 0.1F;
    const glm::vec3 light = glm::mix(veiled, fog, weather.fog * std::exp(-up * (5 - 4.5F * weather.fog)));
    const glm::uvec3 bits{glm::min(glm::sqrt(light), 2.0F) * 511.5F + 0.4F};
    table[i] = bits.r | bits.g << 10U | bits.b << 20U;
  }
  return true;
}

}  // namespace squall::effects::ocean
