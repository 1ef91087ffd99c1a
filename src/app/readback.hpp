#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gfx/target.hpp"

namespace squall::app {

// Brings small copies of a surface back from the GPU, in order, without waiting for it.
class Readback {
 public:
  struct Copy {
    std::span<const std::uint32_t> pixels;  // RGBA8. They last until the next take().
    float tag;
  };

  Readback(gfx::Device& device, glm::ivec2 size);

  // False, with nothing done, while too many are on their way.
  bool request(gfx::Surface from, float tag);
  // The oldest copy, if it has arrived.
  [[nodiscard]] std::optional<Copy> take();

 private:
  struct Slot {
    gfx::BufferHandle buffer;
    float tag = 0;
  };

  gfx::Target target_;
  std::vector<std::uint32_t> pixels_;
  std::array<Slot, 4> slots_;
  size_t requested_ = 0;
  size_t taken_ = 0;
};

}  // namespace squall::app
