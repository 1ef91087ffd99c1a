// KISS FFT's four-lane mode includes this x86 header for three names. With the compiler's own vectors in their place, it
// builds for Arm and WebAssembly too.
#pragma once

#include <stdlib.h>

typedef float __m128 __attribute__((vector_size(16)));

static inline __m128 _mm_set1_ps(float value) { return (__m128){value, value, value, value}; }

#define _mm_malloc(bytes, alignment) aligned_alloc(alignment, ((bytes) + (alignment) - 1) / (alignment) * (alignment))
#define _mm_free free
