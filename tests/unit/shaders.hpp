#pragma once

#include "core/glsl.hpp"

// The shaders' own maths, compiled as C++. All of it must compile, whether a test calls it or not.
namespace squall::glsl {
namespace {

// NOLINTBEGIN: this is GLSL.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused"
#pragma GCC diagnostic ignored "-Wunused-function"
#include "lib/crest.glsl"
#include "lib/flash.glsl"
#include "lib/lamp.glsl"
#include "lib/optics.glsl"
#include "lib/shore.glsl"
#include "materials/foam.glsl"
#include "materials/sea.glsl"
#include "materials/sky.glsl"
#include "materials/solid.glsl"
#pragma GCC diagnostic pop
// NOLINTEND

}  // namespace
}  // namespace squall::glsl
