#include "core/param.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace squall::core {
namespace {

double warp(const Param& param, double value) {
  const double offset = value - std::max(param.min, 0.0);
  return param.logarithmic ? std::copysign(std::log1p(std::abs(offset) / param.knee()), offset) : value;
}

}  // namespace

std::vector<std::string_view> Param::choices() const { return split(options, ' '); }

std::vector<std::string_view> Param::choiceLabels() const { return labels.empty() ? choices() : split(labels, '|'); }

int Param::decimals() const {
  int digits = 0;
  for (double scaled = step; digits < 9 && std::abs(scaled - std::round(scaled)) > 1e-10; scaled *= 10) ++digits;
  return digits;
}

double Param::clamp(double value) const {
  switch (type) {
    case Type::Boolean: return std::clamp(value, 0.0, 1.0);
    case Type::Choice: return std::clamp(value, 0.0, static_cast<double>(std::ranges::count(options, ' ')));
    case Type::Color: return std::clamp(value, 0.0, double{0xffffff});
    default: return std::clamp(value, min, max);
  }
}

double Param::round(double value) const {
  if (type != Type::Number && type != Type::List) return std::round(value);
  // Dividing by a power of ten gives the same double as reading the decimal back. Adding zero turns -0 into 0.
  const double scale = std::pow(10.0, decimals());
  return std::round(std::round(value / step) * step * scale) / scale + 0.0;
}

double Param::knee() const {
  constexpr double kNearby = 10;  // Ranges to both sides of zero are places, in metres.
  return min > 0 ? min : min < 0 ? kNearby : 10 * step;
}

double Param::share(double value) const {
  return (warp(*this, value) - warp(*this, min)) / (warp(*this, max) - warp(*this, min));
}

double Param::fromShare(double share) const {
  const double warped = std::lerp(warp(*this, min), warp(*this, max), share);
  return logarithmic ? std::max(min, 0.0) + std::copysign(knee() * std::expm1(std::abs(warped)), warped) : warped;
}

}  // namespace squall::core
