#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/scene.hpp"
#include "render/flash_guard.hpp"
#include "render/renderer.hpp"

namespace squall::app {

enum class PictureSlot : std::uint8_t { Picture, Noise };

// Every GL object of the scene. Destroyed when the context is lost, and made again when it returns.
class Graphics {
 public:
  // `enable` switches a WebGL extension on, and says whether there is one.
  Graphics(const gfx::Files& files, bool (*enable)(const char* extension)) : device_{files, enable} {}

  // Makes the renderer that the scene calls for, which sets its shaders compiling. False while drawing would have to
  // wait for them. When only the tier has changed under quality=auto, the last renderer serves meanwhile.
  bool prepare(const core::Scene& scene);
  // The first half of that, which never waits. False if the renderer is there already.
  bool begin(const core::Scene& scene);
  // The shaders' files have changed. When `smooth`, the last renderer serves until the new ones have compiled.
  void reloadShaders(bool smooth);
  [[nodiscard]] bool shadersPending() const { return current_.renderer && current_.key.shaders != shaderRevision_; }
  // Whether this renderer's first frame, which builds and bakes, is behind it.
  [[nodiscard]] bool hasDrawn() const { return current_.hasDrawn; }
  // The tier that is being drawn, and whether in high dynamic range.
  [[nodiscard]] core::Quality quality() const { return current_.key.quality; }
  [[nodiscard]] bool isHdr() const { return current_.renderer && current_.renderer->setup().floatTargets(); }

  // Draws to the canvas, shading `scale` of its resolution. A frame that comes `seconds` after the last is guarded
  // against flashes; with zero it is a still, which cannot flash.
  void draw(core::Scene& scene, glm::ivec2 size, float pixelRatio, float scale, float seconds);
  // From now on it draws into a target in place of the canvas, and leaves that bound.
  void setOffscreen(bool offscreen);
  // For a scene that has nothing to do with the last.
  void forgetFrames() { guard_.forget(); }

  // Makes the slot's texture and leaves it bound, for the page to fill straight from its decoder: a large photo
  // never enters the heap. A size of zero empties the slot.
  void beginPicture(PictureSlot slot, glm::ivec2 size);
  void endPicture(PictureSlot slot) const;
  void framePicture(const render::Framing& framing);

  [[nodiscard]] gfx::Device& device() { return device_; }

 private:
  // What a renderer is made for.
  struct Key {
    std::uint32_t generation = 0;
    bool teaching = false;
    core::Quality quality = core::Quality::Low;
    unsigned shaders = 0;
    bool operator==(const Key&) const = default;
  };

  struct Made {
    Key key;
    std::unique_ptr<render::Renderer> renderer;
    bool hasDrawn = false;
  };

  gfx::Device device_;
  Made current_;
  Made next_;  // While its shaders compile.
  render::FlashGuard guard_{device_};
  std::array<std::optional<gfx::Texture>, 2> pictures_;
  render::Framing framing_;
  std::optional<gfx::Target> target_;
  bool offscreen_ = false;
  unsigned pictureRevision_ = 0;
  unsigned shaderRevision_ = 0;
  bool hasShown_ = false;
};

}  // namespace squall::app
