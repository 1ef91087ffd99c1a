#include "core/json.hpp"

#include <array>
#include <cstdio>

#include "core/codec.hpp"
#include "core/common_params.hpp"
#include "core/text.hpp"

namespace squall::core::json {
namespace {

std::string string(std::string_view text) {
  std::string escaped = "\"";
  for (const char c : text) {
    std::array<char, 8> code{c};
    if (c == '"' || c == '\\' || (c >= 0 && c < ' ')) std::snprintf(code.data(), code.size(), "\\u%04x", c);
    escaped += code.data();
  }
  return escaped + '"';
}

std::string number(double value) { return formatNumber(value, 9); }
std::string boolean(bool value) { return value ? "true" : "false"; }

// An array or object under construction.
class Collection {
 public:
  void add(std::string_view item) { items_.append(items_.empty() ? "" : ",").append(item); }
  void add(std::string_view key, std::string_view value) { add(concat({string(key), ":", value})); }
  [[nodiscard]] std::string array() const { return concat({"[", items_, "]"}); }
  [[nodiscard]] std::string object() const { return concat({"{", items_, "}"}); }

 private:
  std::string items_;
};

std::string value(const Values& values, const Param& param) {
  switch (param.type) {
    case Type::Number: return writeValue(values, param);
    case Type::Boolean: return boolean(values.flag(param.key));
    case Type::Choice: return string(writeValue(values, param));
    case Type::Color: return string("#" + writeValue(values, param));
    case Type::List: break;
  }
  Collection items;
  for (auto rest = values.list(param.key); !rest.empty(); rest = rest.subspan(param.arity)) {
    Collection item;
    for (const double part : rest.first(param.arity)) item.add(formatNumber(part, param.decimals()));
    items.add(item.array());
  }
  return items.array();
}

std::string describe(const Scene& scene, const Values& defaults, const Param& param) {
  constexpr std::array kTypes{"number", "boolean", "choice", "color", "list"};
  Collection row;
  row.add("key", string(param.key));
  row.add("type", string(kTypes[static_cast<size_t>(param.type)]));
  row.add("label", string(param.label));
  row.add("group", string(param.group));
  row.add("unit", string(param.unit));
  if (param.type == Type::Number || param.type == Type::List) {
    row.add("min", number(param.min));
    row.add("max", number(param.max));
    row.add("step", number(param.step));
  }
  row.add("default", value(defaults, param));
  if (param.type == Type::Choice) {
    Collection options;
    for (const std::string_view option : param.choices()) options.add(string(option));
    row.add("options", options.array());
  }
  row.add("logarithmic", boolean(param.logarithmic));
  row.add("pose", boolean(param.role == Role::Pose));
  row.add("when", string(param.when));
  row.add("active", boolean(scene.isActive(param)));
  row.add("help", string(param.help));
  return row.object();
}

class FigureList final : public Readout {
 public:
  void figure(std::string_view label, double amount, int decimals, std::string_view unit) override {
    Collection row;
    row.add("label", string(label));
    row.add("value", formatNumber(amount, decimals));
    row.add("unit", string(unit));
    rows.add(row.object());
  }
  void plot(std::string_view /*label*/, std::span<const float> /*samples*/) override {}

  Collection rows;
};

}  // namespace

std::string values(const Scene& scene) {
  Collection all;
  all.add("fx", string(scene.info().name));
  for (const Param* param : scene.values().params()) {
    if (param->role != Role::Moment) all.add(param->key, value(scene.values(), *param));
  }
  all.add("t", formatNumber(scene.timeline().now(), 3));
  return all.object();
}

std::string schema(const Scene& scene) {
  Values defaults = scene.values();
  Collection rows;
  for (const Param* param : defaults.params()) {
    defaults.reset(param->key);
    if (param->role != Role::Moment && param->group != kPlaybackGroup) rows.add(describe(scene, defaults, *param));
  }
  return rows.array();
}

std::string catalog(Registry registry) {
  Collection effects;
  for (const EffectInfo* info : registry) {
    Collection presets;
    for (const Preset& preset : info->presets) {
      Collection row;
      row.add("name", string(preset.name));
      row.add("label", string(preset.label));
      row.add("values", string(preset.values));
      presets.add(row.object());
    }
    Collection row;
    row.add("name", string(info->name));
    row.add("label", string(info->label));
    row.add("hint", string(info->hint));
    row.add("takesPicture", boolean(info->takesPicture));
    row.add("presets", presets.array());
    effects.add(row.object());
  }
  return effects.array();
}

std::string figures(const Effect& effect) {
  FigureList list;
  effect.report(list);
  return list.rows.array();
}

std::string strings(const std::vector<std::string>& texts) {
  Collection all;
  for (const std::string& text : texts) all.add(string(text));
  return all.array();
}

std::string polylines(const std::vector<Polyline>& lines) {
  Collection all;
  for (const Polyline& line : lines) {
    Collection points;
    for (const glm::vec3 point : line) {
      Collection axes;
      for (int axis = 0; axis < 3; ++axis) axes.add(formatNumber(point[axis], 5));
      points.add(axes.array());
    }
    all.add(points.array());
  }
  return all.array();
}

}  // namespace squall::core::json
