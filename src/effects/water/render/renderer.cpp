#include "effects/water/render/renderer.hpp"

#include <array>
#include <glm/common.hpp>
#include <glm/gtc/packing.hpp>

#include "effects/water/render/painter.hpp"
#include "gfx/grab_pass.hpp"
#include "gfx/pass.hpp"
#include "gfx/picture.hpp"
#include "gfx/program.hpp"

namespace squall::effects::water {
namespace {

constexpr int kWaterlineSamples = 256;
constexpr int kLargestTile = 512;
constexpr glm::ivec2 kCells{6, 9};
// The waterline, foam and mirror image lie within this share of the height below the level.
constexpr float kBand = 0.2F;

gfx::Program shapeProgram(gfx::Device& device, std::string_view fragment, std::string_view defines = "") {
  return {device, {.vertex = "water/shape.vert", .fragment = fragment, .defines = defines}};
}

class Renderer final : public gfx::Renderer {
 public:
  Renderer(gfx::Device& device, const Water& water)
      : device_{device},
        water_{water},
        values_{water.stage().values},
        painter_{device, water},
        grab_{device},
        noise_{gfx::loadTexture(device, "assets/noise.png", gfx::Wrap::Repeat, gfx::Filter::Linear)},
        pair_{device, {.fragment = "water/offsets.frag"}},
        waterline_{{.size = {kWaterlineSamples, 1}, .format = gfx::Format::R16f}},
        edges_{shapeProgram(device, "water/water.frag", "EDGES")},
        materials_{shapeProgram(device, "water/water.frag"), shapeProgram(device, "water/haze.frag"),
                   shapeProgram(device, "water/glass.frag")},
        teaching_{shapeProgram(device, "water/teaching.frag")} {}

  void draw(const gfx::Frame& frame) override {
    const auto view = values_.choice<View>("view");
    const auto material = values_.choice<Material>("material");
    const Pool pool = Pool::from(values_);
    const gfx::Frame behind = grab_.begin(frame);
    painter_.draw(behind, grab_.texture());
    // Low gives up filtering the grab, which is an eighth of the cost.
    grab_.texture().filterLinearly(water_.stage().quality != core::Quality::Low);
    const bool covered = pool.low.x <= 0 && pool.low.y <= 0 && pool.high.x >= 1 && pool.high.y >= 1;
    if (!covered || view == View::Grab) grab_.show(frame);
    if (view == View::Grab || pool.high.y <= 0) return;

    const gfx::Texture& pattern =
        material == Material::Glass ? normalMap() : drawOffsets(frame.noise != nullptr ? *frame.noise : noise_);
    gfx::begin({.surface = frame.surface});
    glm::vec2 span{pool.low.y, pool.high.y};
    const bool walled = pool.low.x > 0 || pool.low.y > 0 || pool.high.x < 1;
    if (view == View::Final && material == Material::Water && !covered) {
      const float split = walled ? span[0] : std::max(span[1] - kBand, 0.0F);
      drawShape(edges_, pattern, {split, span[1] + uploadWaterline(frame)}, frame);
      span[1] = split;
    }
    drawShape(view == View::Final ? materials_[static_cast<size_t>(material)] : teaching_, pattern, span, frame);
  }

 private:
  // Draws the part of the water between two heights.
  void drawShape(gfx::Program& program, const gfx::Texture& pattern, glm::vec2 span, const gfx::Frame& frame) const {
    if (span[1] <= std::max(span[0], 0.0F)) return;
    const Pool pool = Pool::from(values_);
    program.use().set("uGrab", grab_.texture()).set("uPattern", pattern).set("uWaterline", waterline_);
    program.set("uPool", glm::vec4{pool.low, pool.high}).set("uSpan", span).set("uCells", glm::vec2{kCells});
    program.set("uFrame", glm::vec2{water_.stage().aspect, 1.0F / static_cast<float>(frame.surface.size.y)});
    program.set("uView", values_.integer("view"));
    setDistortion(program, pool);
    setLook(program);
    gfx::drawStrips(kCells.x, kCells.y);
  }

