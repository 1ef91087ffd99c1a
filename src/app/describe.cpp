#include "app/describe.hpp"

#include <array>
#include <utility>

#include "app/reply.hpp"
#include "core/codec.hpp"
#include "core/common_params.hpp"

namespace squall::app::describe {
namespace {

using core::Param;
using core::Type;

void value(std::string_view key, const core::Values& values, const Param& param) {
  switch (param.type) {
    case Type::Number: return reply::number(key, values.number(param.key));
    case Type::Boolean: return reply::boolean(key, values.flag(param.key));
    case Type::Choice: return reply::text(key, core::writeValue(values, param));
    case Type::Color: return reply::text(key, "#" + core::writeValue(values, param));
    case Type::List: break;
  }
  const reply::Array items{key};
  for (auto rest = values.list(param.key); !rest.empty(); rest = rest.subspan(param.arity)) {
    const reply::Array item;
    for (const double part : rest.first(param.arity)) reply::number({}, part);
  }
}

void row(const core::Scene& scene, const core::Values& defaults, const Param& param) {
  constexpr std::array kTypes{"number", "boolean", "choice", "color", "list"};
  const reply::Object fields;
  reply::text("key", param.key);
  reply::text("type", kTypes[std::to_underlying(param.type)]);
  reply::text("label", param.label);
  reply::text("group", param.group);
  reply::text("unit", param.unit);
  if (param.type == Type::Number || param.type == Type::List) {
    reply::number("min", param.min);
    reply::number("max", param.max);
    reply::number("step", param.step);
  }
  value("default", defaults, param);
  if (param.type == Type::Choice) {
    const reply::Array options{"options"};
    for (const std::string_view option : param.choices()) reply::text({}, option);
  }
  if (param.type == Type::Choice) {
    const reply::Array labels{"labels"};
    for (const std::string_view label : param.choiceLabels()) reply::text({}, label);
  }
  reply::boolean("logarithmic", param.logarithmic);
  if (param.logarithmic) reply::number("knee", param.knee());
  reply::boolean("pose", param.role == core::Role::Pose);
  reply::text("when", param.when);
  reply::boolean("active", scene.isActive(param));
  reply::text("help", param.help);
}

class FigureList final : public core::Readout {
 public:
  void figure(std::string_view label, double amount, int decimals, std::string_view unit) override {
    const reply::Object fields;
    reply::text("label", label);
    reply::number("value", amount, decimals);
    reply::text("unit", unit);
  }
  void plot(std::string_view /*label*/, std::span<const float> /*samples*/) override {}
};

}  // namespace

void values(const core::Scene& scene) {
  const reply::Object all;
  reply::text("fx", scene.info().name);
  for (const Param* param : scene.values().params()) {
    if (param->role != core::Role::Moment) value(param->key, scene.values(), *param);
  }
  reply::number("t", scene.timeline().now(), 3);
}

void schema(const core::Scene& scene) {
  core::Values defaults = scene.values();
  const reply::Array rows;
  for (const Param* param : defaults.params()) {
    defaults.reset(param->key);
    if (param->role != core::Role::Moment && param->group != core::kPlaybackGroup) row(scene, defaults, *param);
  }
}

void catalog(core::Registry registry) {
  const reply::Array effects;
  for (const core::EffectInfo* info : registry) {
    const reply::Object effect;
    reply::text("name", info->name);
    reply::text("label", info->label);
    reply::text("hint", info->hint);
    reply::boolean("takesPicture", info->takesPicture);
    const reply::Array presets{"presets"};
    for (const core::Preset& preset : info->presets) {
      const reply::Object fields;
      reply::text("name", preset.name);
      reply::text("label", preset.label);
      reply::text("values", preset.values);
    }
  }
}

void figures(const core::Effect& effect) {
  const reply::Array rows;
  FigureList list;
  effect.report(list);
}

void strings(const std::vector<std::string>& texts) {
  const reply::Array all;
  for (const std::string& text : texts) reply::text({}, text);
}

void channels(const std::vector<core::Channel>& lines) {
  const reply::Array all;
  for (const core::Channel& line : lines) {
    const reply::Object fields;
    reply::boolean("trunk", line.trunk);
    reply::number("start", line.times[0], 4);
    reply::number("stroke", line.times[1], 4);
    reply::number("end", line.times[2], 4);
    reply::numbers("widths", line.widths, 5);
    reply::numbers("brightness", line.brightness, 3);
    const reply::Array points{"points"};
    for (const glm::vec3 point : line.points) reply::numbers({}, std::array{point.x, point.y, point.z}, 5);
  }
}

}  // namespace squall::app::describe
