#pragma once

#include <functional>
#include <vector>

#include "render/frame.hpp"
#include "sim/modeller.hpp"

namespace squall::render {

// The three ways in which a solid is shaded, as "passes/solid/finish.glsl" describes them.
class Finishes {
 public:
  // `cull` is for the picture. `dives`: the first frame may be seen from under water.
  Finishes(const Setup& setup, std::string_view vertex, std::string_view fragment, gfx::Cull cull, bool dives,
           bool spare);

  [[nodiscard]] const gfx::Pipeline& inPicture(bool dives) const { return dives ? diving_ : dry_; }
  [[nodiscard]] const gfx::Pipeline& offscreen() const { return *offscreen_; }

 private:
  gfx::Pipeline dry_, diving_;
  std::optional<gfx::Pipeline> offscreen_;
};

// Instances of a few models, floating or standing. It also sets `uSunken`, their parts under water for the sea to show.
class Solids final : public Layer {
 public:
  struct Instance {
    glm::mat3 axes{1};
    glm::vec3 place{0};
    float level = 0;  // Of the water around it.
  };

  // One model. It is built when it is first shown.
  struct Batch {
    std::function<sim::Modeller()> build;
    bool floats = true;  // Part of it may be seen through the water.
    bool isLid = false;  // It is drawn for depth alone, to keep the sea out of a hull.
    std::vector<Instance> instances;
  };

  struct Data {
    std::vector<Batch> batches;  // The first casts a shadow on itself.
    float shadowReach = 1;       // The radius of a sphere around it, whose centre lies this far up:
    float shadowLift = 0;
    bool dives = false;
    bool refracts = true;
  };

  Solids(const Setup& setup, Data first);

  void prepare(const Frame& frame) override;
  void drawMirrored(const Frame& frame) override;
  void draw(const Frame& frame) override;

  Data data;

  // The models' spars, rails and rigging, which blend with what is behind them.
  class Lines final : public Layer {
   public:
    explicit Lines(Solids& solids) : Layer{solids.setup_}, solids_{solids} {}
    void drawMirrored(const Frame& /*frame*/) override { solids_.drawLines(1); }
    void draw(const Frame& /*frame*/) override { solids_.drawLines(0); }

   private:
    Solids& solids_;
  } lines{*this};

 private:
  struct Meshes {
    gfx::Mesh faces, lines;
  };

  void drawShadow(const Frame& frame);
  void drawFaces(const gfx::Pipeline& pipeline, float side);
  void drawLines(float side);

  Finishes faces_;
  gfx::Pipeline lid_, lines_;
  std::optional<gfx::Pipeline> shadow_;
  std::vector<std::optional<Meshes>> meshes_;
  std::optional<gfx::Target> shadowMap_, sunken_;
  glm::mat4 toShadow_{1};
};

// The island's ground, from the heights in `uGround`.
class Terrain final : public Layer {
 public:
  struct Data {
    glm::vec4 plot{0};  // Half its size, then its centre.
    bool near = false;  // It gets the fine mesh.
    bool dives = false;
  };

  Terrain(const Setup& setup, const Data& first, bool spare);

  void drawMirrored(const Frame& /*frame*/) override { drawGround(ground_.offscreen(), false, 1); }
  void draw(const Frame& /*frame*/) override { drawGround(ground_.inPicture(data.dives), data.near, 0); }

  Data data;

 private:
  void drawGround(const gfx::Pipeline& pipeline, bool near, float side);

  Finishes ground_;
  std::array<std::optional<gfx::Mesh>, 2> meshes_;
};

}  // namespace squall::render
