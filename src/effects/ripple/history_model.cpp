#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "effects/ripple/model.hpp"
#include "sim/ripple_history.hpp"

namespace squall::effects::ripple {
namespace {

static_assert(sim::RippleHistory::kTicksPerSecond == kTicksPerSecond);

constexpr int kPeriod = 20;  // Ticks in one bob of a source: three a second.
constexpr int kDragTicks = 4;

class HistoryModel final : public Model {
 public:
  explicit HistoryModel(const Grid& grid) : field_{grid.cells, grid.cell} {
    plungers_.reserve(sim::RippleHistory::kMaxSources);
  }

  void configure(const core::Values& values) override {
    const double waveSpeed = values.number("travel");
    history_.configure(static_cast<int>(std::lround(values.number("life") * kTicksPerSecond)), waveSpeed);
    // In proportion to the wavelength, so that rings are as steep at any wave speed.
    height_ = values.number("strength") * values.number("drop") * 0.01 * waveSpeed / 3;
    drawn_ = false;
  }

  void restart(double time) override {
    history_.clear();
    plungers_.clear();
    time_ = ticked_ = time;
    drawn_ = false;
  }

  void advance(double time) override {
    drawn_ = drawn_ && time == time_;
    time_ = time;
  }

  void tick(std::int64_t index, const Fingers& fingers) override {
    for (const Finger& finger : fingers.all()) {
      if (finger.wet) feed(finger, index);
    }
    for (Plunger& plunger : plungers_) {
      const double wave = -std::sin(2 * std::numbers::pi * ++plunger.ticks / kPeriod);
      history_.disturb(plunger.place, static_cast<float>(plunger.scale * height_ * wave));
    }
    std::erase_if(plungers_, [](const Plunger& plunger) { return plunger.ticks >= plunger.last; });
    history_.tick();
    ticked_ = time_;
    drawn_ = false;
  }

  void drop(glm::dvec2 place, core::Force force) override {
    plunge({place, force.strength * force.size * force.size, 2 * kPeriod});
  }

  const sim::HeightField& surface() override {
    if (!drawn_) history_.draw(field_, phase());
    drawn_ = true;
    return field_;
  }

  double heightAt(glm::dvec2 place) override { return history_.heightAt(place, phase()); }
  [[nodiscard]] bool moving() const override { return history_.sourceCount() > 0 || !plungers_.empty(); }

  void report(core::Readout& readout) override {
    readout.figure("Sources", static_cast<double>(history_.sourceCount()), 0, "");
    constexpr std::array<float, 2> kLevel{};
    readout.plot("Latest queue", history_.sourceCount() > 0 ? history_.latestQueue() : kLevel);
  }

 private:
  // Bobs at one place for whole periods, feeding the source there.
  struct Plunger {
    glm::dvec2 place{0};
    double scale = 1;
    int last = 0;
    int ticks = 0;
  };

  [[nodiscard]] double phase() const { return std::clamp((time_ - ticked_) * kTicksPerSecond, 0.0, 1.0); }

  void plunge(const Plunger& plunger) {
    if (plungers_.size() < plungers_.capacity()) plungers_.push_back(plunger);
  }

  void feed(const Finger& finger, std::int64_t index) {
    const glm::dvec2 place = finger.dragged ? finger.place : finger.origin;
    // A tap's place is rounded to the millimetre.
    const auto own =
        std::ranges::find_if(plungers_, [&](const Plunger& each) { return glm::distance(each.place, place) < 1e-3; });
    if (own == plungers_.end()) {
      if (finger.dragged && index % kDragTicks == 0) plunge({place, 0.6, kPeriod});
    } else if (own->ticks + 1 == own->last) {
      own->last += kPeriod;
    }
  }

  sim::RippleHistory history_;
  sim::HeightField field_;
  std::vector<Plunger> plungers_;
  double height_ = 0;
  double time_ = 0;
  double ticked_ = 0;
  bool drawn_ = false;
};

}  // namespace

std::unique_ptr<Model> createHistoryModel(const Grid& grid) { return std::make_unique<HistoryModel>(grid); }

}  // namespace squall::effects::ripple
