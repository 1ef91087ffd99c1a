#include "ui/panel.hpp"

#include <imgui.h>

#include <algorithm>
#include <cfloat>

#include "core/common_params.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "ui/controls.hpp"
#include "ui/theme.hpp"

namespace squall::ui {
namespace {

using core::Param;

constexpr int kOpenRows = 8;  // Groups start open until this many rows show.

void caption(std::string_view label, const std::string& value) {
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  ImGui::TextDisabled("%.*s", static_cast<int>(label.size()), label.data());
  ImGui::SameLine(right - ImGui::CalcTextSize(value.c_str()).x);
  ImGui::TextUnformatted(value.c_str());
}

class Measurements final : public core::Readout {
 public:
  void figure(std::string_view label, double value, int decimals, std::string_view unit) override {
    caption(label, core::concat({core::formatNumber(value, decimals), unit.empty() ? "" : " ", unit}));
  }
  void plot(std::string_view label, std::span<const float> samples) override {
    caption(label, "");
    ImGui::PushID(std::string{label}.c_str());
    ImGui::PlotLines("##plot", samples.data(), static_cast<int>(samples.size()), 0, nullptr, FLT_MAX, FLT_MAX,
                     {-1, ImGui::GetFontSize() * 2.8F});
    ImGui::PopID();
  }
};

bool button(const char* label, bool enabled, float width) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(label, {width, 0});
  ImGui::EndDisabled();
  return pressed;
}

void actions(core::Scene& scene, core::History& history) {
  ImGui::SetNextItemWidth(-1);
  if (ImGui::BeginCombo("##preset", core::concat({scene.info().label, " presets"}).c_str(),
                        ImGuiComboFlags_HeightLarge)) {
    for (const core::Preset& preset : scene.info().presets) {
      if (ImGui::Selectable(std::string{preset.label}.c_str())) {
        scene.apply(std::array{core::Entry{"preset", std::string{preset.name}}});
      }
    }
    ImGui::EndCombo();
  }
  const float width = (ImGui::GetContentRegionAvail().x - 3 * ImGui::GetStyle().ItemSpacing.x) / 4.5F;
  if (button("Undo", history.canStep(-1), width)) history.step(scene, -1);
  ImGui::SameLine();
  if (button("Redo", history.canStep(1), width)) history.step(scene, 1);
  ImGui::SameLine();
  if (button("New seed", true, width * 1.25F)) {
    core::Random random{scene.values().integer("seed"), ImGui::GetFrameCount()};
    scene.values().set("seed", random.below(1000000));
  }
  ImGui::SameLine();
  if (button("Reset all", true, -1)) scene.restore(core::concat({"fx=", scene.info().name}), true);
}

bool hasControl(const Param& param) { return param.role == core::Role::Setting && param.group != core::kPlaybackGroup; }

}  // namespace

void Panel::noteFrame(float seconds) { frameMs_[frames_++ % frameMs_.size()] = seconds * 1000; }

void Panel::build(core::Scene& scene, core::History& history, const std::string& status) {
  // Clear of the page's top bar and time bar.
  const float line = ImGui::GetFontSize();
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const float width = line * 21.5F;
  ImGui::SetNextWindowPos({display.x - line * 0.75F, line * 4}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(display.y - line * 4.75F, line * 4)});
  ImGui::Begin("Tune", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  actions(scene, history);
  ImGui::PushID(std::string{scene.info().name}.c_str());
  Measurements measurements;
  scene.effect().report(measurements);
  groups(scene);
  ImGui::PopID();
  frameGraph(status);
  if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) fields_.clear();
  ImGui::End();

  // All that one press of the button changes is one step.
  presses_ += ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? 1 : 0;
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
    history.record(scene, "panel " + core::formatNumber(presses_, 0));
  }
}

void Panel::groups(core::Scene& scene) {
  const auto params = scene.values().params();
  int rows = 0;
  fields_.clear();
  for (auto first = params.begin(); first != params.end(); ++first) {
    const auto inGroup = [&](const Param* param) { return hasControl(*param) && param->group == (*first)->group; };
    if (std::ranges::find_if(params, inGroup) != first) continue;
    rows += static_cast<int>(std::ranges::count_if(params, inGroup));
    ImGui::Separator();
    const int flags = rows <= kOpenRows || first == params.begin() ? ImGuiTreeNodeFlags_DefaultOpen : 0;
    if (!ImGui::CollapsingHeader(std::string{(*first)->group}.c_str(), flags)) continue;
    for (const Param* param : params) {
      if (inGroup(param)) control(scene.values(), *param, scene.isActive(*param), fields_);
    }
  }
}

void Panel::frameGraph(const std::string& status) const {
  ImGui::Separator();
  const size_t count = std::min<size_t>(frames_, 20);
  float sum = 0;
  for (size_t i = 1; i <= count; ++i) sum += frameMs_[(frames_ - i) % frameMs_.size()];
  const size_t reason = status.find('\n');
  caption(status.substr(0, reason), count > 0 ? core::formatNumber(sum / static_cast<float>(count), 0) + " ms" : "");
  caption(status.substr(reason + 1), "");
  const float top = std::max(35.0F, *std::ranges::max_element(frameMs_));
  ImGui::PlotLines("##frames", frameMs_.data(), static_cast<int>(frameMs_.size()),
                   static_cast<int>(frames_ % frameMs_.size()), nullptr, 0, top, {-1, ImGui::GetFontSize() * 1.8F});
}

}  // namespace squall::ui
