#include "core/history.hpp"

namespace squall::core {

void History::record(Scene& scene, unsigned gesture) {
  constexpr size_t kMaxSteps = 200;
  std::string link = scene.link(Scope::Settings);
  if (!steps_.empty() && link == steps_[current_]) return;
  const bool first = steps_.empty();
  if (!first) steps_.resize(open_ && gesture == gesture_ ? current_ : current_ + 1);
  if (steps_.size() == kMaxSteps) steps_.erase(steps_.begin());
  current_ = steps_.size();
  steps_.push_back(std::move(link));
  gesture_ = gesture;
  open_ = !first;
}

bool History::canStep(int direction) const { return direction < 0 ? current_ > 0 : current_ + 1 < steps_.size(); }

bool History::step(Scene& scene, int direction) {
  if (!canStep(direction)) return false;
  current_ += direction;
  open_ = false;
  scene.restore(steps_[current_]);
  return true;
}

}  // namespace squall::core
