#include "app/overlay.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <optional>

#include "app/imgui/painter.hpp"
#include "app/reply.hpp"
#include "ui/panel.hpp"
#include "ui/theme.hpp"

namespace squall::app {
namespace {

class ImGuiOverlay final : public Overlay {
 public:
  explicit ImGuiOverlay(std::string_view font);

  bool pointer(const core::Pointer& pointer, glm::vec2 pixel) override;
  bool wheel(float notches) override;
  void describeFields() const override;
  [[nodiscard]] bool awake() const override { return awakeSeconds_ > 0 || awakeFrames_ > 0; }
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

ImGuiOverlay::ImGuiOverlay(std::string_view font) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  ui::loadFont(font);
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

void ImGuiOverlay::describeFields() const {
  for (const auto& [key, box] : panel_.fields()) {
    const reply::Object field;
    reply::text("key", key);
    reply::number("left", box.x);
    reply::number("top", box.y);
    reply::number("right", box.z);
    reply::number("bottom", box.w);
  }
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

std::unique_ptr<Overlay> createOverlay(std::string_view font) { return std::make_unique<ImGuiOverlay>(font); }

}  // namespace squall::app
