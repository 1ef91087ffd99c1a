#include "core/governor.hpp"

#include <algorithm>

namespace squall::core {
namespace {

constexpr int kPlainRung = 3;            // Medium at one pixel for each CSS pixel.
constexpr double kTolerable = 1.0 / 24;  // Going below the plain rung blurs the picture, so it takes a slower frame.
constexpr double kSlack = 1.2;
constexpr double kWindowSeconds = 0.25;
constexpr double kCap = 1.0 / 30;  // What power-saving modes hold pages to.

}  // namespace

Governor::Governor(float pixelRatio) {
  const float plain = 1 / std::max(pixelRatio, 1.0F);
  ladder_ = {{{Quality::High, 1},
              {Quality::Medium, 1},
              {Quality::Medium, (1 + plain) / 2},
              {Quality::Medium, plain},
              {Quality::Low, plain},
              {Quality::Low, plain * 0.75F},
              {Quality::Low, plain * 0.6F}}};
}

double Governor::cost(int rung) const {
  constexpr std::array kTierCosts{0.55, 1.0, 2.0};
  const auto [quality, scale] = ladder_[rung];
  return kTierCosts[static_cast<size_t>(quality)] * scale * scale;
}

void Governor::observe(double frameSeconds) {
  if (skip_ > 0) {
    --skip_;
    return;
  }
  samples_[count_++] = frameSeconds;
  elapsed_ += frameSeconds;
  if (count_ < 3 || (elapsed_ < kWindowSeconds && count_ < std::ssize(samples_))) return;
  std::sort(samples_.begin(), samples_.begin() + count_);
  const double median = samples_[count_ / 2];
  count_ = 0;
  elapsed_ = 0;
  decide(median);
}

void Governor::decide(double interval) {
  const auto allowed = [&](int rung) { return std::max(display_ * kSlack, rung < kPlainRung ? 0 : kTolerable); };
  const bool atCap = interval > kCap / 1.1 && interval < kCap * 1.1;

  // Far less work in the same 1/30 s means a cap, not a slow GPU.
  if (left_ >= 0 && atCap && interval > 0.9 * leftInterval_ && rung_ >= kPlainRung) {
    display_ = interval;
    best_ = left_;
    move(left_);
  } else if (interval > allowed(rung_) && rung_ < worst_) {
    int next = rung_ + 1;
    while (next < worst_ && interval * cost(next) / cost(rung_) > allowed(next)) ++next;
    const int from = left_ >= 0 && interval > 0.9 * leftInterval_ ? left_ : rung_;
    best_ = rung_ + 1;
    move(next);
    left_ = from;
    leftInterval_ = interval;
  } else if (rung_ > best_ && interval * (rung_ > kPlainRung ? cost(rung_ - 1) / cost(rung_) : 1) <=
                                  std::max(allowed(rung_ - 1), rung_ > kPlainRung ? kTolerable : 0)) {
    move(rung_ - 1);
  } else {
    left_ = -1;
  }
}

void Governor::move(int rung) {
  rung_ = rung;
  left_ = -1;
  skip_ = 2;
}

}  // namespace squall::core
