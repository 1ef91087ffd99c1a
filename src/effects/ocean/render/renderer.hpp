#pragma once

#include <memory>

#include "effects/ocean/render/sea_pass.hpp"
#include "effects/ocean/render/sky_pass.hpp"
#include "effects/ocean/render/solid_pass.hpp"
#include "gfx/renderer.hpp"

namespace squall::effects::ocean {

class Renderer final : public gfx::Renderer {
 public:
  Renderer(gfx::Device& device, const Ocean& ocean);

  void draw(const gfx::Frame& frame) override { draw(frame.surface, {}); }
  // The surface needs a depth buffer.
  void draw(gfx::Surface surface, const Extension& extension);

 private:
  const gfx::Texture& drawOffscreen(std::optional<gfx::Target>& target, glm::ivec2 size, unsigned variant);
  void drawSpray();

  Shading shading_;
  SkyPass sky_;
  SeaPass sea_;
  SolidPass solids_;
  Sprites spray_{{3, 3}, Spray::kCapacity};
  std::optional<gfx::Target> reflection_;
  std::optional<gfx::Target> refraction_;
  std::optional<gfx::Target> multisampled_;
};

[[nodiscard]] std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Ocean& ocean);

}  // namespace squall::effects::ocean
