#include "gfx/mesh.hpp"

#include <numeric>

namespace squall::gfx {
namespace {

void describe(const BufferHandle& buffer, std::initializer_list<int> widths, GLuint location, GLuint divisor) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
  const auto stride = static_cast<GLsizei>(std::accumulate(widths.begin(), widths.end(), 0) * sizeof(float));
  std::uintptr_t offset = 0;
  for (const int width : widths) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes buffer offsets as pointers.
    glVertexAttribPointer(location, width, GL_FLOAT, GL_FALSE, stride, reinterpret_cast<const void*>(offset));
    glVertexAttribDivisor(location++, divisor);
    offset += width * sizeof(float);
  }
}

}  // namespace

Mesh::Mesh(const Description& description) : instanceCount_{description.instance.size() > 0 ? 0 : 1} {
  glBindVertexArray(array_.name());
  describe(vertices_, description.vertex, 0, 0);
  describe(instances_, description.instance, description.vertex.size(), 1);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
}

int Mesh::upload(const BufferHandle& buffer, std::span<const std::byte> bytes, size_t count) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_DYNAMIC_DRAW);
  return static_cast<int>(count);
}

void Mesh::setIndices(std::span<const std::uint16_t> indices) {
  glBindVertexArray(array_.name());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(), GL_STATIC_DRAW);
  indexCount_ = static_cast<int>(indices.size());
}

void Mesh::draw() const {
  glBindVertexArray(array_.name());
  if (indexCount_ > 0) {
    glDrawElementsInstanced(GL_TRIANGLES, indexCount_, GL_UNSIGNED_SHORT, nullptr, instanceCount_);
  } else {
    glDrawArraysInstanced(GL_TRIANGLES, 0, vertexCount_, instanceCount_);
  }
}

}  // namespace squall::gfx
