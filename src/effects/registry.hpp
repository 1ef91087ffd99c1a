#pragma once

#include "core/effect.hpp"

namespace squall::effects {

// Every effect, in the order shown. The first opens when a link names none.
[[nodiscard]] core::Registry registry();

}  // namespace squall::effects
