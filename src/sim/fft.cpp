#include "sim/fft.hpp"

#include <kiss_fft.h>

namespace squall::sim {

static_assert(sizeof(ComplexLanes) == sizeof(kiss_fft_cpx));

Fft::Fft(int size, Direction direction)
    : plan_{kiss_fft_alloc(size, direction == Direction::Inverse ? 1 : 0, nullptr, nullptr),
            [](kiss_fft_state* plan) { kiss_fft_free(plan); }} {}

void Fft::operator()(const ComplexLanes* input, int stride, ComplexLanes* output) const {
  kiss_fft_stride(plan_.get(), reinterpret_cast<const kiss_fft_cpx*>(input), reinterpret_cast<kiss_fft_cpx*>(output),
                  stride);
}

Fft2d::Fft2d(int size, Direction direction)
    : size_{size}, line_{size, direction}, transposed_(static_cast<size_t>(size) * size) {}

void Fft2d::operator()(std::span<ComplexLanes> grid) {
  // Each pass reads columns and writes rows, so two of them leave the grid the right way round.
  const auto size = static_cast<size_t>(size_);
  for (size_t i = 0; i < size; ++i) line_(&grid[i], size_, &transposed_[i * size]);
  for (size_t i = 0; i < size; ++i) line_(&transposed_[i], size_, &grid[i * size]);
}

}  // namespace squall::sim
