#pragma once

#include <cstdint>
#include <vector>

#include "core/values.hpp"
#include "sim/flipbook.hpp"

namespace squall::app {

// The flipbook of the sea that an ocean's values describe.
class FlipbookExport {
 public:
  FlipbookExport(const core::Values& values, int cells, int frames, int bits);

  // Sets the reply to its sizes and scales.
  void describe() const;
  bool approach(int index) { return book_.approach(index); }
  // Displacement, normal and foam, one after another. They last until the next call.
  const std::uint8_t* frame(int index);

 private:
  sim::Flipbook::Description description_;
  sim::Flipbook book_;
  std::vector<std::uint8_t> maps_;
};

// Sets the reply to the `waves` of that sea, `each` for every cascade as sim::WaveBand::sinusoids() gives them, and to
// the `cover` of its whitecaps.
void describeSinusoids(const core::Values& values, int each);

}  // namespace squall::app
