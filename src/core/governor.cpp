#include "core/governor.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <type_traits>
#include <utility>

namespace squall::core {
namespace {

static_assert(std::is_trivially_copyable_v<Governor>);

constexpr int kPlainRung = 3;  // Medium, at one pixel for each CSS pixel.
// Intervals that count as holding the frame rate. A faster display is not chased at the picture's expense.
constexpr double kSmooth = 1.0 / 54;
constexpr double kSteady = 1.0 / 47;     // With no frame missed: a 48 or 50 Hz display.
constexpr double kTolerable = 1.0 / 24;  // Going below the plain rung blurs the picture, so it takes a slower frame.
constexpr double kSlack = 1.12;          // Intervals within this ratio are alike.
// Displays hide a gain of up to a half, so a descent that shows none goes on to this share of the cost.
constexpr double kFairTrial = 0.42;

// Seconds.
constexpr double kWindow = 0.25;
constexpr double kProbation = 3;
constexpr double kProven = 20;  // A rung that held this long was not too dear; something else has happened.
constexpr double kFirstRetry = 6;
constexpr double kFirstTrust = 120;
constexpr double kBackOff = 5;  // Multiplies both, each time that they turn out too short.

}  // namespace

Governor::Setting Governor::settingOf(int rung, float pixelRatio) {
  const float plain = 1 / std::max(pixelRatio, 1.0F);
  return std::array<Setting, kRungs>{{{Quality::High, 1},
                                      {Quality::Medium, 1},
                                      {Quality::Medium, (1 + plain) / 2},
                                      {Quality::Medium, plain},
                                      {Quality::Low, plain},
                                      {Quality::Low, plain * 0.75F},
                                      {Quality::Low, plain * 0.6F}}}[rung];
}

double Governor::cost(int rung) const {
  constexpr std::array kTierCosts{0.35, 1.0, 2.3};  // Roughly, by the estimates in docs/performance.md.
  const auto [quality, scale] = settingOf(rung, pixelRatio_);
  return kTierCosts[std::to_underlying(quality)] * scale * scale;
}

// On a plain screen several rungs are the same.
int Governor::above(int rung) const {
  int next = std::max(rung - 1, 0);
  while (next > 0 && cost(next) == cost(rung)) --next;
  return next;
}

bool Governor::holds(int rung, double interval, bool steady) const {
  const double wanted = cost(rung) > cost(kPlainRung) ? (steady ? kSteady : kSmooth) : kTolerable;
  return interval <= std::max(wanted, pace_ * kSlack);
}

Governor::Limit Governor::limit() const {
  if (descentFrom_ >= 0 || now_ < 0) return Limit::Measuring;
  if (rung_ > 0 && failures_[above(rung_)] > 0) return Limit::Graphics;
  if (pace_ > 0) return Limit::DisplayOrProcessor;
  return rung_ == 0 ? Limit::None : Limit::Measuring;
}

void Governor::rethink() {
  failures_ = {};
  if (descentFrom_ >= 0) rung_ = std::exchange(descentFrom_, -1);
  move(rung_);
}

void Governor::move(int rung) {
  rung_ = rung;
  onRung_ = elapsed_ = count_ = 0;
  climbedFrom_ = -1;
  skip_ = 1;
}

Governor::Window Governor::closeWindow() {
  const auto all = std::span{samples_}.first(std::exchange(count_, 0));
  const auto kept = all.first(all.size() - (all.size() + 5) / 6);  // A hitch says nothing about the load.
  std::ranges::partial_sort(all, kept.end());
  double sum = 0;
  for (const double sample : kept) sum += sample;
  return {sum / static_cast<double>(kept.size()), kept.back() < 1.25 * kept.front()};
}

void Governor::observe(double now, double seconds, float pixelRatio) {
  if (std::exchange(now_, now) == now) return;
  pixelRatio_ = pixelRatio;
  if (skip_ > 0) {
    --skip_;
    return;
  }
  samples_[count_++] = seconds;
  elapsed_ += seconds;
  if (count_ < 2 || (elapsed_ < kWindow && count_ < std::ssize(samples_))) return;
  const Window window = closeWindow();
  const double lasted = std::exchange(elapsed_, 0);

  paceLeft_ -= lasted;
  if (window.interval * kSlack < pace_) pace_ = paceTrust_ = 0;  // The device has become quicker.
  if (paceLeft_ < 0) pace_ = 0;
  const bool slow = !holds(rung_, window.interval, window.steady);
  const bool persists = std::exchange(wasSlow_, slow);
  if (descentFrom_ >= 0) return judgeDescent(window);
  if (!slow) {
    onRung_ += lasted;
    return climb(window);
  }
  if (climbedFrom_ >= 0) {
    ++failures_[rung_];
    move(climbedFrom_);
    wasSlow_ = false;
  } else if (persists) {
    descentFrom_ = rung_;
    descentInterval_ = window.interval;
    if (onRung_ > kProven) std::ranges::fill(std::span{failures_}.subspan(rung_), 0);
    descend(window.interval);
  }
}

// To the first rung that would hold the frame rate if the GPU is what limits it, but no further than a fair trial until
// that is known.
void Governor::descend(double interval) {
  int next = rung_;
  while (next + 1 < kRungs && (cost(next) == cost(rung_) || (!holds(next, interval * cost(next) / cost(rung_)) &&
                                                             cost(next) > kFairTrial * cost(descentFrom_)))) {
    ++next;
  }
  if (next == rung_) descentFrom_ = -1;
  move(next);
}

void Governor::judgeDescent(Window window) {
  const bool helped = window.interval * kSlack < descentInterval_;
  if (helped) {
    for (int rung = descentFrom_; rung < rung_; ++rung) failures_[rung] += cost(rung) > cost(rung_) ? 1 : 0;
    descentFrom_ = rung_;
    descentInterval_ = window.interval;
  }
  if (helped && holds(rung_, window.interval, window.steady)) {
    descentFrom_ = -1;
  } else if (helped || (cost(rung_) > kFairTrial * cost(descentFrom_) && rung_ + 1 < kRungs)) {
    descend(window.interval);
  } else {
    acceptPace(descentInterval_);
    move(std::exchange(descentFrom_, -1));
    wasSlow_ = false;
  }
}

void Governor::acceptPace(double interval) {
  pace_ = interval;
  paceLeft_ = paceTrust_ = paceTrust_ == 0 ? kFirstTrust : paceTrust_ * kBackOff;
}

void Governor::climb(Window window) {
  if (onRung_ > kProbation) climbedFrom_ = -1;
  const int next = above(rung_);
  const double failures = failures_[next];
  const double wait = failures == 0 ? kFirstWait : kFirstRetry * std::pow(kBackOff, failures - 1);
  // A frame that is slower than the display says how busy the GPU is, and so whether a step up could hold.
  const bool measured = window.interval > std::max(kSteady, pace_ * kSlack) && !window.steady;
  const double expected = window.interval * (measured ? cost(next) / cost(rung_) : 1);
  if (next == rung_ || onRung_ < wait) return;
  if (!holds(next, expected, window.steady)) {
    if (!window.steady || failures > 0 || window.interval * kSlack > kTolerable) return;
    acceptPace(window.interval);  // It may be the display's, which only a step up can show.
  }
  const int from = rung_;
  move(next);
  climbedFrom_ = from;
}

}  // namespace squall::core
