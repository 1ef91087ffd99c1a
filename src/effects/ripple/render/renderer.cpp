#include "effects/ripple/render/renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/exponential.hpp>
#include <glm/matrix.hpp>
#include <vector>

#include "effects/ripple/leaves.hpp"
#include "effects/ripple/render/bed.hpp"
#include "effects/ripple/render/caustics.hpp"
#include "gfx/pass.hpp"
#include "gfx/program.hpp"
#include "sim/agitation.hpp"

namespace squall::effects::ripple {
namespace {

using core::Quality;

// These two are also in "ripple/surface_map.glsl".
constexpr float kSlopeRange = 0.5F;
constexpr float kFocusRange = 3;
constexpr float kBendPerSlope = 1 - 1 / 1.333F;  // Snell's law near the vertical.
constexpr float kSmoothAbove = 4.5F;             // Pixels to a cell, past which bilinear slopes show as facets.
constexpr glm::ivec2 kPatches{2, 2};
constexpr float kExposure = 1.14F;
constexpr float kMostAgitation = 0.052F;  // Found by measuring frames: see tests/browser/flashes.test.mjs.
constexpr size_t kMaxLeaves = 12;

gfx::Program surfaceProgram(gfx::Device& device, std::string_view fragment, std::string_view defines = "") {
  return {device, {.vertex = "ripple/surface.vert", .fragment = fragment, .defines = defines}};
}

class Renderer final : public gfx::Renderer {
 public:
  Renderer(gfx::Device& device, const Ripple& ripple)
      : device_{device},
        ripple_{ripple},
        values_{ripple.stage().values},
        bed_{device},
        caustics_{device},
        smooth_{device, {.fragment = "ripple/smooth.frag"}},
        tiers_{surfaceProgram(device, "ripple/surface_low.frag"), surfaceProgram(device, "ripple/surface.frag"),
               surfaceProgram(device, "ripple/surface.frag", "HIGH")},
        teaching_{surfaceProgram(device, "ripple/teaching.frag")},
        shadow_{device, {.vertex = "ripple/leaf.vert", .fragment = "ripple/leaf.frag", .defines = "SHADOW"}},
        leaf_{device, {.vertex = "ripple/leaf.vert", .fragment = "ripple/leaf.frag"}} {}

  void draw(const gfx::Frame& frame) override {
    const auto view = values_.choice<View>("view");
    const Quality quality = std::max(ripple_.stage().quality, view == View::Caustics ? Quality::Medium : Quality::Low);
    // Looking at the water in the middle of a replay would split one of the solver's steps, and change its rounding.
    std::optional<sim::HeightField> level;
    if (gfx::Rehearsal::underway()) level.emplace(ripple_.grid().cells, ripple_.grid().cell);
    const sim::HeightField& field = level ? *level : ripple_.surface();
    const gfx::Texture& surface = uploadSurface(field, frame, quality);
    const gfx::Texture& floor = bed_.floor(frame, ripple_.stage());

    const gfx::Texture& light = quality == Quality::Low ? surface : drawCaustics(field, surface, quality);

    gfx::begin({.surface = frame.surface});
    gfx::Program& program = view == View::Final ? tiers_[static_cast<size_t>(quality)] : teaching_;
    setScene(program.use(), field, surface).set("uPatches", glm::vec2{kPatches}).set("uView", static_cast<int>(view));
    program.set("uFloor", floor).set("uCaustics", light);
    program.set("uFloorExtent", glm::vec2{ripple_.extent()} * bed_.margin());
    program.set("uTint",
                kExposure * glm::pow(values_.color("tint") + 1e-4F, glm::vec3{2 * values_.real("depth") / 0.2F}));
    program.set("uReflection", values_.real("reflection")).set("uGlints", values_.real("glints"));
    gfx::drawStrips(kPatches.x, kPatches.y);
    if (view == View::Final) drawLeaves(field, surface, frame);
  }

 private:
  // Metres that a ray moves on its way to the floor, for each unit of slope.
  [[nodiscard]] float focalLength() const { return kBendPerSlope * values_.real("depth"); }

  // The sun is up and to the left. Deep water must not carry its light in from beyond the grid.
  [[nodiscard]] glm::vec2 sunDrift(const sim::HeightField& field) const {
    return std::min(0.16F * values_.real("depth"), static_cast<float>(16 * field.cell)) * glm::vec2{0.6F, 0.8F};
  }

