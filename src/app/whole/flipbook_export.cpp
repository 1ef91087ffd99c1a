#include "app/whole/flipbook_export.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "app/reply.hpp"
#include "effects/ocean/sea.hpp"

namespace squall::app {
namespace {

// Three of the strongest waves to a side, and two of their periods to a loop.
sim::Flipbook::Description descriptionOf(const core::Values& values, int cells, int frames, int bits) {
  const sim::SeaState sea = effects::ocean::seaStateOf(values);
  const double period = std::clamp(sim::Spectrum{sea}.peakPeriod(), 1.0, 20.0);
  const double deep = sim::kSeaGravity * period * period / (2 * std::numbers::pi);
  const double length = std::min(deep, period * std::sqrt(sim::kSeaGravity * sea.depth));
  return {.sea = sea,
          .seed = values.integer("seed"),
          .chop = values.number("chop"),
          .size = std::ceil(3 * length),
          .cells = cells,
          .period = std::ceil(2 * period),
          .frames = frames,
          .bits = bits};
}

}  // namespace

FlipbookExport::FlipbookExport(const core::Values& values, int cells, int frames, int bits)
    : description_{descriptionOf(values, cells, frames, bits)}, book_{description_} {}

void FlipbookExport::describe() const {
  const reply::Object fields;
  reply::number("frames", description_.frames);
  reply::number("seconds", description_.period);
  reply::number("pixels", description_.cells);
  reply::number("metres", description_.size);
  reply::number("bits", description_.bits);
  reply::number("shortestWave", book_.wavelengths()[0], 3);
  reply::number("longestWave", book_.wavelengths()[1], 3);
  reply::number("displacement", book_.displacementScale(), 5);
}

const std::uint8_t* FlipbookExport::frame(int index) {
  const sim::Flipbook::Frame& frame = book_.frame(index);
  maps_.clear();
  for (const auto* map : {&frame.displacement, &frame.normal, &frame.foam}) {
    maps_.insert(maps_.end(), map->begin(), map->end());
  }
  return maps_.data();
}

void describeSinusoids(const core::Values& values, int each) {
  sim::Waves waves;
  waves.set({.sea = effects::ocean::seaStateOf(values)});
  waves.restart(values.integer("seed"), 0);
  const reply::Object fields;
  reply::number("cover", sim::whitecapCover(waves.settings().sea.wind) * values.number("foam"));
  const reply::Array all{"waves"};
  for (int cascade = 0; cascade < sim::Waves::kCascades; ++cascade) {
    for (const glm::vec4 wave : waves.band(cascade).sinusoids(each)) {
      reply::numbers({}, std::array{wave.x, wave.y, wave.z, wave.w}, 6);
    }
  }
}

}  // namespace squall::app
