// What squall-scene/sim adds to the shared functions.
#include <array>

#include "bridge/abi.hpp"
#include "bridge/sea.hpp"
#include "effects/ripple/ripple.hpp"
#include "sim/bolt.hpp"

namespace squall::bridge {
namespace {

constexpr double kWaveMemory = 0.5;  // Sea seconds: two keys of the slowest cascade.

}  // namespace

EXPORT void squall_open_sea(const char* link) { openSea(link).start<effects::ocean::Ocean>(); }

// Without a boat or splashes the surface has no memory to speak of, so a jump replays next to nothing.
EXPORT void squall_seek_sea(double time) {
  Player& sea = *player();
  const bool remembers = sea.values().flag("boat") || !sea.timeline().taps().empty();
  sea.seek(time, remembers ? sea.effect().memory() : kWaveMemory / sea.values().number("speed"));
}

EXPORT void squall_open_ripples(const char* link, float aspect) {
  static const core::EffectInfo kRipple = tablesOf(effects::ripple::kInfo);
  static constexpr std::array kRipples{&kRipple};
  player().emplace(kRipples, link, aspect).start<effects::ripple::Ripple>();
}

EXPORT void squall_drop(double x, double z, double size, double strength) {
  player()->tap({.place = {x, 0, z}, .force = {size, strength}});
}

EXPORT void squall_tap(float x, float y, double size, double strength) {
  const auto& ripple = static_cast<effects::ripple::Ripple&>(player()->effect());
  if (const auto place = ripple.locate({x, y})) squall_drop(place->x, place->z, size, strength);
}

// A bolt from the origin. The result is the number of lines; then for each, the number of its points and their x, y, z.
EXPORT const float* squall_bolt(float x, float y, float z, double seed, float displacement, float detail,
                                float roughness, int branches) {
  static auto* const kNumbers = new std::vector<float>;
  sim::Strands strands;
  sim::addBolt(strands, {.to = {x, y, z}, .seed = core::Random{static_cast<std::int64_t>(seed)}.bits()},
               {displacement, detail, roughness, branches});
  kNumbers->assign(1, static_cast<float>(strands.strands().size()));
  for (const sim::Strands::Strand& strand : strands.strands()) {
    kNumbers->push_back(static_cast<float>(strand.count));
    for (const sim::Strands::Point& point : strands.points(strand)) {
      for (int axis = 0; axis < 3; ++axis) kNumbers->push_back(point.position[axis]);
    }
  }
  return kNumbers->data();
}

}  // namespace squall::bridge
