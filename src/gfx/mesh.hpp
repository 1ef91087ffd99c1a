#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "gfx/handle.hpp"

namespace squall::gfx {

// Triangles: vertices and optional instances made of floats, with optional indices.
class Mesh {
 public:
  // Each list gives the floats in each attribute, in order. Locations count from 0 through both lists.
  struct Description {
    std::initializer_list<int> vertex;
    std::initializer_list<int> instance;
  };

  explicit Mesh(const Description& description);

  // Each takes a contiguous range of tightly packed structs, and may be called every frame.
  template <class Range>
  void setVertices(const Range& vertices) {
    vertexCount_ = upload(vertices_, std::as_bytes(std::span{vertices}), std::size(vertices));
  }
  template <class Range>
  void setInstances(const Range& instances) {
    instanceCount_ = upload(instances_, std::as_bytes(std::span{instances}), std::size(instances));
  }
  void setIndices(std::span<const std::uint16_t> indices);

  [[nodiscard]] bool empty() const { return vertexCount_ == 0 || instanceCount_ == 0; }
  // With whatever program is current: see Pipeline::draw().
  void draw() const;

 private:
  static int upload(const BufferHandle& buffer, std::span<const std::byte> bytes, std::size_t count);

  VertexArrayHandle array_;
  BufferHandle vertices_;
  BufferHandle instances_;
  BufferHandle indices_;
  int vertexCount_ = 0;
  int instanceCount_;
  int indexCount_ = 0;
};

}  // namespace squall::gfx
