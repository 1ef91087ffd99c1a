#include "app/overlay_painter.hpp"

#include <imgui.h>

#include <cstddef>

#include "gfx/pass.hpp"

namespace squall::app {
namespace {

gfx::Texture fontAtlas() {
  unsigned char* coverage = nullptr;
  glm::ivec2 size{};
  ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&coverage, &size.x, &size.y);
  return {{size, gfx::Format::R8}, coverage};
}

// GL takes an offset into a buffer as a pointer.
const void* offset(size_t bytes) { return reinterpret_cast<const void*>(bytes); }  // NOLINT(performance-no-int-to-ptr)

}  // namespace

OverlayPainter::OverlayPainter(gfx::Device& device)
    : program_{device, {"ui/panel.vert", "ui/panel.frag"}}, font_{fontAtlas()} {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), nullptr);
  glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(ImDrawVert), offset(offsetof(ImDrawVert, col)));
  for (const GLuint attribute : {0, 1}) glEnableVertexAttribArray(attribute);
}

void OverlayPainter::draw(glm::ivec2 size) {
  gfx::begin({.surface = {.size = size}, .state = {.blend = gfx::Blend::Over}});
  program_.use().set("uSize", glm::vec2{size}).set("uFont", font_);
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glEnable(GL_SCISSOR_TEST);
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data, GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const glm::ivec4 clip{command.ClipRect.x, command.ClipRect.y, command.ClipRect.z, command.ClipRect.w};
      if (clip.z <= clip.x || clip.w <= clip.y) continue;
      glScissor(clip.x, size.y - clip.w, clip.z - clip.x, clip.w - clip.y);
      glDrawElements(GL_TRIANGLES, command.ElemCount, GL_UNSIGNED_SHORT, offset(command.IdxOffset * sizeof(ImDrawIdx)));
    }
  }
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace squall::app
