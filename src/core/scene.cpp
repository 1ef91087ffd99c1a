#include "core/scene.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <ranges>

#include "core/codec.hpp"
#include "core/common_params.hpp"
#include "core/moment.hpp"
#include "core/text.hpp"

namespace squall::core {
namespace {

constexpr double kReplaySlice = 0.25;  // Seconds of the scene's time.
constexpr size_t kMaxWarnings = 8;
constexpr size_t kMaxStrikePoints = 32;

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
  enterMoment();
  parsed.warnings.append_range(apply(parsed.entries, 0));
  discarded_.clear();
  return parsed.warnings;
}

Warnings Scene::restore(std::string_view link, bool clear) {
  Scene source{registry_};
  Warnings warnings = source.open(link);
  if (!std::ranges::contains(parseLink(link).entries, "quality", &Entry::key)) {
    source.values().copy("quality", values());
  }
  const double now = timeline_.now();
  if (clear) discard();
  select(source.current_);
  for (const Param* param : values().params()) {
    if (isSetting(*param)) values().copy(param->key, source.values());
  }
  if (clear) clearMoment(now);
  if (timeline_.now() != now) seek(now);
  return warnings;
}

std::optional<Warnings> Scene::rewrite(std::string_view link, std::string_view before) {
  Scene source{registry_};
  Warnings warnings = source.open(link);
  const auto names = [](const Link& parsed, const Param* param) {
    return std::ranges::contains(parsed.entries, param->key, &Entry::key);
  };
  const Link next = parseLink(link);
  const Link last = parseLink(before);
  const auto namesMoment = [&](const Param* param) { return param->role == Role::Moment && names(next, param); };
  if (source.current_ != current_ || std::ranges::any_of(values().params(), namesMoment)) return std::nullopt;
  Scene earlier{registry_};
  earlier.open(before);
  for (const Param* param : values().params()) {
    // A visitor's pause outlasts links that say nothing of it, and their camera those that do not move it.
    const bool kept = param->role == Role::Pose && earlier.current_ == current_
                          ? writeValue(earlier.values(), *param) == writeValue(source.values(), *param)
                          : !isSetting(*param) && !names(next, param) && !names(last, param);
    if (param->role != Role::Moment && !kept) values().copy(param->key, source.values());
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
  capture(values());
  for (const std::string_view key : kPlayerKeys) values_[index].copy(key, values());
  current_ = index;
  createEffect();
}

void Scene::createEffect() {
  effect_.reset();
  stage_.emplace(Stage{.values = values()});
  enterMoment();
  ++generation_;
}

void Scene::applyPreset(std::string_view name, Warnings& warnings) {
  std::vector<std::string_view> names;
  for (const Preset& preset : info().presets) names.push_back(preset.name);
  const auto index = choose("preset", name, names, warnings);
  if (!index) return;
  discard();
  for (const Param* param : values().params()) {
    if (!isCommon(*param)) values().reset(param->key);
  }
  for (const Entry& entry : parseLink(info().presets[*index].values).entries) applyEntry(entry, warnings);
  clearMoment(0);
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

  if (param->role == Role::Moment) capture(values());
  const std::string before = writeValue(values(), *param);
  if (std::string warning = readValue(values(), *param, entry.value); !warning.empty()) {
    warnings.push_back(std::move(warning));
  }
  if (param->role != Role::Moment || writeValue(values(), *param) == before) return;
  live_ = false;
  if (param->key == "taps") timeline_.setTaps(toTaps(values().list("taps")));
  seek(param->key == "t" ? values().number("t") : timeline_.now());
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

void Scene::reframe(float aspect) {
  effect();  // Any taps still to be replayed belong to the picture on screen.
  aspect_ = aspect;
}

void Scene::noticeChanges() {
  stage_->aspect = aspect_;
  stage_->shape = shape_;
  stage_->quality = quality();
  if (!effect_) effect_ = info().create(*stage_);
  if (paused()) timeline_.snap();

  // A running effect blends to new values. A paused one has no time to, so it is replayed, as its link would be.
  const bool changed = values().simulationRevision() != simulated_;
  const bool cannotBlend = changed && (paused() || !live_ || values().integer("seed") != seed_);
  if (stage_->replay || cannotBlend || (live_ && timeline_.outran(*effect_))) seek(timeline_.now());
  stage_->replay = false;
  simulated_ = values().simulationRevision();
  seed_ = values().integer("seed");
}

bool Scene::catchUp() {
  noticeChanges();
  const bool arrived = timeline_.catchUp(*effect_, kReplaySlice, shape_);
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
  if (live_) effect_->capture(values());
  values().set("t", time);
  timeline_.seek(time == timeline_.now() ? time : values().number("t"));
  live_ = false;
}

void Scene::tap(glm::vec2 position, Force force) {
  if (const auto place = effect().locate(position)) timeline_.tap({.place = *place, .shape = shape_, .force = force});
}

Warnings Scene::strike(std::span<const glm::vec2> points) {
  if (values().find("rate") == nullptr) return {concat({"strike() was skipped: fx=", info().name, " has no bolts."})};
  if (points.size() > kMaxStrikePoints) {
    return {concat({"strike() was skipped: it takes at most ", formatNumber(kMaxStrikePoints, 0), " points."})};
  }
  if (!effect().takesStrikes()) {
    tap(points.empty() ? glm::vec2{0.5F} : points.back());
    return {};
  }
  if (points.empty()) timeline_.tap({.kind = Tap::Kind::Unaimed});
  for (const glm::vec2& point : points) {
    const Tap::Kind kind = &point == &points.back() ? Tap::Kind::Strike : Tap::Kind::Waypoint;
    timeline_.tap({.place = {100.0F * glm::clamp(point, -10.0F, 10.0F), 0}, .kind = kind});
  }
  return {};
}

Cursor Scene::pointer(const Pointer& pointer) {
  const PointerResult result = (live_ ? *effect_ : effect()).pointer(pointer);
  const bool hovering = pointer.phase == Pointer::Phase::Hover;
  if (hovering && paused()) return result.cursor;  // It would pile up, and burst out when the clock runs.
  if (result.stroke) {
    timeline_.stroke({.phase = hovering ? Pointer::Phase::Move : pointer.phase,
                      .finger = hovering ? Stroke::kHovering : pointer.id & 0xffff,
                      .place = *result.stroke});
  }
  if (result.tap) tap(pointer.position, result.force);
  return result.cursor;
}

void Scene::key(Key key, bool down) {
  effect().key(key, down);
  const std::string_view litter = effect_->litter();
  if (key != Key::Delete || !down || litter.empty()) return;
  capture(values());
  if (values().isDefault(litter)) return;
  discard();
  // The taps go too, or a replay would drop it all again.
  for (const std::string_view list : {litter, std::string_view{"taps"}}) values().reset(list);
  enterMoment();
}

}  // namespace squall::core
