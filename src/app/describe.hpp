#pragma once

#include <string>
#include <vector>

#include "core/scene.hpp"

// What the JS API returns. Each of these sets the reply; web/types.ts has the shapes.
namespace squall::app::describe {

// Every value by key, `fx` and `t` included.
void values(const core::Scene& scene);
// The current effect's parameters.
void schema(const core::Scene& scene);
// Every effect with its presets.
void catalog(core::Registry registry);
// The current effect's measurements.
void figures(const core::Effect& effect);
void strings(const std::vector<std::string>& texts);
void channels(const std::vector<core::Channel>& lines);

}  // namespace squall::app::describe
