// Link version 1 is a stored format. In links-v1.txt, each link is followed by every value that it decodes to.
// A new key is added to those lines, with a default that leaves old scenes as they were. Nothing else in them may
// change.
#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "core/codec.hpp"
#include "core/scene.hpp"
#include "core/text.hpp"
#include "effects/registry.hpp"

namespace squall {

TEST(StoredLinks, Version1LinksDecodeToTheirPinnedValues) {
  std::ifstream file{PINNED_LINKS};
  core::Scene scene{effects::registry()};
  std::set<std::string_view> covered;
  for (std::string link, pinned; std::getline(file >> std::ws, link) && std::getline(file >> std::ws, pinned);) {
    EXPECT_EQ(scene.open(link), core::Warnings{}) << link;
    covered.insert(scene.info().name);
    std::set<std::string> decoded;
    for (const core::Param* param : scene.values().params()) {
      decoded.insert(core::concat({param->key, "=", core::writeValue(scene.values(), *param)}));
    }
    for (const std::string_view pair : core::split(pinned, ' ')) {
      EXPECT_EQ(decoded.erase(std::string{pair}), 1U) << link << " no longer gives " << pair;
    }
    EXPECT_EQ(decoded, std::set<std::string>{}) << "These are not pinned for " << link;
  }
  EXPECT_EQ(covered.size(), effects::registry().size());
}

}  // namespace squall
