#include "effects/water/pool.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

namespace squall::effects::water {
namespace {

// In shares of the picture.
constexpr float kSmallest = 0.08F;
constexpr float kSnap = 0.025F;  // An edge this near the picture's goes to it, so a slipped click leaves no sliver.

float snap(float edge) { return std::abs(edge) < kSnap ? 0 : std::abs(edge - 1) < kSnap ? 1 : edge; }

}  // namespace

Pool Pool::from(const core::Values& values) {
  const glm::vec2 high{values.real("right"), values.real("level")};
  return {glm::min(glm::vec2{values.real("left"), values.real("bottom")}, high - kSmallest), high};
}

PoolDrag::Grip PoolDrag::gripAt(const Pool& pool, glm::vec2 point, glm::vec2 reach) {
  if (point != glm::clamp(point, pool.low - reach, pool.high + reach)) return {};
  Grip grip;
  for (int axis = 0; axis < 2; ++axis) {
    grip.high[axis] = point[axis] > std::min(pool.high[axis], 1.0F) - reach[axis];
    grip.low[axis] = !grip.high[axis] && point[axis] < std::max(pool.low[axis], 0.0F) + reach[axis];
  }
  return glm::any(grip.low) || glm::any(grip.high) ? grip : Grip{glm::bvec2{true}, glm::bvec2{true}};
}

core::Cursor PoolDrag::cursor(const Grip& grip) const {
  if (grip.low.x && grip.high.x) return held_ && moved_ ? core::Cursor::Grabbing : core::Cursor::Grab;
  if (grip.low.y || grip.high.y) return core::Cursor::ResizeY;
  return grip.low.x || grip.high.x ? core::Cursor::ResizeX : core::Cursor::Pointer;
}

core::Cursor PoolDrag::observe(const core::Pointer& pointer, core::Values& values, float aspect) {
  using Phase = core::Pointer::Phase;
  const glm::vec2 point{pointer.position.x, 1 - pointer.position.y};
  const glm::vec2 reach = (pointer.touch ? 0.045F : 0.022F) / glm::vec2{aspect, 1};
  if (pointer.phase == Phase::Down && (!held_ || pointer.id == id_)) {
    held_ = true;
    moved_ = false;
    id_ = pointer.id;
    origin_ = point;
    start_ = Pool::from(values);
    grip_ = gripAt(start_, point, reach);
  }
  if (held_ && pointer.id == id_) {
    held_ = pointer.phase == Phase::Down || pointer.phase == Phase::Move;
    moved_ = moved_ || glm::length((point - origin_) / reach) > 0.5F;
    if (held_ && moved_) move(point - origin_, values);
  }
  return cursor(held_ ? grip_ : gripAt(Pool::from(values), point, reach));
}

void PoolDrag::move(glm::vec2 by, core::Values& values) const {
  Pool pool = start_;
  for (int axis = 0; axis < 2; ++axis) {
    const float low = std::max(start_.low[axis], -1.0F);
    const float high = start_.high[axis];
    const bool whole = grip_.low[axis] && grip_.high[axis];
    if (whole) {
      // Some of it must stay in the picture, and the level cannot pass the top.
      const float most = axis == 0 ? 1 - kSmallest - low : 1 - high;
      const float shift = std::min(std::max(by[axis], kSmallest - high), most);
      pool.low[axis] = snap(low + shift);
      pool.high[axis] = snap(high + shift);
    } else if (grip_.low[axis]) {
      pool.low[axis] = snap(std::min(std::max(low, 0.0F) + by[axis], high - kSmallest));
    } else if (grip_.high[axis]) {
      pool.high[axis] = snap(std::max(std::min(high, 1.0F) + by[axis], std::max(low, 0.0F) + kSmallest));
    }
  }
  if (!glm::any(grip_.low) && !glm::any(grip_.high)) return;
  values.set("left", pool.low.x);
  values.set("bottom", pool.low.y);
  values.set("right", pool.high.x);
  values.set("level", pool.high.y);
}

}  // namespace squall::effects::water
