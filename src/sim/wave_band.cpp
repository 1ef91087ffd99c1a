#include "sim/wave_band.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <numbers>

#include "core/random.hpp"
#include "sim/ripple_solver.hpp"

namespace squall::sim {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
constexpr float kSwellFocus = 60;
constexpr int kRings = 256;

// The spectrum tabulated by distance from the origin of a patch's wave vectors.
class RadialSpectrum {
 public:
  RadialSpectrum(const SeaState& sea, double step, double reach)
      : wind_{bearingVector(sea.bearing)}, swell_{bearingVector(sea.swellBearing)}, scale_((kRings - 2) / reach) {
    const Spectrum spectrum{sea};
    double inner = RippleSolver::frequency(0.5 * step / scale_, sea.depth);
    for (int i = 1; i < kRings; ++i) {
      const double outer = RippleSolver::frequency((i + 0.5) * step / scale_, sea.depth);
      const double frequency = (inner + outer) / 2;
      // S (dw/dk) / k, times a cell's dk².
      const double cell = (outer - inner) * scale_ * scale_ / i;
      rings_[i] = {spectrum.windSea(frequency) * cell, spectrum.swell(frequency) * cell, spectrum.focus(frequency)};
      inner = outer;
    }
  }

  // The variance of the waves of one cell. Near the origin a cell is wider than the spectrum's peak, so it is averaged.
  [[gnu::noinline]] float variance(glm::vec2 index) const {
    if (glm::dot(index, index) > 100) return at(index);
    float sum = 0;
#pragma GCC unroll 1
    for (int i = 0; i < 16; ++i) sum += at(index + (glm::vec2{i & 3, i >> 2} - 1.5F) / 4.0F);
    return sum / 16;
  }

 private:
  [[gnu::noinline]] float at(glm::vec2 index) const {
    const float length = glm::length(index);
    const float place = std::min(length * scale_, kRings - 2.0F);
    const auto ring = static_cast<size_t>(place);
    const glm::vec3 here = glm::mix(rings_[ring], rings_[ring + 1], place - std::floor(place));
    const float swell = here.y > 0 ? here.y * spreading(glm::dot(index, swell_) / length, kSwellFocus) : 0;
    return swell + here.x * spreading(glm::dot(index, wind_) / length, here.z);
  }

  glm::vec2 wind_;
  glm::vec2 swell_;
  float scale_;
  std::array<glm::vec3, kRings> rings_{};
};

[[gnu::noinline]] glm::vec2 noiseOf(int seed, int stream, glm::ivec2 index) {
  return core::Random{seed, stream, index.x, index.y}.normals();
}

}  // namespace

WaveBand::WaveBand(const Description& description)
    : description_{description},
      reach_{static_cast<int>(description.last)},
      fft_{description.cells, Direction::Inverse},
      spectrum_((2 * reach_ + 1) * description.cells),
      // An odd stride keeps a column from landing in one set of the cache.
      halfway_(description.cells * (description.cells + 1)) {
  for (int x = 0; x <= reach_; ++x) {
    for (int z = x == 0 ? 1 : -reach_; z <= reach_; ++z) {
      const float length = glm::length(glm::vec2{x, z});
      if (length < description.first || length >= description.last) continue;
      // Along each axis, bilinear filtering keeps (2 + cos(k dx)) / 3 of a wave's variance.
      const auto kept = [&](int index) {
        return (2 + std::cos(static_cast<float>(kTurn) * index / description.cells)) / 3;
      };
      modes_.push_back({{x, z}, length, 0.5F / std::sqrt(kept(x) * kept(z))});
    }
  }
}

void WaveBand::setSeed(int seed) {
  for (Mode& mode : modes_) {
    mode.noise = noiseOf(seed, description_.stream, mode.index);
    mode.backNoise = noiseOf(seed, description_.stream, -mode.index);
  }
}

