#pragma once

#include <cmath>
#include <functional>

namespace squall::theory {

// A unit Gaussian hump released from rest on unbounded water, as a Hankel integral (Cauchy and Poisson).
inline double ringHeight(double radius, double time, double sigma, double depth) {
  constexpr int kSteps = 1500;
  const double step = 4.5 / sigma / kSteps;
  double sum = 0;
  for (int i = 0; i < kSteps; ++i) {
    const double k = (i + 0.5) * step;
    const double omega = std::sqrt((9.81 * k + 7.28e-5 * k * k * k) * std::tanh(k * depth));
    sum += std::exp(-k * k * (sigma * sigma / 2 + 2e-6 * time)) * std::cos(omega * time) * j0(k * radius) * k;
  }
  return sum * step * sigma * sigma;
}

// Pearson's correlation of two profiles from 0 to `reach`.
inline double correlation(const std::function<double(double)>& a, const std::function<double(double)>& b,
                          double reach) {
  constexpr int kCount = 120;
  double sumA = 0;
  double sumB = 0;
  double aa = 0;
  double bb = 0;
  double ab = 0;
  for (int i = 0; i < kCount; ++i) {
    const double x = a(reach * i / kCount);
    const double y = b(reach * i / kCount);
    sumA += x, sumB += y, aa += x * x, bb += y * y, ab += x * y;
  }
  return (ab - sumA * sumB / kCount) / std::sqrt((aa - sumA * sumA / kCount) * (bb - sumB * sumB / kCount));
}

}  // namespace squall::theory
