#include "core/scene.hpp"

#include <algorithm>
#include <ranges>

#include "core/codec.hpp"
#include "core/common_params.hpp"
#include "core/text.hpp"

namespace squall::core {
namespace {

constexpr double kReplaySlice = 0.25;  // Seconds of the scene's time.
constexpr size_t kMaxWarnings = 8;

Values defaults(const EffectInfo& info) {
  std::vector<std::span<const Param>> tables{info.tables.begin(), info.tables.end()};
  tables.emplace_back(kCommonParams);
  return Values{tables};
}

bool isCommon(const Param& param) { return std::ranges::contains(kCommonParams, param.key, &Param::key); }

// The index of `name` among `names`; or a warning, and nothing.
std::optional<size_t> choose(std::string_view key, std::string_view name, std::span<const std::string_view> names,
                             Warnings& warnings) {
  std::string plain = lowercase(name);
  std::erase(plain, ' ');
  const auto found = std::ranges::find(names, plain);
  if (found != names.end()) return found - names.begin();
  warnings.push_back(concat({quote(key), " was skipped: ", quote(name), " is not one of ", join(names, ", "), ".",
                             suggestion(plain, names)}));
  return std::nullopt;
}

std::vector<Tap> toTaps(std::span<const double> numbers) {
  std::vector<Tap> taps;
  for (size_t i = 0; i < numbers.size(); i += 4) {
    taps.push_back({numbers[i], {numbers[i + 1], numbers[i + 2], numbers[i + 3]}});
  }
  return taps;
}

std::vector<double> toNumbers(std::span<const Tap> taps) {
  std::vector<double> numbers;
  for (const Tap& tap : taps) numbers.insert(numbers.end(), {tap.time, tap.place.x, tap.place.y, tap.place.z});
  return numbers;
}

std::string write(std::string_view effect, const Values& values, Scope scope) {
  std::string text = concat({"v=", formatNumber(kLinkVersion, 0), "&fx=", effect});
  for (const Param* param : values.params()) {
    const bool ofTheMoment = param->role == Role::Moment || param->key == "paused";
    if (values.isDefault(param->key) || (ofTheMoment && scope == Scope::Settings)) continue;
    text += concat({"&", param->key, "=", writeValue(values, *param)});
  }
  return text + "&end";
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

Scene::Scene(Registry registry) : registry_{registry}, timeline_{static_cast<size_t>(kCommonParams.back().capacity)} {
  for (const EffectInfo* effect : registry_) values_.push_back(defaults(*effect));
  createEffect();
}

Warnings Scene::open(std::string_view link) {
  Link parsed = parseLink(link);
  for (Values& each : values_) {
    for (const Param* param : each.params()) each.reset(param->key);
  }
  // An effect that stays is only restarted, so its renderer keeps what it has compiled and baked.
  stage_->reopened = true;
  rewind();
  const Warnings more = apply(parsed.entries, 0);
  parsed.warnings.insert(parsed.warnings.end(), more.begin(), more.end());
  return parsed.warnings;
}

Warnings Scene::restore(std::string_view link) {
  Scene source{registry_};
  Warnings warnings = source.open(link);
  select(source.current_);
  for (const Param* param : values().params()) {
    if (param->role != Role::Moment && param->group != kPlaybackGroup) values().copy(param->key, source.values());
  }
  return warnings;
}

Warnings Scene::apply(std::span<const Entry> entries, size_t effect) {
  Warnings warnings;
  std::vector<std::string_view> names;
  for (const EffectInfo* each : registry_) names.push_back(each->name);
  for (const Entry& entry : entries) {
    if (entry.key == "fx") effect = choose("fx", entry.value, names, warnings).value_or(effect);
  }
  select(effect);
  for (const Entry& entry : entries) {
    if (entry.key == "preset") applyPreset(entry.value, warnings);
  }
  for (const Entry& entry : entries) {
    if (warnings.size() > kMaxWarnings) warnings.resize(kMaxWarnings + 1);
    if (entry.key != "fx" && entry.key != "preset") applyEntry(entry, warnings);
  }
  if (warnings.size() > kMaxWarnings) {
    warnings.resize(kMaxWarnings);
    warnings.emplace_back("More keys had faults; only the first are listed.");
  }
  return warnings;
}

void Scene::select(size_t index) {
  if (index == current_) return;
  for (const Param& param : kCommonParams) values_[index].copy(param.key, values());
  current_ = index;
  for (const Param* param : values().params()) {
    if (param->role == Role::Moment) values().reset(param->key);
  }
  createEffect();
}

void Scene::createEffect() {
  effect_.reset();
  stage_.emplace(Stage{.values = values()});
  rewind();
  ++generation_;
}

void Scene::rewind() {
  timeline_.setTaps({});
  seek(0);
}

void Scene::applyPreset(std::string_view name, Warnings& warnings) {
  std::vector<std::string_view> names;
  for (const Preset& preset : info().presets) names.push_back(preset.name);
  const auto index = choose("preset", name, names, warnings);
  if (!index) return;
  for (const Param* param : values().params()) {
    if (!isCommon(*param)) values().reset(param->key);
  }
  for (const Entry& entry : parseLink(info().presets[*index].values).entries) applyEntry(entry, warnings);
  seek(timeline_.now());
}

void Scene::applyEntry(const Entry& entry, Warnings& warnings) {
  const Param* param = values().find(entry.key);
  if (param == nullptr) {
    std::vector<std::string_view> keys{"fx", "preset"};
    for (const Param* known : values().params()) keys.push_back(known->key);
    std::string hint = suggestion(entry.key, keys);
    for (size_t i = values_.size(); i-- > 0;) {
      if (values_[i].find(entry.key) != nullptr) hint = concat({" It belongs to fx=", registry_[i]->name, "."});
    }
    warnings.push_back(concat({quote(entry.key), " was skipped: fx=", info().name, " has no such key.", hint}));
    return;
  }

  if (param->key == "t") values().set("t", timeline_.now());
  if (param->key == "taps") values().setList("taps", toNumbers(timeline_.taps()));
  const std::string before = writeValue(values(), *param);
  if (std::string warning = readValue(values(), *param, entry.value); !warning.empty()) {
    warnings.push_back(std::move(warning));
  }
  if (param->role != Role::Moment || writeValue(values(), *param) == before) return;
  if (param->key == "taps") timeline_.setTaps(toTaps(values().list("taps")));
  seek(param->key == "t" ? values().number("t") : timeline_.now());
}

std::string Scene::link(Scope scope, size_t maxLength) {
  if (scope == Scope::Settings) return write(info().name, values(), scope);
  timeline_.snap();
  Values moment = values();
  effect().capture(moment);
  moment.set("t", timeline_.now());
  const auto all = timeline_.taps();
  const auto first = std::ranges::lower_bound(all, timeline_.now() - effect_->memory(), {}, &Tap::time);
  const auto last = std::ranges::upper_bound(all, timeline_.now(), {}, &Tap::time);
  // No tap is written in under eight characters, which bounds the search.
  moment.setList("taps", toNumbers({last - std::min<ptrdiff_t>(last - first, maxLength / 8), last}));
  std::string text = write(info().name, moment, scope);
  while (text.size() > maxLength && dropOldest(moment)) text = write(info().name, moment, scope);
  return text;
}

bool Scene::isActive(const Param& param) const {
  return std::ranges::all_of(std::views::split(param.when, '&'), [this](auto piece) {
    const std::string_view condition{piece};
    const size_t equals = condition.find('=');
    return writeValue(values(), *values().find(condition.substr(0, equals))) == condition.substr(equals + 1);
  });
}

Quality Scene::quality() const {
  return isAutoQuality() ? autoQuality_ : static_cast<Quality>(values().integer("quality") - 1);
}

void Scene::noticeChanges() {
  stage_->aspect = aspect_;
  stage_->quality = quality();
  if (!effect_) effect_ = info().create(*stage_);
  if (paused()) timeline_.snap();

  // A running effect blends to new values. A paused one has no time to, so it is replayed, as its link would be.
  const bool changed = values().simulationRevision() != simulated_;
  if (stage_->replay || (changed && (paused() || !live_ || values().integer("seed") != seed_))) {
    if (live_) effect_->capture(values());
    seek(timeline_.now());
  }
  stage_->replay = false;
  simulated_ = values().simulationRevision();
  seed_ = values().integer("seed");
}

bool Scene::catchUp() {
  noticeChanges();
  const bool arrived = timeline_.catchUp(*effect_, kReplaySlice);
  live_ = live_ || arrived;
  simulated_ = values().simulationRevision();  // What the effect writes itself is no news to it.
  return arrived && !stage_->replay;
}

Effect& Scene::effect() {
  while (!catchUp()) {
  }
  return *effect_;
}

void Scene::tick(double seconds) {
  if (!paused() && live_) timeline_.tick(seconds);
}

void Scene::step(double seconds) {
  effect();
  timeline_.tick(seconds);
}

void Scene::seek(double time) {
  values().set("t", time);
  timeline_.seek(time == timeline_.now() ? time : values().number("t"));
  live_ = false;
}

void Scene::tap(glm::vec2 position) {
  if (const auto place = effect().locate(position)) timeline_.tap(*place);
}

Cursor Scene::pointer(const Pointer& pointer) {
  const PointerResult result = (live_ ? *effect_ : effect()).pointer(pointer);
  if (result.tap) tap(pointer.position);
  return result.cursor;
}

}  // namespace squall::core
