#include "sim/flipbook.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <utility>

#include "sim/whitecaps.hpp"

namespace squall::sim {
namespace {

constexpr double kFoamLife = 6;  // Seconds.

constexpr double kFinest = 0.4;  // Waves to a cell.

// `value` runs from 0 to 1, or with `isSigned` from -1.
[[gnu::noinline]] void store(std::vector<std::uint8_t>& map, size_t texel, int bits, glm::vec3 value, bool isSigned) {
  const auto top = static_cast<float>((1U << static_cast<unsigned>(bits)) - 1);
  const glm::vec4 levels{isSigned ? value * ((top - 1) / 2) + (top + 1) / 2 : value * top, top};
  std::uint8_t* byte = &map[texel * bits / 2];
  for (int i = 0; i < 4; ++i) {
    const auto level = static_cast<unsigned>(std::clamp(levels[i] + 0.5F, 0.0F, top));
    *byte++ = level & 0xffU;
    if (bits > 8) *byte++ = level >> 8U;
  }
}

}  // namespace

Flipbook::Flipbook(const Description& description)
    : description_{description},
      band_{{.size = description.size, .cells = description.cells, .last = description.cells * kFinest}},
      before_(description.cells * description.cells),
      grid_(before_) {
  band_.setSeed(description.seed);
  band_.setSea(description.sea, description.period);
  scale_ = static_cast<float>(4.5 * band_.spread().height * std::max(description.chop, 1.0) + 1e-5);
  frame_.displacement.resize(grid_.size() * description.bits / 2);
  frame_.normal = frame_.foam = frame_.displacement;
}

[[gnu::noinline]] void Flipbook::step(int index) {
  const double seconds = description_.period / description_.frames;
  std::swap(before_, grid_);
  band_.evaluate(index * seconds, grid_);
  const double life = std::min(kFoamLife, description_.period);
  Whitecaps{whitecapCover(description_.sea.wind), life, seconds, band_.spread().breaking}.age(before_, grid_);
}

void Flipbook::pack() {
  const int bits = description_.bits;
  const auto chop = static_cast<float>(description_.chop);
  for (size_t i = 0; i < grid_.size(); ++i) {
    const auto [shift, slope] = grid_[i];
    store(frame_.displacement, i, bits, glm::vec3{shift[0] * chop, shift[1], shift[2] * chop} / scale_, true);
    const float squeezed = std::max(1 - 0.8F * chop * slope[2], 0.45F);
    store(frame_.normal, i, bits, glm::normalize(glm::vec3{-slope[0], -slope[1], squeezed}), true);
    store(frame_.foam, i, bits, glm::vec3{slope[3]}, false);
  }
}

glm::dvec2 Flipbook::wavelengths() const {
  return {description_.size / (description_.cells * kFinest), description_.size};
}

// Foam lasts no longer than the period, so one lap before a frame decides all of it.
bool Flipbook::approach(int index) {
  if (std::exchange(goal_, index) != index) {
    std::ranges::fill(grid_, ComplexLanes{});
    next_ = index - description_.frames - 1;
  }
  if (next_ < index) step(next_++);
  return next_ == index;
}

const Flipbook::Frame& Flipbook::frame(int index) {
  while (!approach(index)) {
  }
  step(index);
  goal_ = next_ = index + 1;
  pack();
  return frame_;
}

}  // namespace squall::sim