void WaveBand::setSea(const SeaState& sea, double loop) {
  if (sea == sea_ && loop == loop_) return;
  const double step = kTurn / description_.size;
  const RadialSpectrum radial{sea, step, description_.last + 1};
  glm::vec3 sums{0};
  for (Mode& mode : modes_) {
    const float forth = radial.variance(mode.index);
    const float back = radial.variance(-mode.index);
    mode.height = std::sqrt(forth) * mode.gain;
    mode.backHeight = std::sqrt(back) * mode.gain;
    const float wavenumber = mode.length * step;
    sums += (forth + back) * glm::vec3{1, wavenumber * wavenumber, wavenumber};
    if (sea.depth == sea_.depth && loop == loop_) continue;
    mode.turns = RippleSolver::frequency(wavenumber, sea.depth) / kTurn;
    if (loop > 0) mode.turns = std::max(std::round(mode.turns * loop), 1.0) / loop;
  }
  spread_ = {std::sqrt(sums.x), std::sqrt(sums.y), std::sqrt(sums.z)};
  sea_ = sea;
  loop_ = loop;
}

// Stratified sampling, ring by ring. Weighting the variance by the wavenumber serves heights and slopes alike.
std::vector<glm::vec4> WaveBand::sinusoids(int count) const {
  const auto weight = [](const Mode& mode, float height) { return mode.length * std::pow(height / mode.gain, 2.0); };
  double total = 0;
  for (const Mode& mode : modes_) total += weight(mode, mode.height) + weight(mode, mode.backHeight);
  std::vector<glm::vec4> waves;
  double sum = 0;
  for (int ring = 0; ring <= reach_; ++ring) {
    for (const Mode& mode : modes_) {
      if (static_cast<int>(mode.length) != ring) continue;
      for (const int way : {1, -1}) {
        sum += weight(mode, way > 0 ? mode.height : mode.backHeight);
        const auto earlier = std::ssize(waves);
        for (; sum * count > total * (static_cast<double>(waves.size()) + 0.5);) {
          // A wave that is drawn again is turned a little, or its copies would add up or cancel.
          const auto again = static_cast<float>(std::ssize(waves) - earlier);
          const glm::vec2 index =
              glm::vec2{mode.index * way} + 0.17F * again * glm::vec2{-mode.index.y, mode.index.x} / mode.length;
          waves.emplace_back(index, std::sqrt(2 * total / count / mode.length), mode.turns);
        }
      }
    }
  }
  waves.resize(count, {reach_, 0, 0, 0});
  return waves;
}

void WaveBand::evaluate(double time, std::span<ComplexLanes> grid) {
  const int cells = description_.cells;
  const auto step = static_cast<float>(kTurn / description_.size);
  const auto wrap = [cells](int index) { return index < 0 ? index + cells : index; };
  for (const Mode& mode : modes_) {
    const double turns = mode.turns * time;
    const auto phase = static_cast<float>(kTurn * (turns - std::rint(turns)));
    const float cosine = std::cos(phase);
    const float sine = std::sin(phase);
    // h0(k) exp(-i w t) + conj(h0(-k)) exp(i w t), which travels along k.
    const glm::vec2 forth = mode.noise * mode.height;
    const glm::vec2 back = mode.backNoise * mode.backHeight;
    const float re = (forth.x + back.x) * cosine + (forth.y + back.y) * sine;
    const float im = (forth.y - back.y) * cosine - (forth.x - back.x) * sine;

    // Two real fields A and B share each lane as A + i B.
    const glm::vec2 unit = glm::vec2{mode.index} / mode.length;
    const float k = mode.length * step;
    const Lanes scaleA{unit.x, 1, unit.y, std::sqrt(k)};
    const Lanes scaleB{unit.x * k, unit.y * k, k, 0};
    const ComplexLanes a{scaleA * Lanes{-im, re, -im, re}, scaleA * Lanes{re, im, re, im}};
    const ComplexLanes b{scaleB * Lanes{-im, -im, re, 0}, scaleB * Lanes{re, re, im, 0}};
    spectrum_[(reach_ + mode.index.x) * cells + wrap(mode.index.y)] = {a.re - b.im, a.im + b.re};
    spectrum_[(reach_ - mode.index.x) * cells + wrap(-mode.index.y)] = {a.re + b.im, b.re - a.im};
  }
  for (int x = -reach_; x <= reach_; ++x) fft_(&spectrum_[(reach_ + x) * cells], 1, &halfway_[wrap(x) * (cells + 1)]);
  for (int z = 0; z < cells; ++z) fft_(&halfway_[z], cells + 1, &grid[z * cells]);
}

}  // namespace squall::sim
