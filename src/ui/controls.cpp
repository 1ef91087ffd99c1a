#include "ui/controls.hpp"

#include <imgui.h>

#include <array>
#include <cmath>
#include <glm/common.hpp>

#include "core/codec.hpp"
#include "core/text.hpp"
#include "ui/theme.hpp"

namespace squall::ui {
namespace {

using core::Param;
using core::Values;

// Widths in lines of text.
constexpr float kLabelWidth = 7.9F;
constexpr float kFieldWidth = 5.6F;

void help(const Param& param, bool active) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_DelayShort | ImGuiHoveredFlags_AllowWhenDisabled)) return;
  if (ImGui::IsAnyItemActive() || !ImGui::BeginTooltip()) return;
  ImGui::PushTextWrapPos(ImGui::GetFontSize() * 18);
  ImGui::TextUnformatted(std::string{param.help}.c_str());
  std::string facts{param.key};
  if (param.type == core::Type::Number) {
    facts += core::concat({" · ", core::formatNumber(param.min, param.decimals()), " to ",
                           core::formatNumber(param.max, param.decimals()), " ", param.unit});
  }
  if (!active) facts += core::concat({" · needs ", param.when});
  ImGui::TextDisabled("%s", facts.c_str());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void resetMark(Values& values, const Param& param) {
  const ImVec2 size{ImGui::GetFontSize() * 0.7F, ImGui::GetFrameHeight()};
  const ImVec2 at = ImGui::GetCursorScreenPos();
  if (values.isDefault(param.key)) {
    ImGui::Dummy(size);
    return;
  }
  if (ImGui::InvisibleButton("reset", size)) values.reset(param.key);
  const bool hovered = ImGui::IsItemHovered();
  if (hovered) ImGui::SetTooltip("Changed. Click to reset.");
  ImGui::GetWindowDrawList()->AddCircleFilled({at.x + size.x * 0.3F, at.y + size.y / 2},
                                              size.x * (hovered ? 0.4F : 0.27F), ImGui::GetColorU32(kAccent));
}

// ImGui's slider does the dragging; its box is swapped for a track and a knob.
void slider(Values& values, const Param& param, float width) {
  auto share = static_cast<float>(param.share(values.number(param.key)));
  const std::array hidden{ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_SliderGrab,
                          ImGuiCol_SliderGrabActive};
  for (const ImGuiCol part : hidden) ImGui::PushStyleColor(part, 0U);
  ImGui::SetNextItemWidth(width);
  if (ImGui::SliderFloat("##slider", &share, 0, 1, "", ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    values.set(param.key, param.fromShare(share));
  }
  ImGui::PopStyleColor(hidden.size());

  const float radius = ImGui::GetStyle().GrabMinSize / 2;
  const float left = ImGui::GetItemRectMin().x + 2 + radius;
  const float right = ImGui::GetItemRectMax().x - 2 - radius;
  const float y = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
  const float knob = glm::mix(left, right, static_cast<float>(param.share(values.number(param.key))));
  const float half = radius / 3;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled({left - half, y - half}, {right + half, y + half}, ImGui::GetColorU32(ImGuiCol_FrameBgActive),
                     half);
  draw.AddRectFilled({left - half, y - half}, {knob, y + half}, ImGui::GetColorU32(kAccent), half);
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  draw.AddCircleFilled({knob, y}, radius * (lit ? 1.15F : 0.95F), ImGui::GetColorU32(kText));
}

void field(const Values& values, const Param& param) {
  const std::string_view gap = param.unit.empty() || param.unit == "°" || param.unit == "×" ? "" : " ";
  const std::string text = core::concat({core::writeValue(values, param), gap, param.unit, "###field"});
  ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(ImGuiCol_FrameBg));
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  ImGui::Button(text.c_str(), {-1, 0});
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
}

void combo(Values& values, const Param& param) {
  const auto labels = param.choiceLabels();
  const int chosen = values.integer(param.key);
  ImGui::SetNextItemWidth(-1);
  if (!ImGui::BeginCombo("##choice", std::string{labels[chosen]}.c_str(), ImGuiComboFlags_HeightLarge)) return;
  for (int i = 0; i < std::ssize(labels); ++i) {
    if (ImGui::Selectable(std::string{labels[i]}.c_str(), i == chosen)) values.set(param.key, i);
  }
  ImGui::EndCombo();
}

void swatch(Values& values, const Param& param, float width) {
  glm::vec3 color = values.color(param.key);
  if (ImGui::ColorButton("##swatch", {color.r, color.g, color.b, 1},
                         ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop, {width, 0})) {
    ImGui::OpenPopup("picker");
  }
  if (!ImGui::BeginPopup("picker")) return;
  if (ImGui::ColorPicker3("##picker", &color.r, ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview)) {
    const glm::vec3 bytes = glm::round(color * 255.0F);
    values.set(param.key, (bytes.r * 256 + bytes.g) * 256 + bytes.b);
  }
  ImGui::EndPopup();
}

}  // namespace

void control(Values& values, const Param& param, bool active, std::vector<Field>& fields) {
  ImGui::PushID(std::string{param.key}.c_str());
  ImGui::BeginDisabled(!active);
  resetMark(values, param);
  ImGui::SameLine(0, 0);
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(std::string{param.label}.c_str());
  ImGui::EndDisabled();
  help(param, active);

  ImGui::BeginDisabled(!active);
  ImGui::SameLine(ImGui::GetFontSize() * kLabelWidth);
  const float width =
      ImGui::GetContentRegionAvail().x - ImGui::GetFontSize() * kFieldWidth - ImGui::GetStyle().ItemSpacing.x;
  if (param.type == core::Type::Boolean) {
    bool on = values.flag(param.key);
    if (ImGui::Checkbox("##flag", &on)) values.set(param.key, on ? 1 : 0);
  } else if (param.type == core::Type::Choice) {
    combo(values, param);
  } else {
    param.type == core::Type::Color ? swatch(values, param, width) : slider(values, param, width);
    ImGui::SameLine();
    field(values, param);
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    if (active && ImGui::IsItemVisible()) fields.push_back({param.key, {low.x, low.y, high.x, high.y}});
  }
  ImGui::EndDisabled();
  ImGui::PopID();
}

}  // namespace squall::ui
