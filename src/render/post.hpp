#pragma once

#include <array>
#include <optional>

#include "render/setup.hpp"

namespace squall::render {

// From the resolved picture to the canvas: bloom, tone mapping and dither, with premultiplied alpha.
class Post {
 public:
  explicit Post(const Setup& setup);

  void draw(const gfx::Texture& picture, gfx::Surface canvas);

 private:
  static constexpr int kMaxLevels = 9;

  struct Bloom {
    explicit Bloom(const Setup& setup);

    gfx::Pipeline pick;
    gfx::Pipeline shrink;
    gfx::Pipeline grow;
    std::array<std::optional<gfx::Target>, kMaxLevels> shrunk;
    std::array<std::optional<gfx::Target>, kMaxLevels> grown;
  };

  const gfx::Texture& spread(Bloom& bloom, const gfx::Texture& picture, int levels);

  const Setup& setup_;
  std::optional<Bloom> bloom_;
  gfx::Pipeline present_;
};

}  // namespace squall::render
