#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/scene.hpp"
#include "gfx/device.hpp"
#include "gfx/renderer.hpp"

namespace squall::app {

enum class PictureSlot : std::uint8_t { Picture, Noise };

// Every GL object of the scene. Destroyed when the context is lost, and made again when it returns.
class Graphics {
 public:
  explicit Graphics(const gfx::Files& files) : device_{files} {}

  // Draws to the canvas, shading `scale` of its resolution.
  void draw(core::Scene& scene, glm::ivec2 size, float pixelRatio, float scale);

  // Makes the slot's texture and leaves it bound, for the page to fill straight from its decoder: a large photo
  // never enters the heap. A size of zero empties the slot.
  void beginPicture(PictureSlot slot, glm::ivec2 size);
  void endPicture(PictureSlot slot) const;

  [[nodiscard]] const gfx::Device& device() const { return device_; }

 private:
  gfx::Device device_;
  std::unique_ptr<gfx::Renderer> renderer_;
  std::uint32_t generation_ = 0;
  std::optional<gfx::Target> reduced_;
  std::array<std::optional<gfx::Texture>, 2> pictures_;
  unsigned pictureRevision_ = 0;
};

}  // namespace squall::app