  const gfx::Texture& drawCaustics(const sim::HeightField& field, const gfx::Texture& surface, Quality quality) {
    const glm::vec2 extent{field.extent()};
    const glm::vec2 centre = 0.5F - sunDrift(field) / extent;
    const glm::vec2 reach = 0.51F * glm::vec2{ripple_.extent()} / extent;
    return caustics_.draw(surface, field.size, kSlopeRange * focalLength() / extent, {centre - reach, centre + reach},
                          quality);
  }

  // Water that is rough all over, under strong optics, would flash (WCAG 2.3.1). It is drawn this many times flatter.
  [[nodiscard]] float flattening(const sim::HeightField& field) const {
    const float bending = values_.real("depth") * (values_.real("caustics") + 2 * values_.real("refraction"));
    const float optics =
        0.25F + bending / values_.real("size") + 0.09F * (values_.real("glints") + values_.real("reflection"));
    const float speed = values_.real("speed");
    const float excess = sim::agitation(field) * optics * std::sqrt(speed) / kMostAgitation;
    // Near full speed, waves that go on and on would wake the flash guard, whose smear costs the picture more.
    const float rain = values_.real("rain") / (values_.real("rain") + 0.7F);
    const float margin = std::min(speed * speed, 1.0F) * (0.8F * (excess - 1) + 0.6F * rain * excess);
    return std::max(1.0F, excess + margin);
  }

  const gfx::Texture& uploadSurface(const sim::HeightField& field, const gfx::Frame& frame, Quality quality) {
    if (!surface_ || surface_->size() != field.size) {
      surface_.emplace(gfx::Texture::Description{.size = field.size});
      texels_.resize(field.size.x * field.size.y);
    }
    const float flatten = flattening(field);
    field.pack({kSlopeRange * flatten, values_.real("drop") * 6e-4F * flatten, kFocusRange / focalLength() * flatten},
               texels_);
    surface_->upload(texels_.data());

    const Viewpoint viewpoint = ripple_.viewpoint();
    const float width = 2 * viewpoint.place({1, 1}).x;
    const float cellPixels = static_cast<float>(field.cell * frame.surface.size.x) / width;
    if (cellPixels < kSmoothAbove && quality != Quality::High) return *surface_;
    const glm::ivec2 size = field.size * (cellPixels > 2 * kSmoothAbove || quality == Quality::High ? 3 : 2);
    gfx::ensure(smoothed_, device_, {.color = {.size = size}});
    gfx::begin({.surface = smoothed_->surface()});
    smooth_.use().set("uSurface", *surface_);
    gfx::drawFullscreen();
    return smoothed_->texture();
  }

  gfx::Program& setScene(gfx::Program& program, const sim::HeightField& field, const gfx::Texture& surface) const {
    const Viewpoint viewpoint = ripple_.viewpoint();
    program.set("uEye", viewpoint.eye).set("uClipToRay", viewpoint.clipToRay);
    program.set("uSurface", surface).set("uSurfaceExtent", glm::vec2{field.extent()});
    program.set("uRefraction", values_.real("refraction") * focalLength()).set("uSunlight", values_.real("caustics"));
    return program.set("uSunDrift", sunDrift(field));
  }

  void drawLeaves(const sim::HeightField& field, const gfx::Texture& surface, const gfx::Frame& frame) {
    const int count = values_.integer("leaves");
    if (count == 0) return;
    std::array<glm::vec4, 2 * kMaxLeaves> leaves{};
    for (int i = 0; i < count; ++i) {
      const Leaf leaf = floatLeaf(values_.integer("seed"), i, ripple_.extent(), field);
      leaves[2 * i] = {leaf.centre, leaf.radius};
      leaves[2 * i + 1] = {leaf.slope, leaf.angle, leaf.kind};
    }
    gfx::apply({.blend = gfx::Blend::Over});
    for (gfx::Program* program : {&shadow_, &leaf_}) {
      setScene(program->use(), field, surface).set("uLeaves", leaves).set("uLattice", bed_.lattice());
      program->set("uPixel", static_cast<float>(ripple_.extent().x / frame.surface.size.x));
      gfx::drawStrips(3, count);
    }
  }

  gfx::Device& device_;
  const Ripple& ripple_;
  const core::Values& values_;
  Bed bed_;
  Caustics caustics_;
  gfx::Program smooth_;
  std::array<gfx::Program, 3> tiers_;
  gfx::Program teaching_;
  gfx::Program shadow_;
  gfx::Program leaf_;
  std::vector<std::uint32_t> texels_;
  std::optional<gfx::Texture> surface_;
  std::optional<gfx::Target> smoothed_;
};

}  // namespace

std::unique_ptr<gfx::Renderer> createRenderer(gfx::Device& device, const Ripple& ripple) {
  return std::make_unique<Renderer>(device, ripple);
}

}  // namespace squall::effects::ripple
