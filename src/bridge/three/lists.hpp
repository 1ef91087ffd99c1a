#pragma once

#include <cstddef>
#include <ranges>

namespace squall::bridge {

// How a function hands over an array: list() in web/three/core.ts reads it.
struct List {
  const void* data = nullptr;
  size_t count = 0;
};

template <class Range>
[[nodiscard]] List listOf(const Range& range) {
  return {std::ranges::data(range), std::ranges::size(range)};
}

// An address for a result. It lasts until the next answer of that type.
template <class T>
[[nodiscard]] const T* answer(const T& value) {
  static T kept;
  return &(kept = value);
}

}  // namespace squall::bridge
