#include "effects/ocean/models.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "core/random.hpp"

namespace squall::effects::ocean {
namespace {

using glm::vec3;
using sim::around;
using sim::Livery;
using sim::Modeller;

constexpr float kPi = std::numbers::pi_v<float>;
constexpr vec3 kUp{0, 1, 0};
constexpr vec3 kAft{0, 0, 1};
constexpr unsigned kWhite = 0xd6d2c6;
constexpr unsigned kRed = 0x7e2821;
constexpr unsigned kOak = 0x60452c;
constexpr unsigned kSpar = 0x86694a;
constexpr unsigned kIron = 0x2c2f33;
constexpr unsigned kOrange = 0xc4582a;

vec3 sided(vec3 point, float side) { return {point.x * side, point.y, point.z}; }

// Stations crowd towards the stem, where the hull curves most.
float station(float u) { return u * (1.5F - 0.5F * u); }

// A moulding along a curve, which also hides the steps of the edge under it.
template <class Curve>
void addTrim(Modeller& model, int lengths, const Curve& curve) {
  const float step = 1.0F / static_cast<float>(lengths);
  for (int i = 0; i < lengths; ++i) model.line(curve(step * i), curve(step * (i + 1)), glm::vec2{0.055F});
}

void addHull(Modeller& model) {
  for (const float side : {-1.0F, 1.0F}) {
    model.paint(kRed, Livery::Hull)
        .sheet(18, 8, [=](float u, float v) { return sided(hullPoint(station(side > 0 ? u : 1 - u), v), side); })
        .bothSides();
    // The capping rail, and a rubbing strake under the white bulwark.
    for (const float up : {1.0F, 0.79F}) {
      model.paint(up < 1 ? kIron : kOak);
      addTrim(model, 18, [=](float u) { return sided(hullPoint(station(u), up), side); });
    }
    for (const float along : {0.2F, 0.38F, 0.56F}) {
      const vec3 rail = sided(hullPoint(along, 1), side);
      const vec3 tyre = sided(hullPoint(along, 0.72F) + vec3{0.15F, 0, 0}, side);
      model.paint(0x1c1c1e).ring(tyre, {1, 0, 0}, 0.21F, 0.085F).paint(kSpar).rod(rail, tyre + kUp * 0.2F, 0.015F);
    }
    // A pulpit of rails around the foredeck.
    vec3 last = sided(hullPoint(0.68F, 1), side);
    for (const float along : {0.74F, 0.83F, 0.92F, 0.995F}) {
      const vec3 foot = sided(hullPoint(along, 1), side);
      model.paint(kWhite).rod(foot, foot + kUp * 0.5F, 0.02F).rod(last, foot + kUp * 0.5F, 0.02F);
      last = foot + kUp * 0.5F;
    }
  }
  model.paint(kRed, Livery::Hull)
      .sheet(1, 8, [](float u, float v) { return sided(hullPoint(0, v), 1 - 2 * u); })
      .bothSides();
  model.paint(0xb89a70, Livery::Planks)
      .sheet(18, 5, [](float u, float v) { return sided(hullPoint(station(u), 0.82F), 1 - 2 * v); })
      .bothSides();
  model.paint(kOak).rod(hullPoint(0, 1), sided(hullPoint(0, 1), -1), 0.07F);
  model.rod(hullPoint(1, 0.75F), hullPoint(1, 1) + vec3{0, 0.3F, -0.03F}, 0.09F);
}

void addWheelhouse(Modeller& model) {
  // A rounded square in plan, raked a little forward.
  const auto wall = [](float u, float height, float size) {
    const vec3 round = around(kUp, u);
    const vec3 plan = round / std::pow(std::pow(round.x * round.x, 2.5F) + std::pow(round.z * round.z, 2.5F), 0.2F);
    return vec3{0, height, 1.95F - 0.05F * height} + plan * vec3{0.95F, 0, 1.15F} * size;
  };
  model.paint(kWhite, Livery::Wheelhouse).sheet(24, 3, [&](float u, float v) {
    return wall(u, 0.55F + 2.15F * v, 1.04F - 0.04F * v);
  });
  model.paint(kRed).sheet(24, 1, [&](float u, float v) { return wall(u, 2.66F + 0.1F * v, 1.15F); });
  addTrim(model, 24, [&](float u) { return wall(u, 2.71F, 1.15F); });
  model.paint(kWhite)
      .sheet(24, 2, [&](float u, float v) { return wall(u, 2.76F + 0.16F * v * (2 - v), 1.15F * (1 - v)); })
      .bothSides();
  model.turned({0, 2.85F, 1.2F}, kUp, 8, {{0.08F, 0}, {0.08F, 0.3F}, {0.32F, 0.32F}, {0.3F, 0.46F}, {0, 0.5F}});
  model.paint(kSpar).turned({0.45F, 2.8F, 2.3F}, kUp, 8, {{0.17F, 0}, {0.16F, 0.6F}});
  model.paint(kIron).turned({0.45F, 3.4F, 2.3F}, kUp, 8, {{0.17F, 0}, {0.17F, 0.2F}, {0, 0.18F}});
  for (const float side : {-1.0F, 1.0F}) {
    model.paint(kOrange).ring({side * 1.03F, 1.35F, 1.9F}, {1, 0, 0}, 0.26F, 0.07F);
    model.paint(side < 0 ? 0xff2a1a : 0x1aff70, Livery::Lamp).box({side * 0.95F, 2.88F, 1.2F}, {0.05F, 0.07F, 0.09F});
  }
}

struct Rod {
  unsigned colour;
  vec3 from, to;
  float radius;
};

struct Box {
  unsigned colour;
  vec3 centre, half;
};

void addRigAndGear(Modeller& model) {
  static constexpr std::array kRods{
      Rod{kSpar, {0, 0.7F, -2.1F}, {0, 5.2F, -2}, 0.1F},         // Mast.
      Rod{kWhite, {0, 5.2F, -2}, {0, 6.3F, -1.98F}, 0.07F},      // Topmast.
      Rod{kWhite, {-0.7F, 4.9F, -2}, {0.7F, 4.9F, -2}, 0.035F},  // Crosstree.
      Rod{kSpar, {0, 1.7F, -2}, {0, 3.7F, 0.5F}, 0.06F},         // Derrick.
      Rod{kSpar, {0, 0.7F, 3.25F}, {0, 5.3F, 3.4F}, 0.07F},      // Mizzen, with its boom and gaff.
      Rod{kSpar, {0, 2.15F, 3.3F}, {0, 2.4F, 5.5F}, 0.045F},
      Rod{kSpar, {0, 4.2F, 3.36F}, {0, 5.3F, 4.7F}, 0.035F},
      Rod{kOak, {0, 2.44F, 5.4F}, {0, 5.23F, 4.67F}, 0.022F},          // Leech rope.
      Rod{kWhite, {-0.6F, 2.8F, 2.2F}, {-0.62F, 4.7F, 2.4F}, 0.012F},  // Aerial.
      Rod{kIron, {0, 5.9F, -2}, {0, 2.15F, -5.2F}, 0.011F},            // Stays, shrouds and tackle.
      Rod{kIron, {0, 5.9F, -2}, {0, 5.25F, 3.4F}, 0.011F},
      Rod{kIron, {0, 4.9F, -2}, {0, 3.7F, 0.5F}, 0.011F},
      Rod{kIron, {0.68F, 4.9F, -2}, {1.72F, 1.2F, -1.3F}, 0.011F},
      Rod{kIron, {-0.68F, 4.9F, -2}, {-1.72F, 1.2F, -1.3F}, 0.011F},
      Rod{kIron, {0, 2.4F, 5.3F}, {0, 1.2F, 4.8F}, 0.011F},
  };
  static constexpr std::array kBoxes{
      Box{kWhite, {0, 0.85F, -0.7F}, {0.6F, 0.22F, 0.7F}},  // The hold, its hatch, and fish boxes.
      Box{0x2f5d66, {0, 1.1F, -0.7F}, {0.66F, 0.04F, 0.76F}},
      Box{0x3a5a74, {1.1F, 0.82F, 0.1F}, {0.24F, 0.16F, 0.36F}},
      Box{0x9a8550, {1.08F, 1.12F, 0.16F}, {0.24F, 0.14F, 0.36F}},
      Box{0x3a5a74, {-0.6F, 1, 4}, {0.38F, 0.2F, 0.26F}},
      Box{0x2f5d66, {0, 1.2F, -3.2F}, {0.13F, 0.3F, 0.2F}},  // The windlass's frame.
      Box{kIron, {0, -0.55F, 4.75F}, {0.03F, 0.42F, 0.3F}},  // Rudder and keel.
      Box{0x782f28, {0, -0.72F, 0.6F}, {0.06F, 0.24F, 3.7F}},
  };
  for (const Rod& rod : kRods) model.paint(rod.colour).rod(rod.from, rod.to, rod.radius);
  for (const Box& box : kBoxes) model.paint(box.colour).box(box.centre, box.half);
  model.paint(kIron).turned(
      {0, 1.35F, -3.2F}, {1, 0, 0}, 8,
      {{0, -0.42F}, {0.16F, -0.42F}, {0.09F, -0.28F}, {0.09F, 0.28F}, {0.16F, 0.42F}, {0, 0.42F}});
  model.paint(0xfff2d0, Livery::Lamp).box({0, 6.36F, -1.98F}, vec3{0.06F});
  model.paint(0x824c38, Livery::Cloth)
      .sheet(4, 4,
             [](float u, float v) {
               const vec3 flat = glm::mix(vec3{0, 2.2F + 0.24F * v, 3.35F + 2.05F * v},
                                          vec3{0, 4.18F + 1.05F * v, 3.4F + 1.27F * v}, u);
               return flat + vec3{0.22F * std::sin(kPi * v) * std::sin(kPi * (0.1F + 0.8F * u)), 0, 0};
             })
      .bothSides();
  for (const vec3 centre : {vec3{-1.1F, 1.05F, -0.2F}, vec3{-1.15F, 1.08F, -0.7F}, vec3{0.7F, 1.15F, 4.1F}}) {
    model.paint(kOrange).sheet(10, 6, [&](float u, float v) {
      return centre + 0.24F * (around(kUp, u) * std::sin(kPi * v) - kUp * std::cos(kPi * v));
    });
  }
}

// How open a point of the boat is to the sky. The large parts stand in as spheres, each of which hides its solid angle.
float openness(vec3 place, vec3 normal) {
  static constexpr std::array<glm::vec4, 6> kParts{{{0, 1.3F, 1.85F, 1.05F},     // The wheelhouse,
                                                    {0, 0.85F, -0.7F, 0.6F},     // the hold,
                                                    {1.1F, 0.95F, 0.1F, 0.35F},  // fish boxes,
                                                    {0, -0.9F, 2.6F, 1.7F},      // and the hull under the deck.
                                                    {0, -0.9F, 0, 1.7F},
                                                    {0, -0.6F, -2.6F, 1.5F}}};
  float open = 1;
  for (const glm::vec4 part : kParts) {
    const vec3 towards = vec3{part} - place;
    const float squared = std::max(glm::dot(towards, towards), part.w * part.w);
    open *=
        1 - 0.85F * std::clamp(glm::dot(normal, towards) / std::sqrt(squared), 0.0F, 1.0F) * part.w * part.w / squared;
  }
  // The bulwarks shade the deck's edges, and the flare of the sides shades the waterline.
  const float inboard = hullPoint(std::clamp(0.5F - place.z / kBoatLength, 0.0F, 1.0F), 0.82F).x - std::abs(place.x);
  if (normal.y > 0.9F && place.y < 1.5F) open *= glm::mix(0.5F, 1.0F, glm::smoothstep(0.0F, 0.7F, inboard));
  return open * glm::mix(0.6F, 1.0F, glm::smoothstep(-0.2F, 0.7F, place.y));
}

void addBarrel(Modeller& model) {
  constexpr float kEnd = kBarrelLength / 2;
  model.paint(0x1f64b4).turned({}, kAft, 14, {{0, -kEnd}, {kBarrelRadius, -kEnd}, {kBarrelRadius, -0.2F}});
  model.turned({}, kAft, 14, {{kBarrelRadius, 0.2F}, {kBarrelRadius, kEnd}, {0, kEnd}});
  model.paint(kWhite).turned({}, kAft, 14, {{kBarrelRadius, -0.2F}, {kBarrelRadius, 0.2F}});
  for (const float along : {-kEnd, -0.2F, 0.2F, kEnd})
    model.paint(0x174a86).ring(kAft * along, kAft, kBarrelRadius, 0.03F);
}

void addBuoy(Modeller& model) {
  constexpr float kTop = kBuoyHeight / 2;
  model.paint(kRed).turned({}, kUp, 14,
                           {{0, -1}, {kBuoyRadius, -kTop}, {kBuoyRadius, kTop - 0.1F}, {0.6F, kTop}, {0, kTop}});
  for (const float turns : {0.0F, 0.25F, 0.5F, 0.75F}) {
    model.rod(around(kUp, turns) * 0.55F + kUp * kTop, around(kUp, turns) * 0.16F + kUp * 2.2F, 0.04F);
  }
  model.turned({}, kUp, 8, {{0.3F, 1.85F}, {0.24F, 2.2F}, {0, 2.25F}});
  model.paint(kWhite).turned({}, kUp, 8, {{0.41F, 1.4F}, {0.3F, 1.85F}});
  model.paint(0xffb040, Livery::Lamp).turned({}, kUp, 6, {{0.09F, 2.2F}, {0.09F, 2.45F}, {0, 2.5F}});
}

// From afar a palm is a few lines.
void addPalm(Modeller& model, vec3 root, core::Random& random, bool near) {
  const auto between = [&](double low, double high) { return static_cast<float>(random.uniform(low, high)); };
  const float height = between(7, 13);
  const vec3 lean = around(kUp, between(0, 1)) * between(1, 4);
  const auto trunk = [&](float v) { return root + kUp * (height * v) + lean * (v * (2 - v)); };
  model.paint(0x8a7860);
  if (near) model.sheet(3, 4, [&](float u, float v) { return trunk(v) + around(kUp, u) * (0.3F - 0.12F * v); });
  if (!near) model.line(root, trunk(0.5F), {0.2F, 0.15F}).line(trunk(0.5F), trunk(1), {0.15F, 0.12F});
  for (int frond = 0; frond < (near ? 13 : 7); ++frond) {
    const vec3 out = around(kUp, 0.382F * frond + height);
    const float lift = between(0, 4.5);
    const auto spine = [&](float u) { return trunk(1) + out * (4.2F * u) + kUp * (u * (lift - 3.4F * u)); };
    model.paint(frond % 2 == 0 ? 0x2c4a22 : 0x465f26, Livery::Cloth);
    if (!near) {
      model.line(spine(0), spine(0.55F), {0.25F, 0.42F}).line(spine(0.55F), spine(1), {0.42F, 0.08F});
      continue;
    }
    model.sheet(4, 2, [&](float u, float v) {
      const float width = 1.1F * std::sin(kPi * (0.06F + 0.92F * u)) * (v - 0.5F);
      return spine(u) + vec3{out.z * width, -0.8F * std::abs(width), -out.x * width};
    });
    model.bothSides();
  }
}

}  // namespace

Modeller modelOf(Shape shape) {
  Modeller model;
  if (shape == Shape::Barrel) addBarrel(model);
  if (shape == Shape::Buoy) addBuoy(model);
  if (shape != Shape::Boat) return model;
  // Lines cover those added before them, unless a solid is in the way. Spars have one, so they come first.
  addRigAndGear(model);
  addWheelhouse(model);
  addHull(model);
  for (const auto index : model.indices) {
    Modeller::Vertex& vertex = model.vertices[index];
    vertex.uv.z = openness(vertex.place, vertex.normal);
  }
  return model;
}

Modeller boatLid() {
  Modeller model;
  model.sheet(18, 1, [](float u, float v) { return sided(hullPoint(station(u), 1), 1 - 2 * v); });
  return model;
}

Modeller palms(const Island& island, bool near) {
  Modeller model;
  for (int attempt = 0; attempt < (near ? 750 : 560); ++attempt) {
    core::Random random{attempt};
    const glm::vec2 place{random.uniform(-130, 130), random.uniform(-100, 100)};
    const float ground = island.heightAt(place);
    if (ground > 1 && ground < 2.1F) addPalm(model, {place.x, ground - 0.3F, place.y}, random, near);
  }
  return model;
}

}  // namespace squall::effects::ocean
