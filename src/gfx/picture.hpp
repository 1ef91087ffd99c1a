#pragma once

#include <cstdint>
#include <expected>
#include <glm/vec2.hpp>
#include <memory>
#include <string_view>

#include "gfx/texture.hpp"

namespace squall::gfx {

// 8-bit sRGB with alpha, top row first.
struct Picture {
  glm::ivec2 size{0};
  std::unique_ptr<std::uint8_t, void (*)(void*)> rgba{nullptr, nullptr};
};

// Reads TGA, Radiance HDR and PSD with stb_image.
[[nodiscard]] std::expected<Picture, std::string_view> decodePicture(std::string_view bytes);

}  // namespace squall::gfx
