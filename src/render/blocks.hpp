#pragma once

#include <glm/mat4x4.hpp>
#include <string_view>

// The uniform blocks of shaders/blocks/, as C++ structs with std140's layout. A block may hold floats, ints, vectors,
// mat4 and arrays of vec4.
namespace squall::blocks {

using vec2 [[gnu::aligned(8)]] = glm::vec2;
using ivec2 [[gnu::aligned(8)]] = glm::ivec2;
using vec3 [[gnu::aligned(16)]] = glm::vec3;
using vec4 [[gnu::aligned(16)]] = glm::vec4;
using mat4 [[gnu::aligned(16)]] = glm::mat4;

// The instance that follows a block is declared too. Only the tests of materials define it.
#define UNIFORMS(Name)                                             \
  struct Name;                                                     \
  constexpr std::string_view nameOf(const Name*) { return #Name; } \
  extern struct alignas(16) Name

#include "blocks/bolt.glsl"
#include "blocks/camera.glsl"
#include "blocks/lightning.glsl"
#include "blocks/lights.glsl"
#include "blocks/post.glsl"
#include "blocks/rain.glsl"
#include "blocks/ripple.glsl"
#include "blocks/sea.glsl"
#include "blocks/water.glsl"
#include "blocks/world.glsl"

#undef UNIFORMS

}  // namespace squall::blocks
