// The part of Scene that writes its state as text, and reads it back.
#include "core/moment.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "core/codec.hpp"
#include "core/common_params.hpp"
#include "core/scene.hpp"
#include "core/text.hpp"

namespace squall::core {
namespace {

// Too long for a link, so only save() writes them. Each is a time, a phase, a finger and a place.
constexpr std::array kStrokes{Param{.key = "strokes",
                                    .type = Type::List,
                                    .min = -1e7,
                                    .max = 1e7,
                                    .step = 1e-5,
                                    .arity = 5,
                                    .capacity = Timeline::kMaxStrokes}};
constexpr std::array<std::span<const Param>, 1> kStrokeTables{kStrokes};

std::vector<double> toNumbers(std::span<const Tap> taps) {
  std::vector<double> numbers;
  for (const Tap& tap : taps) {
    // A plain click ends in zeros, which a link leaves out.
    numbers.insert(numbers.end(), {tap.time, tap.place.x, tap.place.y, tap.place.z, tap.shape, tap.force.size - 1,
                                   tap.force.strength - 1, 1.0 * std::to_underlying(tap.kind)});
  }
  return numbers;
}

std::vector<double> toNumbers(std::span<const Stroke> strokes) {
  std::vector<double> numbers;
  for (const auto& [time, phase, finger, place] : strokes) {
    numbers.insert(numbers.end(), {time, 1.0 * std::to_underlying(phase), 1.0 * finger, place.x, place.y});
  }
  return numbers;
}

std::vector<Stroke> toStrokes(std::span<const double> numbers) {
  std::vector<Stroke> strokes;
  for (; !numbers.empty(); numbers = numbers.subspan(kStrokes[0].arity)) {
    const auto phase = static_cast<Pointer::Phase>(std::clamp(static_cast<int>(numbers[1]), 0, 3));
    strokes.push_back({numbers[0], phase, static_cast<int>(numbers[2]), {numbers[3], numbers[4]}});
  }
  return strokes;
}

bool belongs(const Param& param, Scope scope) { return scope == Scope::Moment || isSetting(param); }

// "&key=value" for each value that is not its default.
std::string pairs(const Values& values, Scope scope) {
  std::string text;
  for (const Param* param : values.params()) {
    if (!belongs(*param, scope) || values.isDefault(param->key)) continue;
    text += concat({"&", param->key, "=", writeValue(values, *param)});
  }
  return text;
}

// The inverse of pairs(). Keys that `values` lacks are passed over.
void readPairs(Values& values, std::string_view text, Scope scope) {
  Values read = values;
  for (const Param* param : read.params()) read.reset(param->key);
  for (const std::string_view pair : split(text, '&')) {
    const size_t equals = pair.find('=');
    const Param* param = equals == std::string_view::npos ? nullptr : read.find(pair.substr(0, equals));
    if (param != nullptr) readValue(read, *param, pair.substr(equals + 1));
  }
  for (const Param* param : read.params()) {
    if (belongs(*param, scope)) values.copy(param->key, read);
  }
}

// Takes the first item out of the taps, or with none left out of the moment's longest list. False if all are empty.
bool dropOldest(Values& moment) {
  const auto weight = [&](const Param* param) -> size_t {
    const size_t size = param->type == Type::List && param->role == Role::Moment ? moment.list(param->key).size() : 0;
    return size > 0 && param->key == "taps" ? SIZE_MAX : size;
  };
  const Param* longest = std::ranges::max(moment.params(), {}, weight);
  if (weight(longest) == 0) return false;
  const auto rest = moment.list(longest->key).subspan(longest->arity);
  moment.setList(longest->key, std::vector<double>{rest.begin(), rest.end()});
  return true;
}

}  // namespace

bool isSetting(const Param& param) { return param.role != Role::Moment && param.group != kPlaybackGroup; }

std::vector<Tap> toTaps(std::span<const double> numbers) {
  std::vector<Tap> taps;
  for (; !numbers.empty(); numbers = numbers.subspan(kCommonParams.back().arity)) {
    const auto kind = static_cast<Tap::Kind>(std::clamp(static_cast<int>(numbers[7]), 0, 3));
    taps.push_back(
        {numbers[0], {numbers[1], numbers[2], numbers[3]}, numbers[4], {numbers[5] + 1, numbers[6] + 1}, kind});
  }
  return taps;
}

// Writes the present into the Role::Moment values.
void Scene::capture(Values& moment) const {
  if (live_) effect_->capture(moment);
  moment.set("t", timeline_.now());
  moment.setList("taps", toNumbers(timeline_.taps()));
}

// The inverse: the Role::Moment values become the present.
void Scene::enterMoment() {
  live_ = false;
  timeline_.seek(values().number("t"));
  timeline_.setTaps(toTaps(values().list("taps")));
  timeline_.setStrokes({});
}

void Scene::discard() {
  if (discarded_.empty()) discarded_ = save(Scope::Moment);
  ++freshStarts_;
}

void Scene::clearMoment(double time) {
  for (const Param* param : values().params()) {
    if (param->role == Role::Moment) values().reset(param->key);
  }
  values().set("t", time);
  enterMoment();
}

std::string Scene::link(Scope scope, size_t maxLength) {
  const auto write = [&](const Values& shared) {
    return concat({"v=", formatNumber(kLinkVersion, 0), "&fx=", info().name, pairs(shared, scope), "&end"});
  };
  if (scope == Scope::Settings) return write(values());
  timeline_.snap();
  const double memory = effect().memory();
  Values moment = values();
  capture(moment);
  moment.reset("ui");
  const auto all = timeline_.taps();
  const auto first = std::ranges::lower_bound(all, timeline_.now() - memory, {}, &Tap::time);
  const auto last = std::ranges::upper_bound(all, timeline_.now(), {}, &Tap::time);
  // No tap is written in under eight characters, which bounds the search.
  moment.setList("taps", toNumbers(std::span{last - std::min<ptrdiff_t>(last - first, maxLength / 8), last}));
  std::string text = write(moment);
  while (text.size() > maxLength && dropOldest(moment)) text = write(moment);
  return text;
}

// Each effect's name and pairs, with a space between effects. The one that is showing comes first.
std::string Scene::save(Scope scope) const {
  Values showing = values();
  Values strokes{kStrokeTables};
  if (scope == Scope::Moment) {
    capture(showing);
    strokes.setList("strokes", toNumbers(timeline_.strokes()));
  }
  std::string text = concat({info().name, pairs(showing, scope), pairs(strokes, scope)});
  for (size_t i = 0; i < values_.size(); ++i) {
    if (i != current_) text += concat({" ", registry_[i]->name, pairs(values_[i], scope)});
  }
  return text;
}

void Scene::load(std::string_view saved, Scope scope, bool background) {
  bool showing = !background;
  for (const std::string_view text : split(saved, ' ')) {
    const auto found = std::ranges::find(registry_, text.substr(0, text.find('&')), &EffectInfo::name);
    const auto index = static_cast<size_t>(found - registry_.begin());
    if (found == registry_.end() || (!showing && index == current_)) continue;
    if (showing) select(index);
    readPairs(values_[index], text, scope);
    if (std::exchange(showing, false) && scope == Scope::Moment) {
      enterMoment();
      Values strokes{kStrokeTables};
      readPairs(strokes, text, scope);
      timeline_.setStrokes(toStrokes(strokes.list("strokes")));
    }
  }
}

}  // namespace squall::core
