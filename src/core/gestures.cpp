#include "core/gestures.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace squall::core {
namespace {

constexpr float kMouseSlop = 5;  // CSS pixels.
constexpr float kTouchSlop = 12;
constexpr double kDoubleClickSeconds = 0.5;  // From a release to the next press. The default of Windows and macOS.

}  // namespace

bool Gestures::anyDown() const {
  return std::ranges::any_of(contacts_, [](const auto& contact) { return contact.has_value(); });
}

double Gestures::observe(Pointer& pointer, glm::vec2 size, double time) {
  const glm::vec2 at = pointer.position * size;
  auto own = std::ranges::find_if(contacts_, [&](const auto& each) { return each && each->id == pointer.id; });
  if (pointer.phase == Pointer::Phase::Down) {
    if (own == contacts_.end()) own = std::ranges::find_if(contacts_, [](const auto& each) { return !each; });
    if (own != contacts_.end()) *own = Contact{.id = pointer.id, .start = at, .latest = at, .pressed = time};
  }
  if (own == contacts_.end()) return 1;

  std::optional<Contact>& contact = *own;
  if (!contact) return 1;
  const float slop = pointer.touch ? kTouchSlop : kMouseSlop;
  double zoom = 1;
  for (auto& other : contacts_) {
    if (!other || other->id == pointer.id) continue;
    other->strayed = contact->strayed = true;
    zoom = (glm::distance(at, other->latest) + slop) / (glm::distance(contact->latest, other->latest) + slop);
  }
  contact->latest = at;
  contact->strayed = contact->strayed || glm::distance(at, contact->start) > slop;

  if (pointer.phase == Pointer::Phase::Up && !contact->strayed) {
    pointer.isClick = true;
    pointer.isDouble =
        contact->pressed - lastClickTime_ < kDoubleClickSeconds && glm::distance(at, lastClick_) < 2 * slop;
    lastClick_ = at;
    lastClickTime_ = pointer.isDouble ? -1 : time;
  }
  if (pointer.phase == Pointer::Phase::Up || pointer.phase == Pointer::Phase::Cancel) contact.reset();
  return zoom;
}

}  // namespace squall::core
