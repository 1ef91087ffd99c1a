#include "app/flipbook_export.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/reply.hpp"
#include "effects/ocean/sea.hpp"

namespace squall::app {
namespace {

// Three of the strongest waves to a side, and two of their periods to a loop.
sim::Flipbook::Description descriptionOf(const core::Values& values) {
  const sim::SeaState sea = effects::ocean::seaStateOf(values);
  const double period = std::clamp(sim::Spectrum{sea}.peakPeriod(), 1.0, 20.0);
  const double deep = sim::kSeaGravity * period * period / (2 * std::numbers::pi);
  const double length = std::min(deep, period * std::sqrt(sim::kSeaGravity * sea.depth));
  return {.sea = sea,
          .seed = values.integer("seed"),
          .chop = values.number("chop"),
          .size = std::ceil(3 * length),
          .cells = 256,
          .period = std::ceil(2 * period),
          .frames = 64};
}

}  // namespace

FlipbookExport::FlipbookExport(const core::Values& values) : description_{descriptionOf(values)}, book_{description_} {}

void FlipbookExport::describe() const {
  const reply::Object fields;
  reply::number("frames", description_.frames);
  reply::number("seconds", description_.period);
  reply::number("pixels", description_.cells);
  reply::number("metres", description_.size);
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

}  // namespace squall::app
