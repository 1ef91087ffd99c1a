#pragma once

#include <string>
#include <vector>

#include "core/scene.hpp"

// What the JS API returns, as JSON.
namespace squall::core::json {

// Every value by key, `fx` and `t` included.
[[nodiscard]] std::string values(const Scene& scene);
// The current effect's parameters.
[[nodiscard]] std::string schema(const Scene& scene);
// Every effect with its presets.
[[nodiscard]] std::string catalog(Registry registry);
// The current effect's measurements.
[[nodiscard]] std::string figures(const Effect& effect);
[[nodiscard]] std::string strings(const std::vector<std::string>& texts);
[[nodiscard]] std::string polylines(const std::vector<Polyline>& lines);

}  // namespace squall::core::json
