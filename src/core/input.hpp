#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

namespace squall::core {

struct Pointer {
  enum class Phase : std::uint8_t { Down, Move, Up, Cancel, Hover };

  Phase phase = Phase::Hover;
  int id = 0;             // Tells fingers apart.
  glm::vec2 position{};   // 0 to 1 from the picture's top left; a drag can leave that range.
  bool touch = false;     // A finger, which needs larger handles than a mouse.
  bool stirs = false;     // On Hover: the page wants a passing pointer to disturb the water.
  bool isClick = false;   // On Up: the pointer stayed within a few pixels of where it went down.
  bool isDouble = false;  // On Up: the second of two quick clicks in one place.
};

enum class Cursor : std::uint8_t { Default, Pointer, Grab, Grabbing, ResizeX, ResizeY, Text };

// How hard a tap hits, in multiples of a plain click.
struct Force {
  static constexpr double kLeast = 0.01;
  static constexpr double kMost = 10;

  double size = 1;
  double strength = 1;
};

struct PointerResult {
  bool tap = false;  // Record a tap at the pointer.
  Cursor cursor = Cursor::Default;
  std::optional<glm::dvec2> stroke;  // Record a stroke at this place.
  Force force;                       // Of the tap.
};

// Arrows and WASD give the first four; E and Q the next two.
enum class Key : std::uint8_t { Left, Right, Forward, Back, Rise, Sink, Delete };

// A click on the scene's timeline. `place` is in the effect's own coordinates, to three decimals, so it means the
// same at any canvas size.
struct Tap {
  // A requested strike is a run of Waypoints and then a Strike, its last point. Their places are percentages of the
  // picture from its top left. An Unaimed strike has no points.
  enum class Kind : std::uint8_t { Click, Waypoint, Strike, Unaimed };

  double time = 0;
  glm::dvec3 place{};
  double shape = 0;  // Width over height of the picture in which it was made; 0 if unknown.
  Force force;
  Kind kind = Kind::Click;
};

// One report of a pointer that is dragged through the scene. `place` is in the effect's own coordinates.
struct Stroke {
  static constexpr int kEveryFinger = -1;
  static constexpr int kHovering = 0x10000;  // A pointer that only passes over. It never reports going down or up.

  double time = 0;
  Pointer::Phase phase = Pointer::Phase::Move;
  int finger = 0;
  glm::dvec2 place{};
};

}  // namespace squall::core
