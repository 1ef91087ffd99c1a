#pragma once

#include <imgui.h>

#include <string_view>

namespace squall::ui {

// The same colours as the page's chrome in web/playground/playground.css.
inline constexpr ImVec4 kText{0.92F, 0.95F, 0.97F, 1};
inline constexpr ImVec4 kMuted{0.62F, 0.69F, 0.75F, 1};
inline constexpr ImVec4 kAccent{0.42F, 0.82F, 0.95F, 1};
inline constexpr ImVec4 kWarning{1, 0.78F, 0.40F, 1};

// Sets the style and rebuilds the font atlas. The overlay works in device pixels, so text is sharp at any ratio.
// `font` is a TrueType file that outlives the context.
void applyTheme(std::string_view font, float pixelRatio);

}  // namespace squall::ui
