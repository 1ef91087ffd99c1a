#include "sim/waves.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <glm/common.hpp>

#include "sim/whitecaps.hpp"

namespace squall::sim {
namespace {

using Integers = std::int32_t __attribute__((vector_size(16)));
using Bytes = std::uint8_t __attribute__((vector_size(16)));

// Keys a second. Halfway between two, a cascade's shortest waves are 1%, 2%, 2% and 6% low.
constexpr std::array<double, Waves::kCascades> kKeyRates{4, 8, 16, 32};
constexpr double kHandover = 6;  // Waves to a patch at which it takes over from the next larger.
constexpr double kFinest = 50;

// Rounds towards zero and clamps. Integer limits are single instructions in WebAssembly; float ones are not.
Integers quantise(Lanes value, int highest) {
  const Integers whole = __builtin_convertvector(value, Integers);
  const Integers low = whole < 0 ? Integers{} : whole;
  return low > highest ? Integers{} + highest : low;
}

}  // namespace

Waves::Waves() {
  cascades_.reserve(kCascades);
#pragma GCC unroll 1
  for (int i = 0; i < kCascades; ++i) {
    const double last = i + 1 < kCascades ? kHandover * kSizes[i] / kSizes[i + 1] : kFinest;
    cascades_.push_back({WaveBand{{kSizes[i], kCells, i == 0 ? 0.5 : kHandover, last, i}}});
  }
}

void Waves::restart(int seed, double time) {
  for (Cascade& cascade : cascades_) {
    if (seed != seed_) cascade.band.setSeed(seed);
    cascade.stale = true;
  }
  seed_ = seed;
  advance(time);
}

void Waves::advance(double time) {
  time_ = time;
  current(kFoaming);
}

[[gnu::noinline]] void Waves::makeKey(int index, std::int64_t number) const {
  Cascade& cascade = cascades_[index];
  std::swap(cascade.before, cascade.after);
  cascade.band.setSea(settings_.sea);
  cascade.band.evaluate(static_cast<double>(number) / kKeyRates[index], cascade.after.grid);
  cascade.after.spread = cascade.band.spread();
  cascade.key = number - 1;
  if (index != kFoaming || cascade.stale) return;
  const Whitecaps whitecaps{whitecapCover(settings_.sea.wind) * settings_.foam, settings_.foamLife,
                            1 / kKeyRates[index], cascade.after.spread.breaking};
  whitecaps.age(cascade.before.grid, cascade.after.grid);
}

[[gnu::noinline]] const Waves::Cascade& Waves::current(int index) const {
  Cascade& cascade = cascades_[index];
  const double place = time_ * kKeyRates[index];
  const auto key = static_cast<std::int64_t>(std::floor(place));
  if (cascade.stale || (index != kFoaming && key > cascade.key + 1)) {
    makeKey(index, key);
    cascade.stale = false;
  }
  while (cascade.key < key) makeKey(index, cascade.key + 2);
  cascade.time = time_;
  cascade.blend = static_cast<float>(place - static_cast<double>(cascade.key));
  return cascade;
}

[[gnu::noinline]] Lanes Waves::sample(int index, Lanes ComplexLanes::* part, glm::dvec2 place, float ahead) const {
  const Cascade& cascade = cascades_[index];
  if (cascade.stale || cascade.time != time_) current(index);
  const float blend = cascade.blend + ahead * static_cast<float>(kKeyRates[index]);
  const glm::dvec2 cell = place * (kCells / kSizes[index]);
  const glm::ivec2 corner{glm::floor(cell)};
  const glm::vec2 within{cell - glm::floor(cell)};
  Lanes sum{};
  for (int i = 0; i < 4; ++i) {
    const int at = ((corner.y + i / 2) & (kCells - 1)) * kCells + ((corner.x + i % 2) & (kCells - 1));
    const float weight = (i % 2 == 1 ? within.x : 1 - within.x) * (i / 2 == 1 ? within.y : 1 - within.y);
    const Lanes before = cascade.before.grid[at].*part;
    sum += weight * (before + blend * (cascade.after.grid[at].*part - before));
  }
  return sum;
}

glm::vec3 Waves::shiftAt(glm::dvec2 place, int cascades, float ahead) const {
  Lanes sum{};
  for (int i = 0; i < cascades; ++i) {
    const auto chop = static_cast<float>(settings_.chopOf(i));
    sum += sample(i, &ComplexLanes::re, place, ahead) * Lanes{chop, 1, chop, 0};
  }
  return {sum[0], sum[1], sum[2]};
}

float Waves::foamAt(glm::dvec2 place) const { return sample(kFoaming, &ComplexLanes::im, place)[3]; }

[[gnu::noinline]] WaveBand::Spread Waves::spread(int cascade) const {
  const Cascade& now = current(cascade);
  return {glm::mix(now.before.spread.height, now.after.spread.height, now.blend),
          glm::mix(now.before.spread.slope, now.after.spread.slope, now.blend)};
}

Waves::Ranges Waves::ranges(int cascade) const {
  const WaveBand::Spread now = spread(cascade);
  return {5 * now.height + 1e-5F, 3.8F * now.slope + 1e-5F};
}

void Waves::packShifts(int cascade, std::span<std::uint32_t> texels) const {
  const Cascade& now = current(cascade);
  const float scale = 511 / ranges(cascade).shift;
  const float early = scale * (1 - now.blend);
  const float late = scale * now.blend;
  const ComplexLanes* before = now.before.grid.data();
  const ComplexLanes* after = now.after.grid.data();
  for (std::uint32_t& texel : texels) {
    const Integers value = quantise((before++)->re * early + (after++)->re * late + 512.5F, 1023);
    texel = static_cast<std::uint32_t>(value[0] | value[1] << 10 | value[2] << 20);
  }
}

void Waves::packSlopes(int cascade, std::span<std::uint32_t> texels) const {
  const Cascade& now = current(cascade);
  const float scale = 127 / ranges(cascade).slope;
  const Lanes early = Lanes{scale, scale, scale, 255} * (1 - now.blend);
  const Lanes late = Lanes{scale, scale, scale, 255} * now.blend;
  const ComplexLanes* before = now.before.grid.data();
  const ComplexLanes* after = now.after.grid.data();
  for (std::uint32_t& texel : texels) {
    const Lanes value = (before++)->im * early + (after++)->im * late + Lanes{128.5F, 128.5F, 128.5F, 0.5F};
    const auto bytes = reinterpret_cast<Bytes>(quantise(value, 255));
    const auto packed = __builtin_shufflevector(bytes, bytes, 0, 4, 8, 12);
    std::memcpy(&texel, &packed, sizeof texel);
  }
}

}  // namespace squall::sim