  // Returns the highest crest, as a share of the picture's height.
  float uploadWaterline(const gfx::Frame& frame) {
    std::array<std::uint16_t, kWaterlineSamples> rises{};
    const bool wildlife = painter_.showsWildlife(frame);
    float crest = 0;
    for (int i = 0; i < kWaterlineSamples; ++i) {
      const float x = water_.stage().aspect * (static_cast<float>(2 * i + 1) / kWaterlineSamples - 1);
      const float rise = water_.rise(x, wildlife);
      rises[i] = glm::packHalf1x16(rise * 64);  // Scaled clear of the subnormals that some GPUs flush.
      crest = std::max(crest, rise / 2);
    }
    waterline_.upload(rises.data());
    return crest;
  }

  // The share of a tile that the current has carried the noise.
  [[nodiscard]] float drift() const { return static_cast<float>(glm::fract(water_.time() * values_.number("flow"))); }

  const gfx::Texture& drawOffsets(const gfx::Texture& noise) {
    const glm::ivec2 size = glm::min(noise.size(), kLargestTile);
    gfx::ensure(offsets_, device_, {.color = {size, gfx::Format::Rg8, gfx::Wrap::Repeat}});
    gfx::begin({.surface = offsets_->surface()});
    const glm::vec4 swaying = glm::vec4{water_.swing(), 0, 0, water_.swing()} - drift();
    const glm::vec4 rising{0, -drift(), 0.4F, -2 * drift()};
    pair_.use()
        .set("uNoise", noise)
        .set("uShifts", values_.choice<Material>("material") == Material::Haze ? rising : swaying);
    gfx::drawFullscreen();
    return offsets_->texture();
  }

  const gfx::Texture& normalMap() {
    if (!normalMap_) {
      normalMap_.emplace(device_, gfx::Target::Description{.color = {.size = {384, 384}, .wrap = gfx::Wrap::Repeat}});
      gfx::Program hammer{device_, {.fragment = "water/hammered.frag"}};
      gfx::begin({.surface = normalMap_->surface()});
      hammer.use();
      gfx::drawFullscreen();
    }
    return normalMap_->texture();
  }

  void setDistortion(gfx::Program& program, const Pool& pool) const {
    const glm::vec2 corner = 2.0F * glm::vec2{pool.low.x * water_.stage().aspect, pool.high.y};
    const auto material = values_.choice<Material>("material");
    const glm::vec2 tiles = (material == Material::Haze ? glm::vec2{0.6F, 1.7F} : glm::vec2{1}) / values_.real("scale");
    const glm::vec2 origin = values_.flag("space") ? corner * tiles : glm::vec2{0};
    program.set("uTiling", glm::vec4{tiles, -origin.x, -origin.y - (material == Material::Glass ? drift() : 0)});
    const float guard = values_.real("guard");
    program.set("uOffsets", glm::vec3{values_.real("magnitude"), guard, material == Material::Water ? guard : 0});
  }

  void setLook(gfx::Program& program) const {
    program.set("uTint", values_.color("tint")).set("uDeep", values_.color("deep"));
    program.set("uLook",
                glm::vec4{values_.real("murk"), values_.real("shafts"), values_.real("mirror"), values_.real("foam")});
    program.set("uPhases", glm::vec4{water_.phase(0.5), water_.phase(-0.8), water_.phase(1.1), water_.phase(2.2)});
  }

  gfx::Device& device_;
  const Water& water_;
  const core::Values& values_;
  Painter painter_;
  gfx::GrabPass grab_;
  gfx::Texture noise_;
  gfx::Program pair_;
  std::optional<gfx::Target> offsets_;
  gfx::Texture waterline_;
  std::optional<gfx::Target> normalMap_;
  gfx::Program edges_;
  std::array<gfx::Program, 3> materials_;
  gfx::Program teaching_;
};

}  // namespace

std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Water& water) {
  return std::make_unique<Renderer>(device, water);
}

}  // namespace squall::effects::water
