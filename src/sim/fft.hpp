#pragma once

#include <cstdint>
#include <memory>

struct kiss_fft_state;

namespace squall::sim {

// Four floats in one SIMD register, with arithmetic and indexing.
using Lanes = float __attribute__((vector_size(16)));

// Four complex numbers, one in each lane.
struct ComplexLanes {
  Lanes re;
  Lanes im;
};

enum class Direction : std::uint8_t { Forward, Inverse };

// Four unnormalised transforms at once, one in each lane. Inverse sums with exp(+i k x).
// Sizes whose factors are 2, 3 and 5 are fast and allocate nothing.
class Fft {
 public:
  Fft(int size, Direction direction);

  // Reads every `stride`-th input and writes contiguously. The two must not overlap.
  void operator()(const ComplexLanes* input, int stride, ComplexLanes* output) const;

 private:
  std::unique_ptr<kiss_fft_state, void (*)(kiss_fft_state*)> plan_;
};

}  // namespace squall::sim
