#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "sim/dct.hpp"
#include "sim/height_field.hpp"

namespace squall::sim {

// Linear water waves on a rectangle, exact in time: each mode turns at w² = (g k + s k³) tanh(k h), as in Tessendorf's
// eWave. The modes are cosines, so the edges are walls; a sponge in front of them makes them open.
//
// The state stays in the spectrum. drop() and advance() need no transform, surface() needs one and absorb() four:
//
//   solver.drop({.place = p, .sigma = 0.005, .height = 0.004});  // At any time.
//   solver.advance(dt, hull);                                    // Any step. `hull` presses on the water meanwhile.
//   solver.absorb(tick, boatPosition);                           // On a slow, fixed tick: 4 to 10 a second.
//   solver.surface().pack(ranges, texels);                       // Once for each frame drawn.
//
// Places are world metres. Nothing allocates after construction, and level water costs nothing.
class RippleSolver {
 public:
  struct Description {
    glm::ivec2 cells{128};  // Multiples of 8, with no prime factor above 5.
    double cell = 1;        // Metres. Waves shorter than about three cells are damped.
    int sponge = 0;         // Cells at each edge that absorb() clears. About the longest wavelength that matters.
    double waveSpeed = 1;   // m/s: the group velocity that the sponge is tuned for.
  };

  struct Water {
    double depth = 1000;      // Metres.
    double viscosity = 1e-6;  // m²/s. Amplitudes decay at 2 viscosity k², so short waves go first.
    double damping = 0;       // Per second, for every wavelength alike.

    bool operator==(const Water&) const = default;
  };

  // height * exp(-r² / (2 sigma²)). One narrower than a cell is widened; one centred outside the window is ignored.
  struct Gaussian {
    glm::dvec2 place{0};
    double sigma = 1;
    double height = 0;
  };

  RippleSolver(const Description& description, const Water& water);

  // Waves already on the surface carry on.
  void setWater(const Water& water);
  // Levels the water, and centres the window on the whole cell nearest to `centre`.
  void reset(glm::dvec2 centre = {0, 0});

  // Raises the surface by a hump at rest.
  void drop(const Gaussian& hump);
  // Adds the standing wave nearest to a wave vector (rad/m). `amplitude` is its height now and a quarter period ago.
  void addWave(glm::dvec2 wavevector, glm::vec2 amplitude);

  // Each pressure is given as the height it would hold still water at, so a hull's is negative. They are constant
  // during the step: move one by no more than its sigma between steps. A few in a row make a long hull.
  void advance(double seconds, std::span<const Gaussian> pressures = {});

  // Applies `seconds` of the sponge, and slides the window by whole cells towards `centre`, leaving the waves where
  // they are in the world. Between calls neither waves nor window should cross more than a third of the sponge.
  void absorb(double seconds, glm::dvec2 centre = {0, 0});

  // Heights and slopes now. Its `centre` is the window's.
  [[nodiscard]] const HeightField& surface() const;
  [[nodiscard]] bool level() const { return level_; }
  // Kinetic plus potential, as the volume integral of height² that would hold as much: m⁴.
  [[nodiscard]] double energy() const;

  // Radians per second at a wavenumber in rad/m, with surface tension.
  [[nodiscard]] static double frequency(double wavenumber, double depth);

 private:
  void add(const Gaussian& hump, double sign);
  void turn(float seconds);
  void absorbPart(std::vector<Lanes>& modes, glm::ivec2 shift);

  Description description_;
  Water water_;
  mutable Dct2d dct_;
  mutable HeightField surface_;
  // Each mode is a point that circles the origin: its height, and its velocity over its frequency.
  std::vector<Lanes> heights_;
  std::vector<Lanes> velocities_;
  std::vector<Lanes> turns_;   // Per second.
  std::vector<Lanes> decays_;  // Per second.
  // The two factors of a Gaussian's spectrum, or of the sponge.
  std::vector<Lanes> across_;
  std::vector<Lanes> down_;
  bool level_ = true;
  mutable bool surfaceCurrent_ = true;
};

}  // namespace squall::sim
