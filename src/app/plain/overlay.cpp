// Figures have no overlay, and so download none of Dear ImGui.
#include "app/overlay.hpp"

namespace squall::app {

std::unique_ptr<Overlay> createOverlay(std::string_view /*font*/) { return nullptr; }

}  // namespace squall::app
