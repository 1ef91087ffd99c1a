#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/input.hpp"
#include "core/param.hpp"
#include "core/values.hpp"

namespace squall::core {

enum class Quality : std::uint8_t { Low, Medium, High };

// What an effect is shown in. The scene keeps it current.
struct Stage {
  Values& values;
  float aspect = 16.0F / 9;  // Width over height of the picture being drawn. Only the framing may follow it.
  float shape = 16.0F / 9;   // The same of the picture on screen, which an export leaves alone.
  Quality quality = Quality::Medium;
  // An effect that cannot carry its state over a change sets this in advance(), and is restarted and replayed.
  bool replay = false;
};

// Receives the measurements that an effect shows beside its controls.
class Readout {
 public:
  virtual ~Readout() = default;
  virtual void figure(std::string_view label, double value, int decimals, std::string_view unit) = 0;
  virtual void plot(std::string_view label, std::span<const float> samples) = 0;
};

using Polyline = std::vector<glm::vec3>;

// One line of a bolt.
struct Channel {
  Polyline points;
  std::vector<float> widths;  // Of the core at each point, in the points' units.
  std::vector<float> brightness;
  bool trunk = true;
  glm::dvec3 times{0};  // On the scene's clock: when its bolt's leader sets out, when it strikes, and when it is gone.
};

// An effect's simulation. It owns all lasting state and no GL; a renderer is a disposable view of it.
//
// The scene reaches any moment t by restart(t - memory()), then advance() and tap() in time order. The state at t
// must not depend on how that stretch was cut into advance() calls.
class Effect {
 public:
  virtual ~Effect() = default;

  // Seconds of the past that still shape the present, at the current values.
  [[nodiscard]] virtual double memory() const = 0;
  // Forgets everything, and reads the Role::Moment values anew. `time` is negative when the moment to reach is less
  // than memory() after zero.
  virtual void restart(double time) = 0;
  // Goes forward by at most a quarter of a second. It is where to notice changed values, aspect or quality, and is
  // often called with an unchanged time (to within a microsecond), which must then be cheap.
  virtual void advance(double time) = 0;

  // The place under a point of the picture (0 to 1 from the top left), if a tap there does anything.
  [[nodiscard]] virtual std::optional<glm::dvec3> locate(glm::vec2 position) const = 0;
  // Follows advance(tap.time). A link can hold any place within ±1e7.
  virtual void tap(const Tap& tap) = 0;
  // Whether tap() takes the other kinds than Click.
  [[nodiscard]] virtual bool takesStrikes() const { return false; }
  // Where a tap that was made in a picture of another shape lands, so that it shows in this one.
  [[nodiscard]] virtual glm::dvec3 inView(glm::dvec3 place) const { return place; }
  // Follows advance(stroke.time).
  virtual void stroke(const Stroke& /*stroke*/) {}

  virtual PointerResult pointer(const Pointer& pointer) = 0;
  virtual void key(Key /*key*/, bool /*down*/) {}
  // The list among the Role::Moment values that the Delete key empties, if any.
  [[nodiscard]] virtual std::string_view litter() const { return {}; }
  // A wheel or pinch; above one is closer.
  virtual void zoom(double /*factor*/) {}

  // False once the picture has stopped changing: nothing is drawn until it is true again.
  [[nodiscard]] virtual bool moving() const { return true; }

  // Writes the Role::Moment values that bring this state back at this time: for a link, and before a replay.
  virtual void capture(Values& /*link*/) const {}
  virtual void report(Readout& /*readout*/) const {}

  // Metres, for effects that have a surface.
  [[nodiscard]] virtual std::optional<double> heightAt(glm::dvec2 /*place*/) const { return std::nullopt; }
  // Trunks first.
  [[nodiscard]] virtual std::vector<Channel> channels() const { return {}; }
  [[nodiscard]] std::vector<Polyline> bolts() const {
    std::vector<Polyline> lines;
    for (Channel& channel : channels()) lines.push_back(std::move(channel.points));
    return lines;
  }
};

struct EffectInfo {
  std::string_view name;   // The value of `fx`.
  std::string_view label;  // For people.
  std::string_view hint;   // One short line on what to do, shown until the first click.
  // One table has the choice `view`, whose first option is `final`. A later row replaces an earlier one's key.
  std::span<const std::span<const Param>> tables;
  std::span<const Preset> presets;
  bool takesPicture = false;  // Shows the user's picture when there is one.
  std::unique_ptr<Effect> (*create)(Stage& stage) = nullptr;
};

using Registry = std::span<const EffectInfo* const>;

}  // namespace squall::core
