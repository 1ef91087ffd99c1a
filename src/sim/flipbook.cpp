#include "sim/flipbook.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "sim/whitecaps.hpp"

namespace squall::sim {
namespace {

constexpr double kFoamLife = 6;  // Seconds.

[[gnu::noinline]] void store(std::uint8_t* texel, glm::vec3 value) {
  for (int i = 0; i < 3; ++i) texel[i] = static_cast<std::uint8_t>(std::clamp(value[i] + 0.5F, 0.0F, 255.0F));
  texel[3] = 255;
}

}  // namespace

Flipbook::Flipbook(const Description& description)
    : description_{description},
      band_{{.size = description.size, .cells = description.cells, .last = description.cells * 0.4}},
      before_(description.cells * description.cells),
      grid_(before_) {
  band_.setSeed(description.seed);
  band_.setSea(description.sea, description.period);
  scale_ = static_cast<float>(4.5 * band_.spread().height * std::max(description.chop, 1.0) + 1e-5);
  frame_.displacement.resize(4 * grid_.size());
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
  const auto chop = static_cast<float>(description_.chop);
  for (size_t i = 0; i < grid_.size(); ++i) {
    const auto [shift, slope] = grid_[i];
    store(&frame_.displacement[4 * i], glm::vec3{shift[0] * chop, shift[1], shift[2] * chop} * (127 / scale_) + 128.0F);
    const float squeezed = std::max(1 - 0.8F * chop * slope[2], 0.45F);
    store(&frame_.normal[4 * i], glm::normalize(glm::vec3{-slope[0], -slope[1], squeezed}) * 127.0F + 128.0F);
    store(&frame_.foam[4 * i], glm::vec3{slope[3] * 255});
  }
}

const Flipbook::Frame& Flipbook::frame(int index) {
  const int frames = description_.frames;
  // Foam lasts no longer than the period, so one lap before a frame decides all of it.
  if (index != next_ || next_ < 0) {
    std::ranges::fill(grid_, ComplexLanes{});
    for (int i = index - frames - 1; i < index; ++i) step(i);
  }
  step(index);
  next_ = index + 1;
  pack();
  return frame_;
}

}  // namespace squall::sim
