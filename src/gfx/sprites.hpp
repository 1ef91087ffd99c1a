#pragma once

#include <vector>

#include "gfx/pipeline.hpp"

namespace squall::gfx {

// Squares that carry data, for programs that use "passes/sprite.glsl". Each is six vertices, not an instance: GPUs
// fill their vertex units badly with instances this small.
template <class Item>
class Sprites {
 public:
  // `layout` gives the floats in each of an item's attributes.
  Sprites(std::initializer_list<int> layout, size_t capacity) : mesh_{{.vertex = layout}} {
    corners_.reserve(kCorners * capacity);
  }

  void add(const Item& item) {
    for (size_t i = 0; i < kCorners; ++i) corners_.push_back(item);
  }

  [[nodiscard]] bool empty() const { return corners_.empty(); }

  // Also empties the list.
  void draw(const Pipeline& pipeline) {
    if (empty()) return;
    mesh_.setVertices(corners_);
    pipeline.draw(mesh_);
    corners_.clear();
  }

 private:
  static constexpr size_t kCorners = 6;

  Mesh mesh_;
  std::vector<Item> corners_;
};

}  // namespace squall::gfx
