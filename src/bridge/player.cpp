#include "bridge/player.hpp"

#include <cmath>

#include "bridge/abi.hpp"

namespace squall::bridge {
namespace {

constexpr double kSlice = 0.25;  // Seconds: the most that an effect takes at once.
constexpr double kLongestStep = 1;
constexpr double kTapDelay = 1e-3;  // The most by which a tap moves the clock on.

std::string lines(const core::Warnings& warnings) {
  std::string text;
  for (const std::string& warning : warnings) text.append(warning).append("\n");
  return text;
}

}  // namespace

Player::Player(core::Registry registry, std::string_view link, float aspect)
    : scene_{registry},
      warnings_{lines(scene_.open(link))},
      stage_{.values = scene_.values(), .aspect = aspect, .shape = aspect},
      timeline_{scene_.timeline()} {}

void Player::seek(double time, double memory) {
  const double ahead = time - timeline_.now();
  if (ahead < -kTapDelay || ahead > kLongestStep) {
    timeline_.seek(time);
  } else {
    timeline_.tick(std::max(ahead, 0.0));
  }
  while (!timeline_.catchUp(*effect_, kSlice, stage_.shape, memory)) {
  }
}

void Player::tap(const core::Tap& tap) {
  timeline_.tap(tap);
  seek(timeline_.now());
}

std::optional<Player>& player() {
  static auto* const kPlayer = new std::optional<Player>;
  return *kPlayer;
}

// Room for the arguments or results of one call, aligned for doubles.
EXPORT void* squall_scratch(size_t bytes) {
  static auto* const kScratch = new std::vector<double>;
  if (kScratch->size() <= bytes / sizeof(double)) *kScratch = std::vector<double>(bytes / sizeof(double) + 1);
  return kScratch->data();
}

EXPORT const char* squall_warnings() { return player()->warnings().c_str(); }
EXPORT double squall_now() { return player()->timeline().now(); }
EXPORT void squall_seek(double time) { player()->seek(time); }
EXPORT double squall_height_at(double x, double z) { return player()->effect().heightAt({x, z}).value_or(NAN); }

}  // namespace squall::bridge
