#pragma once

#include <glm/vec2.hpp>

#include "core/input.hpp"
#include "core/values.hpp"

namespace squall::effects::water {

// The water's rectangle, in shares of the picture from its bottom left. It may reach past the picture.
struct Pool {
  static Pool from(const core::Values& values);

  glm::vec2 low{0};
  glm::vec2 high{1};
};

// Moves the pool by its body and resizes it by its edges.
class PoolDrag {
 public:
  core::Cursor observe(const core::Pointer& pointer, core::Values& values, float aspect);

 private:
  // The edges that a point would move: all four, from inside.
  struct Grip {
    glm::bvec2 low{false};
    glm::bvec2 high{false};
  };

  static Grip gripAt(const Pool& pool, glm::vec2 point, glm::vec2 reach);
  [[nodiscard]] core::Cursor cursor(const Grip& grip) const;
  void move(glm::vec2 by, core::Values& values) const;

  bool held_ = false;
  bool moved_ = false;
  int id_ = 0;
  Grip grip_;
  Pool start_;
  glm::vec2 origin_{0};
};

}  // namespace squall::effects::water
