#include "ui/theme.hpp"

#include <cmath>

namespace squall::ui {
namespace {

constexpr ImVec4 white(float alpha) { return {1, 1, 1, alpha}; }
constexpr ImVec4 accent(float alpha) { return {kAccent.x, kAccent.y, kAccent.z, alpha}; }

void setColors(ImGuiStyle& style) {
  const auto paint = [&](ImVec4 color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = color;
  };
  paint(kText, {ImGuiCol_Text});
  paint(kMuted, {ImGuiCol_TextDisabled});
  paint({0.047F, 0.075F, 0.106F, 0.95F}, {ImGuiCol_WindowBg});
  paint({0.09F, 0.13F, 0.17F, 1}, {ImGuiCol_PopupBg});
  paint(white(0), {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg, ImGuiCol_Header});
  paint(white(0.07F), {ImGuiCol_FrameBg, ImGuiCol_Button});
  paint(white(0.10F), {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_HeaderHovered});
  paint(white(0.14F), {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_FrameBgActive});
  paint(white(0.22F), {ImGuiCol_ScrollbarGrab});
  paint(white(0.35F), {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(accent(0.3F), {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
  paint(kAccent, {ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_PlotLinesHovered, ImGuiCol_SliderGrab});
}

}  // namespace

void loadFont(std::string_view font) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.RasterizerMultiply = 1.1F;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors;
  atlas.TexDesiredFormat = ImTextureFormat_Alpha8;
  atlas.AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()), 0, &config);
}

void applyTheme(float pixelRatio) {
  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle{};
  style.WindowPadding = {14, 12};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {8, 5};
  style.WindowRounding = 12;
  style.PopupRounding = 8;
  style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 5;
  style.ScrollbarSize = 10;
  style.GrabMinSize = 12;
  style.DisabledAlpha = 0.4F;
  style.ScaleAllSizes(pixelRatio);
  style.FontSizeBase = std::round(16 * pixelRatio);
  setColors(style);
}

}  // namespace squall::ui
