#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <vector>

#include "core/random.hpp"
#include "shaders.hpp"

namespace squall::glsl {
namespace {

// The integral of `f` over directions, within `reach` radians of straight up.
float overDirections(const std::function<float(vec3)>& f, float reach) {
  constexpr int kRings = 600, kSpokes = 48;
  double sum = 0;
  for (int i = 0; i < kRings * kSpokes; ++i) {
    const auto [ring, spoke] = std::div(i, kSpokes);
    const float down = (ring + 0.5F) * reach / kRings, round = 2 * PI * spoke / kSpokes;
    sum += f({sin(down) * cos(round), cos(down), sin(down) * sin(round)}) * sin(down);
  }
  return static_cast<float>(sum) * reach / kRings * 2 * PI / kSpokes;
}

// One area under the guard's rule: the brightnesses that are shown.
std::vector<float> guarded(const std::vector<float>& values, float hertz) {
  std::vector<float> shown;
  Signal signal = restingSignal(values.front());
  for (const float value : values) {
    signal = followed(signal, value, 1 / hertz, COUNTED_CHANGE);
    signal.gain = nextGain(signal.gain, unsafeSwing(signal), 1 / hertz);
    shown.push_back(value * signal.gain);
  }
  return shown;
}

// The most whole flashes in any second, counted as WCAG 2.3.1 does.
int mostFlashes(const std::vector<float>& values, float hertz) {
  std::vector<int> changes;
  float low = values.front(), high = low;
  int way = 0, most = 0;
  for (int frame = 0; const float value : values) {
    low = std::min(low, value);
    high = std::max(high, value);
    const bool rose = way <= 0 && value - low >= 0.1F && low < 0.8F;
    if (rose || (way >= 0 && high - value >= 0.1F && value < 0.8F)) {
      way = rose ? 1 : -1;
      low = high = value;
      changes.push_back(frame);
      most = std::max<int>(most, std::ranges::count_if(changes, [&](int at) { return frame - at < hertz; }));
    }
    ++frame;
  }
  return most / 2;
}

std::vector<float> sampled(float hertz, const std::function<float(float)>& brightness) {
  std::vector<float> values(static_cast<size_t>(std::ceil(5 * hertz)));
  for (int frame = 0; float& value : values) value = brightness(frame++ / hertz);
  return values;
}

}  // namespace

TEST(Optics, FresnelHasTheTextbookValues) {
  EXPECT_NEAR(fresnel(1, WATER_INDEX), WATER_REFLECTANCE, 1e-4);
  EXPECT_NEAR(fresnel(0, WATER_INDEX), 1, 1e-4);
  // At Brewster's angle only one polarisation is mirrored.
  const float squared = WATER_INDEX * WATER_INDEX, s = (squared - 1) / (squared + 1);
  EXPECT_NEAR(fresnel(cos(std::atan(WATER_INDEX)), WATER_INDEX), s * s / 2, 1e-4);
  EXPECT_NEAR(fresnel(cos(glm::radians(49.0F)), 1 / WATER_INDEX), 1, 2e-3);
  EXPECT_LT(fresnel(cos(glm::radians(47.0F)), 1 / WATER_INDEX), 0.5);
  for (float cosine = 0; cosine <= 1; cosine += 0.01F) EXPECT_NEAR(schlick(cosine), fresnel(cosine, WATER_INDEX), 0.06);
}

TEST(Optics, AGlintMirrorsAsMuchLightHoweverRoughTheWaterIs) {
  for (const float variance : {0.002F, 0.008F, 0.02F}) {
    const auto mirrored = [&](vec3 view) { return glint({0, 1, 0}, view, {0, 1, 0}, variance) * view.y / PI; };
    EXPECT_NEAR(overDirections(mirrored, PI / 2) / WATER_REFLECTANCE, 1, 0.1) << variance;
  }
}

TEST(Optics, ThePhaseFunctionKeepsLightAndHasItsMeanCosine) {
  EXPECT_NEAR(overDirections([](vec3 way) { return phase(way.y, 0.6F); }, PI) / (4 * PI), 1, 1e-3);
  EXPECT_NEAR(overDirections([](vec3 way) { return phase(way.y, 0.6F) * way.y; }, PI) / (4 * PI), 0.6, 1e-3);
}

TEST(Colour, WhatAScreenCanShowIsKeptAndEightBitsHoldBrightLight) {
  for (float value = 0; value <= 1; value += 0.05F) {
    const vec3 color{value, 1 - value, 0.3F};
    EXPECT_LT(distance(toDisplay(spillToWhite(toLinear(color))), color), 1e-6);
    EXPECT_NEAR(expand(compress(vec3{20 * value})).x, 20 * value, 1e-3);
    EXPECT_LE(filmic(vec3{8 * value}).x, filmic(vec3{8 * value + 0.4F}).x);
  }
}

TEST(Lamp, ItsNearestPointsAreOnItsLine) {
  const vec4 run{0, 10, 0, 0.01F};
  EXPECT_EQ(toLamp({3, 5, 0}, vec3{0}, run), (vec3{-3, 0, 0}));
  EXPECT_EQ(toLamp({3, 20, 0}, vec3{0}, run), (vec3{-3, -10, 0}));
  EXPECT_NEAR(toLampAlong({4, 0, 0}, {-0.8F, 0.6F, 0}, vec3{0}, run).y, 3, 1e-4);
  EXPECT_FLOAT_EQ(lampFalloff({0, 7, 0}, 7), 0.5);
}

TEST(Foam, CoversMoreTheYoungerItIsAndAsMuchWhenItsLaceIsTooSmallToSee) {
  const auto cover = [](float amount, float blur) {
    float sum = 0;
    for (int i = 0; i < 200; ++i) sum += foamCover(amount, (i + 0.5F) / 200, blur) / 200;
    return sum;
  };
  EXPECT_EQ(cover(0, 0), 0);
  for (float amount = 0.1F; amount <= 1; amount += 0.1F) {
    EXPECT_GT(cover(amount, 0), cover(amount - 0.1F, 0));
    EXPECT_NEAR(cover(amount, 0), cover(amount, 1), 0.06);
  }
}

TEST(Surf, TravelsAtTheSpeedOfLongWavesAndIsNoHigherThanTheWaterAllows) {
  for (const float offshore : {20.0F, 50.0F, 100.0F}) {
    const float speed = 1 / ((surfTurns(offshore + 0.5F) - surfTurns(offshore - 0.5F)) * SURF_PERIOD);
    EXPECT_NEAR(speed / sqrt(9.81F * BEACH_SLOPE * offshore), 1, 0.02);
  }
  const auto overOnePeriod = [](float offshore) {
    vec3 seen{1e9, -1e9, 0};  // The trough, the crest and the most foam.
    for (float turn = 0; turn < 1; turn += 0.002F) {
      const Surf surf = surfAt({0, 100}, offshore, {0, -1, turn, 1});
      seen = {min(seen.x, surf.height), max(seen.y, surf.height), max(seen.z, surf.foam)};
    }
    return vec2{seen.y - seen.x, seen.z};
  };
  EXPECT_NEAR(overOnePeriod(35).x / overOnePeriod(70).x, std::pow(2, 0.25), 0.03) << "Green's law";
  EXPECT_NEAR(overOnePeriod(10).x, BREAKING_INDEX * BEACH_SLOPE * 10 + SWASH_HEIGHT, 0.02);
  EXPECT_EQ(overOnePeriod(70).y, 0);
  EXPECT_GT(overOnePeriod(10).y, 0.9);
}

TEST(FlashRule, HoldsStrobesToThreeFlashesASecondAtAnyFrameRate) {
  core::Random random{7};
  for (int run = 0; run < 600; ++run) {
    const float hertz = random.uniform(30, 144), rate = random.uniform(3.2F, 14), duty = random.uniform(0.2F, 0.8F);
    const float dark = random.uniform(0, 0.6F), swing = random.uniform(0.15F, 1 - dark);
    const auto values = sampled(hertz, [&](float t) {
      return dark + swing * (run % 2 == 0 ? step(duty, fract(t * rate)) : 0.5F + 0.5F * sin(2 * PI * t * rate));
    });
    ASSERT_LE(mostFlashes(guarded(values, hertz), hertz), 3) << run;
  }
  EXPECT_EQ(mostFlashes(sampled(60, [](float t) { return step(0.5F, fract(t * 5)); }), 60), 5);
}

TEST(FlashRule, LeavesSlowFlashesAndFaintFlickerAlone) {
  for (const float hertz : {30.0F, 60.0F, 144.0F}) {
    for (const auto& values : {sampled(hertz, [](float t) { return step(0.8F, fract(t * 2)); }),
                               sampled(hertz, [](float t) { return 0.4F + 0.035F * sin(70 * t); })}) {
      EXPECT_EQ(guarded(values, hertz), values);
    }
  }
}

TEST(FlashRule, GivesTheBrightnessBackOnceTheFlashingStops) {
  const auto shown = guarded(sampled(60, [](float t) { return t < 2 ? step(0.5F, fract(t * 8)) : 0.5F; }), 60);
  EXPECT_LT(shown[125], 0.05);
  EXPECT_EQ(shown.back(), 0.5);
}

}  // namespace squall::glsl
