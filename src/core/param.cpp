#include "core/param.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace squall::core {

std::vector<std::string_view> Param::choices() const { return split(options, ' '); }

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

double Param::share(double value) const {
  if (!logarithmic) return (value - min) / (max - min);
  const double knee = min > 0 ? min : 10 * step;
  return std::log1p((value - min) / knee) / std::log1p((max - min) / knee);
}

double Param::fromShare(double share) const {
  const double knee = min > 0 ? min : 10 * step;
  return min + (logarithmic ? knee * std::expm1(share * std::log1p((max - min) / knee)) : share * (max - min));
}

}  // namespace squall::core
