#include "sim/bolt.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <set>

#include "sim/chain.hpp"
#include "sim/strike.hpp"

namespace squall::sim {
namespace {

constexpr glm::vec3 kFrom{-20, 16, 3};
constexpr glm::vec3 kTo{25, 16, -8};

Strands generate(const BoltShape& shape, std::uint64_t seed, Stroke stroke = {}) {
  Strands strands;
  addBolt(strands, {.from = kFrom, .to = kTo, .seed = seed, .stroke = stroke}, shape);
  return strands;
}

std::vector<glm::vec3> trunk(const BoltShape& shape, std::uint64_t seed) {
  return generate(shape, seed).channels()[0].points;
}

TEST(Bolt, TheRecipeGivesSeventeenPointsBetweenItsEnds) {
  const auto points = trunk({.displacement = 15, .detail = 1}, 1);
  ASSERT_EQ(points.size(), 17);
  EXPECT_EQ(points.front(), kFrom);
  EXPECT_EQ(points.back(), kTo);
}

TEST(Bolt, SubdivisionEndsWhateverTheDetail) {
  EXPECT_EQ(trunk({.displacement = 0.9F, .detail = 1}, 1).size(), 2);
  EXPECT_EQ(trunk({.displacement = 1, .detail = 1}, 1).size(), 3);
  EXPECT_EQ(trunk({.detail = 0}, 1).size(), (1 << kMaxBoltLevels) + 1);
}

TEST(Bolt, EachMidpointMovesUniformlyWithinHalfItsLevelsDisplacement) {
  for (const float writhe : {0.0F, 0.37F}) {
    double squares = 0;
    int count = 0;
    for (int seed = 0; seed < 200; ++seed) {
      const auto points = trunk({.writhe = writhe}, seed);
      for (int i = 1; i < 16; ++i) {
        const int half = i & -i;
        const float amount = 15.0F * static_cast<float>(half) / 8;
        const glm::vec3 moved = (points[i] - (points[i - half] + points[i + half]) / 2.0F) / amount;
        ASSERT_LE(std::max({std::abs(moved.x), std::abs(moved.y), std::abs(moved.z)}), 0.50001F);
        squares += glm::dot(moved, moved);
        count += 3;
      }
    }
    EXPECT_NEAR(squares / count, 1.0 / 12, 0.003);
  }
}

TEST(Bolt, StaysWithinTheSumOfItsDisplacementsOfTheStraightLine) {
  for (int seed = 0; seed < 50; ++seed) {
    const auto points = trunk({.detail = 0.3F, .roughness = 0.7F}, seed);
    for (size_t i = 0; i < points.size(); ++i) {
      const glm::vec3 off = glm::abs(points[i] - glm::mix(kFrom, kTo, static_cast<float>(i) / (points.size() - 1.0F)));
      ASSERT_LE(std::max({off.x, off.y, off.z}), 7.5 / (1 - 0.7));
    }
  }
}

// Halving the step scales the mean segment by the roughness r, so the divider dimension is log 2 / log (1 / r).
TEST(Bolt, FractalDimensionFollowsRoughness) {
  for (const float roughness : {0.6F, 0.7F, 0.8F}) {
    const auto meanSegment = [&](int levels) {
      double sum = 0;
      for (int seed = 0; seed < 40; ++seed) {
        const auto points =
            trunk({.displacement = 100, .detail = 0, .roughness = roughness, .maxLevels = levels}, seed);
        for (size_t i = 1; i < points.size(); ++i) sum += glm::distance(points[i - 1], points[i]);
      }
      return sum / (1 << levels);
    };
    const double theory = -1 / std::log2(roughness);
    EXPECT_NEAR(3 / std::log2(meanSegment(6) / meanSegment(9)), theory, 0.03 * theory);
  }
}

TEST(Bolt, AnotherLevelKeepsEveryPoint) {
  const auto coarse = trunk({.maxLevels = 3}, 7);
  const auto fine = trunk({.maxLevels = 4}, 7);
  for (size_t i = 0; i < coarse.size(); ++i) EXPECT_EQ(coarse[i], fine[2 * i]);
}

TEST(Bolt, BranchesStartOnAnEarlierStrandAndTaper) {
  const BoltShape shape{.detail = 0.2F, .branches = 5};
  const Strands strands = generate(shape, 3);
  ASSERT_EQ(strands.strands().size(), 1 + 5 * 3);
  std::vector<Strands::Point> earlier;
  for (const auto& strand : strands.strands()) {
    const auto points = strands.points(strand);
    if (strand.kind == Strands::Kind::Branch) {
      const auto root = std::ranges::find(earlier, points[0].position, &Strands::Point::position);
      ASSERT_NE(root, earlier.end());
      EXPECT_LT(points.front().radius, root->radius);
      EXPECT_LT(points.back().radius, points.front().radius / 2);
    }
    earlier.insert(earlier.end(), points.begin(), points.end());
  }
  EXPECT_EQ(earlier.size() - strands.strands().size(), shape.segments());
}

TEST(Bolt, ALeaderLightsOnlyTheWayItHasCome) {
  const Strike strike{.start = 1, .stroke = 1.2, .end = 2};
  const Strands strands = generate({}, 1, strike.at(1.101, 1, 1));
  const auto points = strands.points(strands.strands()[0]);
  for (int i = 0; i < 17; ++i) EXPECT_EQ(points[i].brightness > 0, i <= 8) << i;
}

TEST(Strike, FlaresAtTheReturnStrokeAndFadesToNothing) {
  const Strike strike{.start = 1, .stroke = 1.2, .end = 2};
  EXPECT_GT(strike.at(1.2, 1, 0).trunk, 2 * strike.at(1.19, 1, 0).trunk);
  EXPECT_LT(strike.at(1.8, 1, 0).branches, strike.at(1.8, 1, 0).trunk);
  EXPECT_NEAR(strike.at(2, 1, 0).trunk, 0, 1e-6);
  EXPECT_EQ(strike.at(1.9, 0, 0).trunk, 1);
}

TEST(Chain, HopsToTheNearestUnhitTargetUntilNoneIsInRange) {
  const std::vector<glm::vec3> targets{{-5, 0, 0}, {4, 0, 0}, {40, 0, 0}, {10, 0, 0}};
  std::vector<int> order;
  findChain({0, 0, 0}, targets, 15, order);
  EXPECT_EQ(order, (std::vector{1, 3, 0}));
  findChain({0, 0, 0}, targets, 3, order);
  EXPECT_TRUE(order.empty());
}

TEST(Chain, HitsNoTargetTwice) {
  core::Random random{5};
  std::vector<glm::vec3> targets(100);
  for (glm::vec3& target : targets) target = randomDirection(random);
  std::vector<int> order;
  findChain({0, 0, 0}, targets, 3, order);
  EXPECT_EQ(order.size(), 100);
  EXPECT_EQ(std::set(order.begin(), order.end()).size(), 100);
}

}  // namespace
}  // namespace squall::sim
