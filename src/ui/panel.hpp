#pragma once

#include <array>
#include <string>

#include "core/history.hpp"
#include "core/scene.hpp"
#include "ui/controls.hpp"

namespace squall::ui {

// The tuning panel, generic over the current effect's table.
class Panel {
 public:
  void noteFrame(float seconds);
  // Between ImGui::NewFrame() and ImGui::Render(). `status` says what is being drawn, and on a second line why.
  void build(core::Scene& scene, core::History& history, const std::string& status);
  // Those that the last build() left in view, from the top down.
  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }

 private:
  void groups(core::Scene& scene);
  void frameGraph(const std::string& status) const;

  std::array<float, 120> frameMs_{};
  size_t frames_ = 0;
  std::vector<Field> fields_;
  int presses_ = 0;
};

}  // namespace squall::ui
