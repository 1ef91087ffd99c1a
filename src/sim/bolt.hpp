#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "core/effect.hpp"
#include "core/random.hpp"

namespace squall::sim {

inline constexpr int kMaxBoltLevels = 9;

struct BoltShape {
  float displacement = 15;  // The first midpoint moves by up to half of this on each axis.
  float detail = 1;         // Subdivision stops once the displacement is below this.
  float roughness = 0.5F;   // The displacement's ratio from one level to the next.
  int branches = 0;         // Forks off the trunk. Each has a few twigs of its own.
  int maxLevels = kMaxBoltLevels;
  float writhe = 0;     // Cycles by which the midpoints have drifted.
  float floor = -1e9F;  // No midpoint is lower.

  // A trunk has two to this power segments.
  [[nodiscard]] int levels() const;
  // An upper bound on the segments of a bolt with all its branches.
  [[nodiscard]] int segments() const;
  // Gives up branches and levels until a bolt has at most this many segments.
  void fit(int budget);
};

// How brightly a bolt's parts shine at one moment.
struct Stroke {
  float reach = 1;  // The share of the way that the leader has come.
  float trunk = 1;
  float branches = 1;
};

// Lines of light: all that a bolt pass needs to draw.
class Strands {
 public:
  enum class Kind : std::uint8_t { Trunk, Branch, Spark, Flare };

  struct Point {
    glm::vec3 position;
    float radius;  // Of the white core.
    float brightness;
  };

  struct Strand {
    Kind kind = Kind::Trunk;
    float phase = 0;      // 0 to 1; keeps the strips of different bolts from matching.
    glm::dvec3 times{0};  // Its bolt's.
    int first = 0;
    int count = 0;
  };

  void clear();
  // The new strand's points, to be filled in. They move when another is added.
  std::span<Point> add(Strand strand, int count);
  // Presses the strands from the `first` on into the plane through `origin` with that unit normal.
  void flatten(size_t first, glm::vec3 origin, glm::vec3 normal);

  [[nodiscard]] std::span<const Strand> strands() const { return strands_; }
  [[nodiscard]] std::span<const Point> points(const Strand& strand) const {
    return std::span{points_}.subspan(strand.first, strand.count);
  }
  // The trunks, then the branches.
  [[nodiscard]] std::vector<core::Channel> channels() const;

 private:
  std::vector<Strand> strands_;
  std::vector<Point> points_;
};

struct Bolt {
  glm::vec3 from{};
  glm::vec3 to{};
  std::uint64_t seed = 0;
  float radius = 1;
  Stroke stroke;
  float veil = 0;       // The share of the way over which it comes out of a cloud.
  bool loose = false;   // It ends in the air, so its trunk tapers like a branch.
  glm::dvec3 times{0};  // As core::Channel has them. They change nothing that is drawn.
};

// Iterative midpoint displacement. A bolt with more levels keeps every point of one with fewer.
void addBolt(Strands& strands, const Bolt& bolt, const BoltShape& shape);

// A flare and `count` sparks thrown from a bolt's end `age` seconds ago, about `size` far. They bounce at `floor`.
void addImpact(Strands& strands, const Bolt& bolt, int count, float age, float size, float floor = 0);

// Uniform on the unit sphere.
[[nodiscard]] glm::vec3 randomDirection(core::Random& random);

}  // namespace squall::sim
