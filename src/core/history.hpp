#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scene.hpp"

namespace squall::core {

// Undo and redo of a scene's settings, each step kept as a link.
class History {
 public:
  // Notes the scene's settings if they changed. Changes in a row with one `gesture` make one step.
  void record(Scene& scene, unsigned gesture);
  // -1 undoes and +1 redoes. False when there is no such step.
  bool step(Scene& scene, int direction);
  [[nodiscard]] bool canStep(int direction) const;

 private:
  std::vector<std::string> steps_;
  size_t current_ = 0;
  unsigned gesture_ = 0;
  bool open_ = false;  // The current step may still grow.
};

}  // namespace squall::core
