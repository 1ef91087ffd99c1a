#include "core/values.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "core/color.hpp"

namespace squall::core {

Values::Values(std::span<const std::span<const Param>> tables) {
  for (const auto table : tables) {
    for (const Param& param : table) {
      // A later table's row replaces an earlier one, so an effect can borrow a table and change some defaults.
      const auto earlier = std::ranges::find(params_, param.key, &Param::key);
      if (earlier == params_.end()) {
        params_.push_back(&param);
      } else {
        *earlier = &param;
      }
    }
  }
  for (const Param* param : params_) slots_.push_back({.number = param->initial});
}

const Param* Values::find(std::string_view key) const {
  const auto found = std::ranges::find(params_, key, &Param::key);
  return found == params_.end() ? nullptr : *found;
}

size_t Values::index(std::string_view key) const {
  for (size_t i = 0; i < params_.size(); ++i) {
    if (params_[i]->key == key) return i;
  }
#ifndef NDEBUG
  std::fprintf(stderr, "No parameter table has the key \"%.*s\"\n", static_cast<int>(key.size()), key.data());
#endif
  std::abort();
}

glm::vec3 Values::color(std::string_view key) const { return fromHex(static_cast<std::uint32_t>(number(key))); }

void Values::set(std::string_view key, double value) {
  if (std::isnan(value)) return;
  const size_t i = index(key);
  const Param& param = *params_[i];
  value = param.clamp(param.round(param.clamp(value)));
  if (value == slots_[i].number) return;
  slots_[i].number = value;
  touch(param);
}

void Values::setList(std::string_view key, std::span<const double> numbers) {
  const size_t i = index(key);
  const Param& param = *params_[i];
  const auto arity = static_cast<size_t>(param.arity);
  std::vector<double> list(std::min(numbers.size() / arity, static_cast<size_t>(param.capacity)) * arity);
  for (size_t j = 0; j < list.size(); ++j) list[j] = param.round(param.clamp(std::isnan(numbers[j]) ? 0 : numbers[j]));
  if (list == slots_[i].list) return;
  slots_[i].list = std::move(list);
  touch(param);
}

void Values::reset(std::string_view key) {
  set(key, params_[index(key)]->initial);
  setList(key, {});
}

void Values::copy(std::string_view key, const Values& from) {
  set(key, from.number(key));
  setList(key, from.list(key));
}

bool Values::isDefault(std::string_view key) const {
  const size_t i = index(key);
  return slots_[i].number == params_[i]->initial && slots_[i].list.empty();
}

void Values::touch(const Param& param) {
  if (param.role == Role::Moment) return;
  ++revision_;
  if (param.affects == Affects::Simulation) ++simulationRevision_;
}

}  // namespace squall::core
