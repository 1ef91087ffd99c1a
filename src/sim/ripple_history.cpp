#include "sim/ripple_history.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace squall::sim {
namespace {

constexpr size_t kQueueSize = RippleHistory::kMaxLife + 1;

}  // namespace

RippleHistory::RippleHistory() : slots_(kMaxSources * kQueueSize) { sources_.reserve(kMaxSources); }

void RippleHistory::configure(int life, double waveSpeed) {
  life_ = std::clamp(life, 1, kMaxLife);
  slotLength_ = waveSpeed / kTicksPerSecond;
}

void RippleHistory::disturb(glm::dvec2 place, float height) {
  if (const auto found = std::ranges::find(sources_, place, &Source::place); found != sources_.end()) {
    found->current += height;
    return;
  }
  if (sources_.size() == kMaxSources) sources_.erase(sources_.begin());
  float* unused = slots_.data();
  while (std::ranges::any_of(sources_, [&](const Source& each) { return each.queue.data() == unused; })) {
    unused += kQueueSize;
  }
  std::fill_n(unused, kQueueSize, 0.0F);
  sources_.push_back({.place = place, .queue = {unused, kQueueSize}, .current = height});
}

void RippleHistory::tick() {
  for (Source& source : sources_) {
    std::shift_right(source.queue.begin(), source.queue.end(), 1);
    source.queue[0] = source.current;
    source.idle = source.current == 0 ? source.idle + 1 : 0;
    source.age = std::min(source.age + 1, kMaxLife);
    source.current = 0;
  }
  std::erase_if(sources_, [&](const Source& source) { return source.idle > life_; });
}

float RippleHistory::read(const Source& source, float age, float phase) const {
  const auto life = static_cast<float>(life_);
  if (!(age < life)) return 0;
  const float at = std::max(age - phase, 0.0F);
  const auto slot = static_cast<int>(at);
  const float newer = source.queue[slot];
  return (newer + (source.queue[slot + 1] - newer) * (at - static_cast<float>(slot))) * (1 - age / life);
}

double RippleHistory::heightAt(glm::dvec2 place, double phase) const {
  double sum = 0;
  for (const Source& source : sources_) {
    const double age = std::min<double>(glm::distance(place, source.place) / slotLength_, life_);
    sum += read(source, static_cast<float>(age), static_cast<float>(phase));
  }
  return sum;
}

void RippleHistory::draw(HeightField& field, double phase) const {
  std::ranges::fill(field.lanes, Lanes{});
  for (const Source& source : sources_) drawSource(source, field, static_cast<float>(phase));
}

// Visits only the cells in the ring between the source's last disturbance and its first.
void RippleHistory::drawSource(const Source& source, HeightField& field, float phase) const {
  const auto slotsPerCell = static_cast<float>(field.cell / slotLength_);
  const float outer = static_cast<float>(std::min(source.age + 1, life_)) / slotsPerCell;
  const float inner = static_cast<float>(std::max(source.idle - 1, 0)) / slotsPerCell;
  const glm::vec2 centre{(source.place - field.centre) / field.cell + glm::dvec2{field.size - 1} / 2.0};
  const auto column = [&](float offset) {
    return static_cast<int>(std::clamp(std::ceil(centre.x + offset), 0.0F, static_cast<float>(field.size.x)));
  };
  for (int j = 0; j < field.size.y; ++j) {
    const float dy = static_cast<float>(j) - centre.y;
    if (std::abs(dy) >= outer) continue;
    const float far = std::sqrt(outer * outer - dy * dy);
    const float near = std::sqrt(std::max(inner * inner - dy * dy, 0.0F));
    float* row = field.row(j);
    for (const glm::ivec2 run : {glm::ivec2{column(-far), column(-near)}, {column(near), column(far)}}) {
      for (int i = run[0]; i < run[1]; ++i) {
        const float dx = static_cast<float>(i) - centre.x;
        row[i] += read(source, std::sqrt(dx * dx + dy * dy) * slotsPerCell, phase);
      }
    }
  }
}

std::span<const float> RippleHistory::latestQueue() const {
  return sources_.empty() ? std::span<float>{} : sources_.back().queue.first(life_);
}

}  // namespace squall::sim
