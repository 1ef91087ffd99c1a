#pragma once

#include <imgui.h>

#include <string_view>

namespace squall::ui {

// The same colours as the page's chrome in web/playground/playground.css.
inline constexpr ImVec4 kText{0.92F, 0.95F, 0.97F, 1};
inline constexpr ImVec4 kMuted{0.62F, 0.69F, 0.75F, 1};
inline constexpr ImVec4 kAccent{0.42F, 0.82F, 0.95F, 1};

// `font` is a TrueType file that outlives the context. ImGui bakes its glyphs as it meets them.
void loadFont(std::string_view font);
// The overlay works in device pixels, so text is sharp at any ratio.
void applyTheme(float pixelRatio);

}  // namespace squall::ui
