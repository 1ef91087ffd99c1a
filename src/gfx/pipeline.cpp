#include "gfx/pipeline.hpp"

#include "core/text.hpp"

namespace squall::gfx {

Pipeline::Pipeline(Device& device, const Description& description, std::string_view shared)
    : device_{&device}, label_{description.fragment}, state_{description.state} {
  const std::string defines = core::concat({shared, " ", description.defines});
  const Files& files = device.files();
  program_ = device.programs().declare(
      {files.shader(description.vertex, defines), files.shader(description.fragment, defines)}, !description.spare);
}

bool Pipeline::use() const {
  if (device_->use(*program_, state_)) return true;
  device_->fail(core::concat({"The shader ", label_, " failed to compile:", program_->fault}));
  return false;
}

void Pipeline::draw(const Mesh& mesh) const {
  if (!mesh.empty() && use()) mesh.draw();
}

void Pipeline::drawBare(GLenum primitive, int vertices, int instances) const {
  if (vertices == 0 || instances == 0 || !use()) return;
  glBindVertexArray(0);
  glDrawArraysInstanced(primitive, 0, vertices, instances);
}

}  // namespace squall::gfx
