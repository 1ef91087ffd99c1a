#include "app/imgui/painter.hpp"

#include <algorithm>
#include <cstddef>

#include "render/blocks.hpp"

namespace squall::app {
namespace {

// GL takes an offset into a buffer as a pointer.
const void* offset(size_t bytes) { return reinterpret_cast<const void*>(bytes); }  // NOLINT(performance-no-int-to-ptr)

}  // namespace

Painter::Painter(gfx::Device& device)
    : device_{device}, pipeline_{device, {"passes/ui/panel.vert", "passes/ui/panel.frag", "", {gfx::Blend::Over}}} {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), nullptr);
  glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(ImDrawVert), offset(offsetof(ImDrawVert, col)));
  for (const GLuint attribute : {0, 1}) glEnableVertexAttribArray(attribute);
}

// An atlas that ImGui thinks uploaded may have gone with a lost context, so a missing one is made whatever its status.
void Painter::update(ImTextureData& source) {
  if (source.Status == ImTextureStatus_WantDestroy || source.Status == ImTextureStatus_Destroyed) {
    atlases_.remove_if([&](const Atlas& atlas) { return atlas.source == &source; });
    source.SetTexID(ImTextureID_Invalid);
    source.SetStatus(ImTextureStatus_Destroyed);
    return;
  }
  const auto known = std::ranges::find(atlases_, &source, &Atlas::source);
  if (known == atlases_.end()) {
    atlases_.emplace_back(&source, gfx::Texture{{{source.Width, source.Height}, gfx::Format::R8}, source.GetPixels()});
    source.SetTexID(reinterpret_cast<std::uintptr_t>(&atlases_.back().texture));
  } else if (source.Status != ImTextureStatus_OK) {
    known->texture.upload(source.GetPixels());
  }
  source.SetStatus(ImTextureStatus_OK);
}

void Painter::draw(glm::ivec2 size) {
  for (ImTextureData* atlas : ImGui::GetPlatformIO().Textures) update(*atlas);
  device_.begin({{.size = size}});
  device_.set(blocks::Panel{size});
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glEnable(GL_SCISSOR_TEST);
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data, GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const glm::ivec4 clip{command.ClipRect.x, command.ClipRect.y, command.ClipRect.z, command.ClipRect.w};
      if (clip.z <= clip.x || clip.w <= clip.y) continue;
      // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui keeps a texture's handle as an integer.
      device_.set("uFont", *reinterpret_cast<const gfx::Texture*>(command.GetTexID()));
      if (!pipeline_.use()) continue;
      glScissor(clip.x, size.y - clip.w, clip.z - clip.x, clip.w - clip.y);
      glDrawElements(GL_TRIANGLES, command.ElemCount, GL_UNSIGNED_SHORT, offset(command.IdxOffset * sizeof(ImDrawIdx)));
    }
  }
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace squall::app
