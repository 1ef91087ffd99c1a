// All that web/three/lightning.ts draws bolts from.
#include <glm/geometric.hpp>
#include <numbers>

#include "bridge/abi.hpp"
#include "bridge/player.hpp"
#include "bridge/three/lists.hpp"
#include "effects/lightning/render/style.hpp"

namespace squall::bridge {
namespace {

using effects::lightning::kAuraSpread;
using effects::lightning::Lightning;

// On a white card, where a sunlit day is about 1: beside the bolt for the sea, and half its length away for objects.
constexpr float kFlashOnSea = 0.3F;
constexpr float kFlashOnObjects = 0.6F;

struct Bolts {
  sim::Strands strands;
  sim::Ribbons ribbons;
  render::Bolts::Style style;
};

struct Flash {
  glm::vec3 from, to;
  float power;
  glm::vec3 color;
  float intensity;  // Of a point light of that colour, in three's units.
};

Bolts& bolts() {
  static auto* const kBolts = new Bolts;
  return *kBolts;
}

}  // namespace

// The stage's targets are not in the caller's scene, so bolts come only on request.
EXPORT void squall_open_lightning(const char* link) {
  static const core::EffectInfo kLightning = tablesOf(effects::lightning::kInfo);
  static constexpr std::array kRegistry{&kLightning};
  Player& own = player().emplace(kRegistry, link);
  for (const char* key : {"rate", "view", "form"}) own.values().set(key, 0);
  own.timeline().setTaps({});
  own.start<Lightning>().strikeInSpace();
  own.seek(own.timeline().now());
}

EXPORT void squall_strike(const glm::dvec3* points, size_t count) {
  using enum core::Tap::Kind;
  for (size_t i = 0; i < count; ++i) player()->tap({.place = points[i], .kind = i + 1 < count ? Waypoint : Strike});
}

// Makes what is alight now, and gives its light.
EXPORT const Flash* squall_build_bolts() {
  const auto& lightning = static_cast<const Lightning&>(player()->effect());
  lightning.build(bolts().strands);
  bolts().style = styleOf(lightning);
  const sim::Lamp lamp = lightning.flashes().sole().value_or(sim::Lamp{.power = 0});
  const float reach = glm::distance(lamp.from, lamp.to) / 2;
  return answer(Flash{lamp.from, lamp.to, lamp.power,
                      bolts().style.color() * (kFlashOnSea * player()->values().real("light")),
                      lamp.power * reach * reach * std::numbers::pi_v<float> * kFlashOnObjects / kFlashOnSea});
}

EXPORT const blocks::Bolt* squall_bolt_block() {
  return answer(bolts().style.block(kAuraSpread, std::sqrt(player()->values().real("glow"))));
}

EXPORT void squall_project_bolts(const glm::dmat4* toClip, float width, float height) {
  bolts().ribbons.project(bolts().strands, glm::mat4{*toClip}, {width, height});
}

// The vertices of the aura, the strips or the cores.
EXPORT const List* squall_ribbons(int kind) {
  auto& [strands, ribbons, style] = bolts();
  if (kind == 0 && player()->values().flag("glow")) return answer(listOf(ribbons.glows(kAuraSpread, 0)));
  if (kind == 1 && style.strip > 0) return answer(listOf(style.strips(ribbons)));
  return answer(kind == 2 && style.core ? listOf(ribbons.cores()) : List{});
}

EXPORT const List* squall_quad_indices() { return answer(listOf(bolts().ribbons.indices(sim::Ribbons::kMaxQuads))); }

}  // namespace squall::bridge
