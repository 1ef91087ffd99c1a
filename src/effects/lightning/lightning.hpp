#pragma once

#include "core/effect.hpp"
#include "effects/lightning/arena.hpp"
#include "sim/flash_limiter.hpp"
#include "sim/strike.hpp"

namespace squall::effects::lightning {

extern const core::EffectInfo kInfo;

enum class View : std::uint8_t { Final, Levels };

// Segments in all the bolts of one frame, whatever the values.
inline constexpr int kSegmentCap = 12000;

// Schedules strikes on a clock and at clicks. Their shapes are made afresh from seeds whenever they are asked for.
class Lightning final : public core::Effect {
 public:
  explicit Lightning(core::Stage& stage) : stage_{stage}, arena_{stage} {}

  [[nodiscard]] double memory() const override { return 5; }
  void restart(double time) override;
  void advance(double time) override;
  [[nodiscard]] std::optional<glm::dvec3> locate(glm::vec2 position) const override { return arena_.locate(position); }
  void tap(const core::Tap& tap) override;
  [[nodiscard]] bool takesStrikes() const override { return true; }
  [[nodiscard]] glm::dvec3 inView(glm::dvec3 place) const override;
  core::PointerResult pointer(const core::Pointer& pointer) override { return arena_.pointer(pointer); }
  void key(core::Key key, bool down) override;
  void zoom(double factor) override { arena_.zoom(factor); }
  [[nodiscard]] bool moving() const override;
  void report(core::Readout& readout) const override;
  [[nodiscard]] std::vector<core::Channel> channels() const override;

  // From now on the places of a requested strike are in the caller's own space, and its width follows its length.
  void strikeInSpace() { inSpace_ = true; }

  // Replaces `strands` with what is alight now. A requested strike is as thick in a picture of any height, which is
  // given in CSS pixels.
  void build(sim::Strands& strands, float pictureHeight = 720) const;

  [[nodiscard]] const core::Stage& stage() const { return stage_; }
  [[nodiscard]] const Arena& arena() const { return arena_; }
  [[nodiscard]] const sim::FlashLimiter& flashes() const { return flashes_; }
  [[nodiscard]] double time() const { return time_; }

 private:
  // A place, an offset from a node that may move, or a point of the picture.
  struct Anchor {
    static constexpr int kInPicture = -2;
    static constexpr int kInSpace = -3;

    int node = -1;
    glm::vec3 offset{};
  };

  struct Hop {
    sim::Strike strike;
    Anchor from;
    Anchor to;
    float power = 1;
    float scale = 1;  // Of the displacement and the detail.
    float girth = 1;  // Of the width.
    float unit = 1;   // Of the width and the sparks.
  };

  struct Timing {
    double leader;
    double delay;
    double life;
  };

  [[nodiscard]] Timing timing(double rate) const;
  [[nodiscard]] glm::vec3 resolve(const Anchor& anchor) const;
  [[nodiscard]] sim::BoltShape shape() const;
  [[nodiscard]] Hop streamer(int index, double time, core::Random& random) const;
  void cast(double time, const Timing& timing, std::uint64_t seed, std::optional<glm::vec3> aim);
  void castThrough(std::vector<glm::vec3> points, const core::Tap& tap, const Timing& timing, core::Random& random);
  void launch(Hop hop, double stroke, double leader, double life, std::uint64_t seed);
  void buildLevels(sim::Strands& strands) const;
  [[nodiscard]] int shownLevel() const;

  core::Stage& stage_;
  Arena arena_;
  sim::FlashLimiter flashes_;
  std::vector<Hop> hops_;
  std::vector<int> order_;
  std::vector<glm::vec3> waypoints_;  // Of the strike that is being requested.
  double time_ = 0;
  double lastTap_ = 0;
  int tapsInBurst_ = 0;
  bool inSpace_ = false;
};

}  // namespace squall::effects::lightning
