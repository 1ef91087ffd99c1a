#include "app/overlay.hpp"

#include <imgui.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <algorithm>

#include "ui/theme.hpp"

namespace squall::app {

Overlay::Overlay(SDL_Window* window, std::string_view font) : font_{font} {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window, nullptr);
}

void Overlay::wake() {
  awakeSeconds_ = 0.5F;
  awakeFrames_ = 4;
}

// ImGui's own answer is a frame late, and a finger arrives without hovering first.
bool Overlay::covers(glm::vec2 pixel) const {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return !context.OpenPopupStack.empty() || std::ranges::any_of(context.Windows, [&](const ImGuiWindow* window) {
    return window->Active && !window->IsFallbackWindow && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
           window->Rect().Contains({pixel.x, pixel.y});
  });
}

bool Overlay::pointer(const core::Pointer& pointer, glm::vec2 pixel) {
  using Phase = core::Pointer::Phase;
  ImGuiIO& io = ImGui::GetIO();
  const bool over = covers(pixel);
  if (pointer.phase == Phase::Down && over) held_ = pointer.id;
  if (pointer.phase == Phase::Down && !over && typing()) {  // Clicking away ends the entry.
    io.AddKeyEvent(ImGuiKey_Enter, true);
    io.AddKeyEvent(ImGuiKey_Enter, false);
  }
  const bool ours = pointer.phase == Phase::Hover ? over : held_ == pointer.id;
  if (!ours && !hovered_) return false;

  hovered_ = ours;
  wake();
  io.AddMouseSourceEvent(pointer.touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  io.AddMousePosEvent(ours ? pixel.x : -FLT_MAX, ours ? pixel.y : -FLT_MAX);
  if (ours && pointer.phase != Phase::Hover && pointer.phase != Phase::Move) {
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, pointer.phase == Phase::Down);
    if (pointer.phase != Phase::Down) held_ = -1;
  }
  return ours;
}

bool Overlay::wheel(float notches) {
  if (!hovered_) return false;
  ImGui::GetIO().AddMouseWheelEvent(0, notches);
  wake();
  return true;
}

bool Overlay::key(const SDL_Event& event) {
  if (!typing() && event.type != SDL_KEYUP) return false;
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (typing()) wake();
  return event.type != SDL_KEYUP;
}

// A field is active from the frame of the click, one frame before WantTextInput says so.
bool Overlay::typing() const {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return context.ActiveId != 0 && context.ActiveId == context.InputTextState.ID;
}

void Overlay::draw(gfx::Device& device, core::Scene& scene, core::History& history, const std::string& status,
                   glm::ivec2 size, float pixelRatio, float seconds) {
  if (pixelRatio != pixelRatio_) {
    pixelRatio_ = pixelRatio;
    ui::applyTheme(font_, pixelRatio);
    painter_.reset();
    wake();
  }
  awakeSeconds_ = std::max(awakeSeconds_ - seconds, 0.0F);
  awakeFrames_ = std::max(awakeFrames_ - 1, ImGui::GetCurrentContext()->InputEventsQueue.empty() ? 0 : 2);

  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
  io.DeltaTime = std::max(seconds, 1e-3F);
  if (!painter_) painter_.emplace(device);
  ImGui::NewFrame();
  panel_.build(scene, history, status);
  ImGui::Render();
  painter_->draw(size);
}

void Overlay::contextLost() { painter_.reset(); }

}  // namespace squall::app
