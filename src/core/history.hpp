#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene.hpp"

namespace squall::core {

// Undo and redo of every effect's settings, and of whatever threw a moment away.
class History {
 public:
  // Notes a change, if there was one, as a step. Changes in a row that name one `gesture` make one step.
  void record(Scene& scene, std::string_view gesture = {});
  // Notes what an edit or a held key went on to change, as part of the step that it began.
  void amend(Scene& scene) { note(scene, open_); }
  // The next change is a new step, whatever its gesture.
  void endGesture() { open_ = false; }

  // -1 undoes and +1 redoes. False when there is no such step.
  bool step(Scene& scene, int direction);
  [[nodiscard]] bool canStep(int direction) const;

  // A line of text for each step, each after a line break.
  [[nodiscard]] std::string save() const;
  void load(std::span<const std::string_view> lines);

 private:
  struct Step {
    std::string settings;
    // For a step that threw a moment away: the scene on whichever side of the step is not the present one.
    std::string otherSide;
  };

  bool note(Scene& scene, bool merge);

  std::vector<Step> steps_;
  size_t current_ = 0;
  std::string gesture_;
  bool open_ = false;  // The current step may still grow.
};

}  // namespace squall::core
