#pragma once

#include <cstdint>
#include <vector>

#include "core/values.hpp"
#include "sim/flipbook.hpp"

namespace squall::app {

// The flipbook of the sea that an ocean's values describe.
class FlipbookExport {
 public:
  explicit FlipbookExport(const core::Values& values);

  // Sets the reply to its sizes and scales.
  void describe() const;
  // Displacement, normal and foam, one after another. They last until the next call.
  const std::uint8_t* frame(int index);

 private:
  sim::Flipbook::Description description_;
  sim::Flipbook book_;
  std::vector<std::uint8_t> maps_;
};

}  // namespace squall::app
