#include "effects/lightning/arena.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "core/random.hpp"

namespace squall::effects::lightning {
namespace {

using Phase = core::Pointer::Phase;

constexpr float kFloorRadius = 130;
constexpr std::array kFirstSpots{glm::vec2{-58, 16}, glm::vec2{-40, -20}, glm::vec2{-13, 24}, glm::vec2{13, -16},
                                 glm::vec2{35, 14}};

// In the order of Form.
struct Framing {
  float casterHeight;  // Times `lift`.
  float lookAt;
  float distance;
  float pitch;
  float narrowest;  // The aspect under which the camera backs away.
};
constexpr std::array kFramings{Framing{1.9F, 17, 142, 0, 1.7F}, Framing{1, 56, 215, -16, 0.9F},
                               Framing{2.6F, 33, 135, -3, 1}, Framing{2.6F, 35, 118, -3, 0.8F}};

}  // namespace

void Arena::update(double time) {
  const core::Values& values = stage_.values;
  form_ = values.choice<Form>("form");
  aim();
  const float lift = values.real("lift");
  const float wander = values.real("wander");
  nodes_.resize(form_ >= Form::Coil ? 1 : values.integer("targets") + 1);
  for (int i = 0; i < std::ssize(nodes_); ++i) {
    core::Random random{i};
    const auto sway = [&] { return std::sin(time * random.uniform(0.35, 0.8) + i); };
    const glm::vec2 spot = home(i) + (i > 0 && wander > 0 ? wander * glm::vec2{sway(), sway()} : glm::vec2{0});
    nodes_[i] = {spot.x, lift * (i == 0 ? kFramings[static_cast<size_t>(form_)].casterHeight : 1), spot.y};
  }
  if (active_ >= std::ssize(nodes_)) active_ = -1;
}

void Arena::aim() {
  const core::Values& values = stage_.values;
  const Framing& framing = kFramings[static_cast<size_t>(form_)];
  // A tall picture looks along the chain, from higher up.
  const float tall = form_ == Form::Chain ? std::clamp(1.5F - stage_.aspect, 0.0F, 1.0F) : 0;
  const float fit = std::max(1.0F, framing.narrowest * (1 - 0.46F * tall) / stage_.aspect);
  const float distance = framing.distance * std::min(fit, 3.0F);
  const float lowest = glm::degrees(std::asin(std::clamp((6 - framing.lookAt) / distance, -1.0F, 0.0F)));
  pitch_ = std::max(values.real("pitch") + framing.pitch + 17 * tall, lowest);
  camera_ = {.target = {0, framing.lookAt, 0},
             .fieldOfView = 0.66F / values.real("zoom"),
             .aspect = stage_.aspect,
             .near = 2,
             .far = 4000};
  camera_.orbit(values.real("yaw") + 72 * tall, pitch_, distance);
}

glm::vec2 Arena::home(int node) const {
  const auto spots = stage_.values.list("spots");
  if (form_ >= Form::Coil) return {0, 0};
  if (2 * node < std::ssize(spots)) return {spots[2 * node], spots[2 * node + 1]};
  if (node < std::ssize(kFirstSpots)) return kFirstSpots[node];
  // The golden angle and the plastic ratio spread any number of targets evenly over a disc.
  const auto index = static_cast<float>(node);
  return 95 * std::sqrt(glm::fract(0.754878F * index)) * glm::vec2{std::cos(2.4F * index), std::sin(2.4F * index)};
}

glm::vec3 Arena::onPlane(glm::vec2 position, float height) const {
  const glm::vec3 ray = camera_.ray(position);
  const float farthest = glm::length(camera_.eye) + kFloorRadius;
  const float drop = height - camera_.eye.y;
  return camera_.eye + ray * (drop * ray.y > 0 ? std::min(drop / ray.y, farthest) : farthest);
}

glm::vec3 Arena::locate(glm::vec2 position) const {
  if (form_ != Form::Globe) return onPlane(position, 0);
  const glm::vec3 ray = camera_.ray(position);
  const float radius = kGlobeRadius * nodes_[0].y;
  const glm::vec3 miss = camera_.eye + ray * glm::dot(nodes_[0] - camera_.eye, ray) - nodes_[0];
  const float inside = radius * radius - glm::dot(miss, miss);
  return nodes_[0] + (inside > 0 ? miss - ray * std::sqrt(inside) : glm::normalize(miss) * radius);
}

glm::vec3 Arena::facing(glm::vec2 position) const {
  const glm::vec3 ray = camera_.ray(position);
  const glm::vec3 ahead = camera_.target - camera_.eye;
  return camera_.eye + ray * (glm::dot(ahead, ahead) / glm::dot(ray, ahead));
}

int Arena::pick(const core::Pointer& pointer) const {
  int nearest = -1;
  float least = pointer.touch ? 1.5F : 1;
  const glm::vec3 ray = camera_.ray(pointer.position);
  for (int i = firstShown(); i < std::ssize(nodes_) && form_ < Form::Coil; ++i) {
    for (const float share : {1.0F, 0.6F, 0.2F}) {
      const glm::vec3 toward = nodes_[i] * glm::vec3{1, share, 1} - camera_.eye;
      const float miss = glm::length(glm::cross(toward, ray)) / (0.3F * nodes_[i].y);
      if (miss >= least || glm::dot(toward, ray) < 0) continue;
      least = miss;
      nearest = i;
    }
  }
  return nearest;
}

std::vector<double> Arena::homes(int count) const {
  std::vector<double> spots(2 * count);
  for (int i = 0; i < 2 * count; ++i) spots[i] = home(i / 2)[i % 2];
  return spots;
}

void Arena::place(int node, glm::vec2 spot) {
  std::vector<double> spots = homes(std::max(node + 1, static_cast<int>(stage_.values.list("spots").size() / 2)));
  spot *= std::min(1.0F, kFloorRadius / (glm::length(spot) + 1e-3F));
  spots[2 * node] = spot.x;
  spots[2 * node + 1] = spot.y;
  stage_.values.setList("spots", spots);
}

void Arena::removeActive() {
  const int targets = stage_.values.integer("targets");
  if (active_ < 1 || active_ > targets || targets == 1) return;
  std::vector<double> spots = homes(targets + 1);
  spots.erase(spots.begin() + 2 * active_, spots.begin() + 2 * active_ + 2);
  stage_.values.setList("spots", spots);
  stage_.values.set("targets", targets - 1);
  active_ = -1;
  finger_.reset();
}

void Arena::drag(glm::vec2 position) {
  if (active_ < 0) {
    const glm::vec2 turn = grabbed_ + (position - pressed_) * glm::vec2{90 * stage_.aspect, 70};
    stage_.values.set("yaw", std::remainder(turn.x, 360));
    stage_.values.set("pitch", turn.y);
    return;
  }
  // The foot follows the pointer over the floor, which a low camera sees better than the plane of the tips.
  const glm::vec2 foot = camera_.project({grabbed_.x, 0, grabbed_.y});
  const glm::vec3 moved = onPlane(foot + position - pressed_, 0);
  place(active_, {moved.x, moved.z});
}

core::PointerResult Arena::pointer(const core::Pointer& pointer) {
  core::Values& values = stage_.values;
  if (!values.flag("stage")) return {.tap = pointer.isClick};  // There is nothing to drag.
  if (pointer.phase == Phase::Hover) active_ = pick(pointer);
  if (pointer.phase == Phase::Down && finger_ && finger_ != pointer.id) {
    finger_.reset();  // A second finger makes a pinch.
  } else if (pointer.phase == Phase::Down) {
    finger_ = pointer.id;
    active_ = pick(pointer);
    pressed_ = pointer.position;
    grabbed_ = active_ >= 0 ? home(active_) : glm::vec2{values.real("yaw"), values.real("pitch")};
  }
  if (pointer.phase == Phase::Move && finger_ == pointer.id) drag(pointer.position);
  if (pointer.phase == Phase::Up || pointer.phase == Phase::Cancel) finger_.reset();

  const bool onTarget = active_ >= 0;
  if (pointer.isDouble && onTarget) {
    removeActive();
  } else if (pointer.isDouble && form_ < Form::Coil && std::ssize(nodes_) <= kMaxTargets) {
    const glm::vec3 spot = onPlane(pointer.position, 0);
    place(static_cast<int>(nodes_.size()), {spot.x, spot.z});
    values.set("targets", static_cast<double>(nodes_.size()));
  }
  if (pointer.touch && !finger_) active_ = -1;
  const core::Cursor hold = finger_ ? core::Cursor::Grabbing : core::Cursor::Grab;
  return {.tap = pointer.isClick && !pointer.isDouble, .cursor = onTarget ? hold : core::Cursor::Pointer};
}

void Arena::zoom(double factor) { stage_.values.set("zoom", stage_.values.number("zoom") * factor); }

}  // namespace squall::effects::lightning
