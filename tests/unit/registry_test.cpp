// What every effect's table must keep to.
#include "effects/registry.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/common_params.hpp"
#include "core/random.hpp"
#include "core/scene.hpp"
#include "core/text.hpp"

namespace squall::effects {
namespace {

using core::Param;
using core::Type;

class EveryEffect : public ::testing::TestWithParam<const core::EffectInfo*> {
 protected:
  void SetUp() override { scene.open(fx); }

  std::string fx = core::concat({"fx=", GetParam()->name});
  core::Scene scene{registry()};
};

void scramble(core::Values& values, const Param& param, core::Random& random) {
  const bool ranged = param.type == Type::Number || param.type == Type::List;
  const auto draw = [&] { return ranged ? param.fromShare(random.uniform()) : random.uniform(0, param.clamp(1e9)); };
  std::vector<double> numbers(static_cast<size_t>(random.below(std::min(param.capacity, 12) + 1)) * param.arity);
  std::ranges::generate(numbers, draw);
  param.type == Type::List ? values.setList(param.key, numbers) : values.set(param.key, draw());
}

TEST_P(EveryEffect, RandomSettingsSurviveTheirLinkExactly) {
  core::Random random{11};
  core::Scene opened{registry()};
  for (int round = 0; round < 40; ++round) {
    for (const Param* param : scene.values().params()) {
      if (param->role != core::Role::Moment && param->group != core::kPlaybackGroup)
        scramble(scene.values(), *param, random);
    }
    const std::string link = scene.link(core::Scope::Settings);
    ASSERT_EQ(opened.open(link), core::Warnings{}) << link;
    ASSERT_LT(link.size(), 1800U);
    for (const Param* param : scene.values().params()) {
      ASSERT_EQ(opened.values().number(param->key), scene.values().number(param->key)) << param->key;
      ASSERT_TRUE(std::ranges::equal(opened.values().list(param->key), scene.values().list(param->key))) << param->key;
    }
  }
}

TEST_P(EveryEffect, KeysAreSafeInHtmlAndMarkdown) {
  // Browsers decode these after "&" even without a semicolon.
  const auto entities = core::split(
      "aacute acirc acute aelig agrave amp aring atilde auml brvbar ccedil cedil cent copy curren deg divide eacute "
      "ecirc egrave eth euml frac gt iacute icirc iexcl igrave iquest iuml laquo lt macr micro middot nbsp not ntilde "
      "oacute ocirc ograve ordf ordm oslash otilde ouml para plusmn pound quot raquo reg sect shy szlig thorn times "
      "uacute ucirc ugrave uml uuml yacute yen yuml",
      ' ');
  for (const Param* param : scene.values().params()) {
    EXPECT_EQ(param->key.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), std::string_view::npos) << param->key;
    for (const std::string_view entity : entities) EXPECT_FALSE(param->key.starts_with(entity)) << param->key;
    EXPECT_EQ(core::parseLink(core::concat({param->key, "=1"})).entries.size(), 1U) << param->key;
  }
}

TEST_P(EveryEffect, EachRowHasHelpAndADefaultThatALinkCanHold) {
  for (const Param* param : scene.values().params()) {
    EXPECT_GT(param->help.size(), 10U) << param->key;
    EXPECT_FALSE(param->label.empty() || param->group.empty()) << param->key;
    if (param->type == Type::List) continue;
    EXPECT_EQ(param->round(param->clamp(param->initial)), param->initial) << param->key;
    if (param->type == Type::Number) {
      EXPECT_EQ(param->round(param->min), param->min) << param->key;
      EXPECT_EQ(param->round(param->max), param->max) << param->key;
    }
  }
}

TEST_P(EveryEffect, EachConditionCanBeMet) {
  for (const Param* param : scene.values().params()) {
    EXPECT_EQ(scene.open(core::concat({fx, "&", param->when})), core::Warnings{}) << param->key;
    EXPECT_TRUE(scene.isActive(*param)) << param->key;
  }
}

TEST_P(EveryEffect, PresetsAreCleanAndMakeShortLinks) {
  const auto presets = GetParam()->presets;
  EXPECT_EQ(std::ranges::count(presets, "classic", &core::Preset::name), GetParam()->name == "storm" ? 0 : 1);
  for (const core::Preset& preset : presets) {
    EXPECT_EQ(scene.open(core::concat({fx, "&preset=", preset.name})), core::Warnings{}) << preset.name;
    EXPECT_LT(scene.link(core::Scope::Settings).size(), 260U) << preset.name;
  }
}

INSTANTIATE_TEST_SUITE_P(Registry, EveryEffect, ::testing::ValuesIn(registry().begin(), registry().end()),
                         [](const auto& each) { return std::string{each.param->name}; });

}  // namespace
}  // namespace squall::effects
