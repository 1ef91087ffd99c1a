#include "app/overlay.hpp"

#include <imgui.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <algorithm>
#include <optional>

#include "app/imgui/painter.hpp"
#include "ui/panel.hpp"
#include "ui/theme.hpp"

namespace squall::app {
namespace {

class ImGuiOverlay final : public Overlay {
 public:
  ImGuiOverlay(SDL_Window* window, std::string_view font);

  bool pointer(const core::Pointer& pointer, glm::vec2 pixel) override;
  bool wheel(float notches) override;
  bool key(const SDL_Event& event) override;
  [[nodiscard]] bool typing() const override;
  [[nodiscard]] bool awake() const override { return awakeSeconds_ > 0 || awakeFrames_ > 0 || typing(); }
  void draw(gfx::Device& device, core::Scene& scene, core::History& history, const std::string& status, glm::ivec2 size,
            float pixelRatio, float seconds) override;
  void refit() override { awakeFrames_ = std::max(awakeFrames_, 2); }
  void noteFrame(float seconds) override { panel_.noteFrame(seconds); }
  void contextLost() override { painter_.reset(); }

 private:
  void wake();
  [[nodiscard]] bool covers(glm::vec2 pixel) const;

  ui::Panel panel_;
  std::optional<Painter> painter_;
  float pixelRatio_ = 0;
  float awakeSeconds_ = 0;
  int awakeFrames_ = 3;
  bool hovered_ = false;
  int held_ = -1;  // The pointer that went down on the panel.
};

ImGuiOverlay::ImGuiOverlay(SDL_Window* window, std::string_view font) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  ui::loadFont(font);
  ImGui_ImplSDL2_InitForOpenGL(window, nullptr);
}

void ImGuiOverlay::wake() {
  awakeSeconds_ = 0.5F;
  awakeFrames_ = 4;
}

// ImGui's own answer is a frame late, and a finger arrives without hovering first.
bool ImGuiOverlay::covers(glm::vec2 pixel) const {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return !context.OpenPopupStack.empty() || std::ranges::any_of(context.Windows, [&](const ImGuiWindow* window) {
    return window->Active && !window->IsFallbackWindow && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
           window->Rect().Contains({pixel.x, pixel.y});
  });
}

bool ImGuiOverlay::pointer(const core::Pointer& pointer, glm::vec2 pixel) {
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

bool ImGuiOverlay::wheel(float notches) {
  if (!hovered_) return false;
  ImGui::GetIO().AddMouseWheelEvent(0, notches);
  wake();
  return true;
}

bool ImGuiOverlay::key(const SDL_Event& event) {
  if (!typing() && event.type != SDL_KEYUP) return false;
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (typing()) wake();
  return event.type != SDL_KEYUP;
}

// A field is active from the frame of the click, one frame before WantTextInput says so.
bool ImGuiOverlay::typing() const {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return context.ActiveId != 0 && context.ActiveId == context.InputTextState.ID;
}

void ImGuiOverlay::draw(gfx::Device& device, core::Scene& scene, core::History& history, const std::string& status,
                        glm::ivec2 size, float pixelRatio, float seconds) {
  if (pixelRatio != pixelRatio_) {
    pixelRatio_ = pixelRatio;
    ui::applyTheme(pixelRatio);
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

}  // namespace

std::unique_ptr<Overlay> createOverlay(SDL_Window* window, std::string_view font) {
  return std::make_unique<ImGuiOverlay>(window, font);
}

}  // namespace squall::app
