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

}  // namespace squall::sim
