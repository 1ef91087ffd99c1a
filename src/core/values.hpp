#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/param.hpp"

namespace squall::core {

// The current value of each row of some parameter tables. Every write is clamped and rounded here.
// Asking for a key that no table has is a programming error, and aborts.
class Values {
 public:
  explicit Values(std::span<const std::span<const Param>> tables);

  [[nodiscard]] std::span<const Param* const> params() const { return params_; }
  [[nodiscard]] const Param* find(std::string_view key) const;

  // A choice reads as its index, so it can be cast to an enum in the same order.
  [[nodiscard]] double number(std::string_view key) const { return slots_[index(key)].number; }
  [[nodiscard]] float real(std::string_view key) const { return static_cast<float>(number(key)); }
  [[nodiscard]] int integer(std::string_view key) const { return static_cast<int>(number(key)); }
  [[nodiscard]] bool flag(std::string_view key) const { return number(key) != 0; }
  template <class Enum>
  [[nodiscard]] Enum choice(std::string_view key) const {
    return static_cast<Enum>(integer(key));
  }
  // sRGB as written, 0 to 1.
  [[nodiscard]] glm::vec3 color(std::string_view key) const;
  // `arity` numbers for each item.
  [[nodiscard]] std::span<const double> list(std::string_view key) const { return slots_[index(key)].list; }

  // NaN is ignored.
  void set(std::string_view key, double value);
  void setList(std::string_view key, std::span<const double> numbers);
  void reset(std::string_view key);
  void copy(std::string_view key, const Values& from);
  [[nodiscard]] bool isDefault(std::string_view key) const;

  // Count the writes that changed anything, and those that changed the simulation. Role::Moment is not counted.
  [[nodiscard]] std::uint32_t revision() const { return revision_; }
  [[nodiscard]] std::uint32_t simulationRevision() const { return simulationRevision_; }

 private:
  struct Slot {
    double number = 0;
    std::vector<double> list;
  };

  [[nodiscard]] size_t index(std::string_view key) const;
  void touch(const Param& param);

  std::vector<const Param*> params_;
  std::vector<Slot> slots_;
  std::uint32_t revision_ = 0;
  std::uint32_t simulationRevision_ = 0;
};

}  // namespace squall::core
