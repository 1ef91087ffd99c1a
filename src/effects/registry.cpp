#include "effects/registry.hpp"

#include <array>

#include "effects/lightning/lightning.hpp"
#include "effects/ocean/ocean.hpp"
#include "effects/ripple/ripple.hpp"
#include "effects/storm/storm.hpp"
#include "effects/water/water.hpp"

namespace squall::effects {

core::Registry registry() {
  static constexpr std::array kEffects{&ripple::kInfo, &water::kInfo, &ocean::kInfo, &lightning::kInfo, &storm::kInfo};
  return kEffects;
}

}  // namespace squall::effects
