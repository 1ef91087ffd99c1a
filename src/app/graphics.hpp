#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/scene.hpp"
#include "gfx/device.hpp"
#include "gfx/flash_guard.hpp"
#include "gfx/renderer.hpp"

namespace squall::app {

enum class PictureSlot : std::uint8_t { Picture, Noise };

// Every GL object of the scene. Destroyed when the context is lost, and made again when it returns.
class Graphics {
 public:
  Graphics(const gfx::Files& files, bool compilesInParallel) : device_{files, compilesInParallel} {}

  // Takes one step towards drawing: makes the scene's renderer, or sets its shaders compiling.
  void prepare(const core::Scene& scene);
  [[nodiscard]] bool prepared(const core::Scene& scene) const;
  // Whether this renderer's first frame, which builds and bakes, is behind it.
  [[nodiscard]] bool hasDrawn() const { return hasDrawn_; }
  // False while drawing would have to wait for them.
  bool compiled() { return device_.shaders().finishAll(); }

  // These draw to the canvas, shading `scale` of its resolution. A frame with no `seconds` since the last is a still.
  void drawFrame(core::Scene& scene, glm::ivec2 size, float pixelRatio, float scale, float seconds);
  // The last frame again, at any size.
  void drawAgain(core::Scene& scene, glm::ivec2 size, float pixelRatio);
  // For a scene that has nothing to do with the last.
  void forgetFrames() { guard_.forget(); }

  // Makes the slot's texture and leaves it bound, for the page to fill straight from its decoder: a large photo
  // never enters the heap. A size of zero empties the slot.
  void beginPicture(PictureSlot slot, glm::ivec2 size);
  void endPicture(PictureSlot slot) const;

  [[nodiscard]] gfx::Device& device() { return device_; }

 private:
  [[nodiscard]] bool follows(const core::Scene& scene) const { return renderer_ && generation_ == scene.generation(); }
  void follow(const core::Scene& scene);
  void rehearse(const core::Scene& scene);
  void draw(core::Scene& scene, gfx::Surface canvas, float pixelRatio, float scale);

  gfx::Device device_;
  std::unique_ptr<gfx::Renderer> renderer_;
  std::uint32_t generation_ = 0;
  bool hasDrawn_ = false;
  std::vector<std::pair<const core::EffectInfo*, core::Quality>> rehearsed_;
  std::optional<gfx::Target> reduced_;
  gfx::Program stretch_{device_, {.fragment = "lib/picture.frag"}};
  gfx::FlashGuard guard_{device_};
  std::array<std::optional<gfx::Texture>, 2> pictures_;
  unsigned pictureRevision_ = 0;
};

}  // namespace squall::app
