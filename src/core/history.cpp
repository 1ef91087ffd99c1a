#include "core/history.hpp"

#include "core/text.hpp"

namespace squall::core {

void History::record(Scene& scene, std::string_view gesture) {
  if (note(scene, open_ && !gesture.empty() && gesture == gesture_)) gesture_ = gesture;
}

bool History::note(Scene& scene, bool merge) {
  constexpr size_t kMaxSteps = 200;
  Step step{scene.save(Scope::Settings), scene.takeDiscarded()};
  const bool first = steps_.empty();
  if (!first && step.otherSide.empty() && step.settings == steps_[current_].settings) return false;
  if (merge && step.otherSide.empty()) {
    steps_[current_].settings = std::move(step.settings);
    return true;
  }
  if (!first) steps_.resize(current_ + 1);
  if (steps_.size() == kMaxSteps) steps_.erase(steps_.begin());
  current_ = steps_.size();
  steps_.push_back(std::move(step));
  gesture_.clear();
  open_ = !first;
  return true;
}

bool History::canStep(int direction) const { return direction < 0 ? current_ > 0 : current_ + 1 < steps_.size(); }

bool History::step(Scene& scene, int direction) {
  if (!canStep(direction)) return false;
  std::string& otherSide = steps_[direction < 0 ? current_ : current_ + 1].otherSide;
  current_ += direction;
  open_ = false;
  if (!otherSide.empty()) {
    const Values player = scene.values();
    scene.load(std::exchange(otherSide, scene.save(Scope::Moment)), Scope::Moment);
    for (const std::string_view key : {"paused", "ui"}) scene.values().copy(key, player);
  }
  scene.load(steps_[current_].settings, Scope::Settings);
  return true;
}

// A mark that is "*" for the current step, the settings, a tab and the other side.
std::string History::save() const {
  std::string text;
  for (size_t i = 0; i < steps_.size(); ++i) {
    text += concat({i == current_ ? "\n*" : "\n-", steps_[i].settings, "\t", steps_[i].otherSide});
  }
  return text;
}

void History::load(std::span<const std::string_view> lines) {
  *this = {};
  for (const std::string_view line : lines) {
    const size_t tab = line.find('\t', 1);
    if (tab == std::string_view::npos) continue;
    if (line.starts_with('*')) current_ = steps_.size();
    steps_.push_back({std::string{line.substr(1, tab - 1)}, std::string{line.substr(tab + 1)}});
  }
}

}  // namespace squall::core
