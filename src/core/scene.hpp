#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/effect.hpp"
#include "core/link.hpp"
#include "core/timeline.hpp"

namespace squall::core {

enum class Scope : std::uint8_t {
  Settings,  // Values, camera and dragged objects.
  Moment,    // Also the time, recent taps and whatever moves by itself.
};

using Warnings = std::vector<std::string>;

// Everything that a link describes: the chosen effect, its values and its timeline. Holds no GL.
class Scene {
 public:
  explicit Scene(Registry registry);

  // Replaces the whole scene.
  Warnings open(std::string_view link);
  // Changes some values: `fx` first, then `preset`, then the rest in order. Each effect keeps its own values.
  Warnings apply(std::span<const Entry> entries) { return apply(entries, current_); }
  // Takes a link's effect and settings, and keeps the clock, the other effects' values, and the quality unless the link
  // names one. With `clear` the taps, the boat's course and what was dropped are forgotten.
  Warnings restore(std::string_view link, bool clear = false);
  // Moves from the link that was last given to another. Its settings are taken, while the clock and the waves go on.
  // One that names another effect or any part of a moment has to be opened instead: nothing is changed or returned.
  [[nodiscard]] std::optional<Warnings> rewrite(std::string_view link, std::string_view before);
  // "v=1&...&end", for sharing: it never hides the controls. Past `maxLength` the oldest taps are left out, then the
  // moment's other lists.
  [[nodiscard]] std::string link(Scope scope, size_t maxLength = 1800);

  // Every effect's state in that scope, as one line of text. Unlike a link it leaves nothing out and needs no replay.
  [[nodiscard]] std::string save(Scope scope) const;
  // Takes back what save() gave. With `background` the effect that is showing stays as it is.
  void load(std::string_view saved, Scope scope, bool background = false);
  // The scene as saved just before a preset, a reset or Delete threw its moment away. Empty if none has since the last
  // call.
  [[nodiscard]] std::string takeDiscarded() { return std::exchange(discarded_, {}); }
  // Counts the times that a moment was thrown away.
  [[nodiscard]] std::uint32_t freshStarts() const { return freshStarts_; }

  [[nodiscard]] Registry registry() const { return registry_; }
  [[nodiscard]] const EffectInfo& info() const { return *registry_[current_]; }
  [[nodiscard]] Values& values() { return values_[current_]; }
  [[nodiscard]] const Values& values() const { return values_[current_]; }
  // Whether the parameter's `when` holds.
  [[nodiscard]] bool isActive(const Param& param) const;

  // The effect, brought up to now.
  Effect& effect();
  // Does a slice of any pending replay, so that a long one can be spread over frames. True once nothing is pending.
  bool catchUp();
  // The effect as the last catchUp() left it.
  [[nodiscard]] const Effect& effectSoFar() const { return *effect_; }
  // Changes when the effect object is replaced.
  [[nodiscard]] std::uint32_t generation() const { return generation_; }

  // The shape of the picture on screen.
  void setAspect(float aspect) { aspect_ = shape_ = aspect; }
  // Frames the same moment for a picture of another shape, until the next setAspect(). The simulation does not notice.
  void reframe(float aspect);
  // The tier that quality=auto stands for.
  void setAutoQuality(Quality quality) { autoQuality_ = quality; }
  [[nodiscard]] bool isAutoQuality() const { return values().integer("quality") == 0; }
  [[nodiscard]] Quality quality() const;

  [[nodiscard]] bool paused() const { return values().flag("paused"); }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  void tick(double seconds);
  // Runs the clock on even while paused.
  void step(double seconds);
  void seek(double time);

  // At 0 to 1 from the picture's top left.
  void tap(glm::vec2 position, Force force = {});
  // A bolt through points of the picture. An effect whose bolts fall from its own sky strikes at the last.
  Warnings strike(std::span<const glm::vec2> points);
  Cursor pointer(const Pointer& pointer);
  void key(Key key, bool down);

 private:
  Warnings apply(std::span<const Entry> entries, size_t effect);
  void select(size_t index);
  void createEffect();
  void capture(Values& moment) const;
  void enterMoment();
  void discard();
  void clearMoment(double time);
  void applyPreset(std::string_view name, Warnings& warnings);
  void applyEntry(const Entry& entry, Warnings& warnings);
  void noticeChanges();

  Registry registry_;
  std::vector<Values> values_;
  size_t current_ = 0;
  std::optional<Stage> stage_;
  std::unique_ptr<Effect> effect_;
  Timeline timeline_;
  float aspect_ = 16.0F / 9;
  float shape_ = 16.0F / 9;
  std::string discarded_;
  std::uint32_t freshStarts_ = 0;
  Quality autoQuality_ = Quality::Medium;
  std::uint32_t generation_ = 0;
  std::uint32_t simulated_ = 0;  // The values' simulation revision that the effect has seen.
  int seed_ = 0;
  // While true, the effect owns the moment's lists. Otherwise the values do, and the effect is being rebuilt from them.
  bool live_ = false;
};

}  // namespace squall::core
