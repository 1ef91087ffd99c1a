// A libFuzzer target for the readers of links and presets: a saved preset's values are a link, read by restore().
#include <algorithm>
#include <cstdlib>

#include "core/scene.hpp"
#include "effects/registry.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace squall;
  const std::string_view text{data, size};
  core::Scene scene{effects::registry()};
  const core::Warnings warnings = scene.open(text);
  if (warnings.size() > 12 || std::ranges::any_of(warnings, [](const auto& each) { return each.size() > 600; }))
    std::abort();

  // Whatever was read makes a link that reads back the same, with no warning.
  const std::string link = scene.link(core::Scope::Settings);
  core::Scene again{effects::registry()};
  if (!again.open(link).empty() || again.link(core::Scope::Settings) != link) std::abort();
  again.restore(text);
  return 0;
}
