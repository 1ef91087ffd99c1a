#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace squall::core {

enum class Type : std::uint8_t { Number, Boolean, Choice, Color, List };

enum class Role : std::uint8_t {
  Setting,  // Has a control, and travels in every link.
  Pose,     // Moved by dragging in the picture (camera, targets). No control; travels in every link.
  Moment,   // Changes as time runs. No control; travels only in a link to "this moment".
};

enum class Affects : std::uint8_t {
  Picture,     // Read afresh each frame.
  Simulation,  // Shapes what the effect remembers: a paused scene is replayed after a change.
};

// Words for people. The modules that show none compile their tables without them.
struct Prose : std::string_view {
  Prose() = default;
#ifdef SQUALL_NO_PROSE
  consteval Prose(const char* /*text*/) {}
#else
  consteval Prose(const char* text) : std::string_view{text} {}
#endif
};

// One row of an effect's table. It drives the overlay, links, the JS API, HTML controls, typings and the reference.
struct Param {
  std::string_view key;
  Prose label;
  std::string_view group;
  Type type = Type::Number;
  std::string_view unit;
  double min = 0;
  double max = 1;
  double step = 0.01;        // Every write is rounded to this, so a link holds exactly what its author saw.
  double initial = 0;        // 0 or 1 for a boolean, an index for a choice, 0xRRGGBB for a colour. Lists start empty.
  std::string_view options;  // A choice's names, separated by spaces.
  Prose labels;              // The same for people, separated by "|", where the names would mean nothing to them.
  bool logarithmic = false;
  int arity = 1;     // Numbers in each item of a list; min, max and step apply to each.
  int capacity = 0;  // Most items in a list.
  Role role = Role::Setting;
  Affects affects = Affects::Picture;
  std::string_view when;  // Values without which this one does nothing, such as "model=history" or "boat=1&island=1".
  Prose help;

  [[nodiscard]] std::vector<std::string_view> choices() const;
  [[nodiscard]] std::vector<std::string_view> choiceLabels() const;
  // Digits after the point that `step` needs.
  [[nodiscard]] int decimals() const;
  [[nodiscard]] double clamp(double value) const;
  [[nodiscard]] double round(double value) const;
  // A slider's position, 0 to 1, and back. A logarithmic range may start at zero, or reach to both sides of it.
  // knee() is how far from there the slider stays about linear.
  [[nodiscard]] double knee() const;
  [[nodiscard]] double share(double value) const;
  [[nodiscard]] double fromShare(double share) const;
};

// Values that differ from the defaults, written as in a link.
struct Preset {
  std::string_view name;
  Prose label;
  std::string_view values;
};

}  // namespace squall::core
