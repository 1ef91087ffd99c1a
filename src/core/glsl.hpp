#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

// GLSL's vocabulary, so that shaders/lib and shaders/materials compile as C++. Include them inside this namespace, in
// an unnamed one of their own. They use no swizzles and no out parameters.
//
// GLM's templates cannot take GLSL's literals, which are doubles here, so each function is declared for each type.
namespace squall::glsl {

using glm::ivec2;
using glm::mat2;
using glm::uvec2;
using glm::vec2;
using glm::vec3;
using glm::vec4;
using uint = unsigned;

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and operators.
#define SQUALL_GLSL_UNARY(T, name) \
  inline T name(T x) { return glm::name(x); }

#define SQUALL_GLSL_ANY(T)                                                        \
  SQUALL_GLSL_UNARY(T, abs)                                                       \
  SQUALL_GLSL_UNARY(T, sqrt)                                                      \
  SQUALL_GLSL_UNARY(T, inversesqrt)                                               \
  SQUALL_GLSL_UNARY(T, exp)                                                       \
  SQUALL_GLSL_UNARY(T, exp2)                                                      \
  SQUALL_GLSL_UNARY(T, log2)                                                      \
  SQUALL_GLSL_UNARY(T, sin)                                                       \
  SQUALL_GLSL_UNARY(T, cos)                                                       \
  SQUALL_GLSL_UNARY(T, floor)                                                     \
  SQUALL_GLSL_UNARY(T, fract)                                                     \
  SQUALL_GLSL_UNARY(T, sign)                                                      \
  inline T pow(T x, T y) { return glm::pow(x, y); }                               \
  inline T min(T x, float y) { return glm::min(x, y); }                           \
  inline T max(T x, float y) { return glm::max(x, y); }                           \
  inline T clamp(T x, float low, float high) { return glm::clamp(x, low, high); } \
  inline T mix(T x, T y, float share) { return glm::mix(x, y, share); }           \
  inline T step(float edge, T x) { return glm::step(edge, x); }                   \
  inline T smoothstep(float low, float high, T x) { return glm::smoothstep(low, high, x); }

#define SQUALL_GLSL_OPERATOR(T, op)                                          \
  inline T operator op(T x, double y) { return x op static_cast<float>(y); } \
  inline T operator op(double x, T y) { return static_cast<float>(x) op y; }

#define SQUALL_GLSL_VECTOR(T)                       \
  SQUALL_GLSL_ANY(T)                                \
  SQUALL_GLSL_OPERATOR(T, +)                        \
  SQUALL_GLSL_OPERATOR(T, -)                        \
  SQUALL_GLSL_OPERATOR(T, *)                        \
  SQUALL_GLSL_OPERATOR(T, /)                        \
  inline T min(T x, T y) { return glm::min(x, y); } \
  inline T max(T x, T y) { return glm::max(x, y); }
// NOLINTEND(bugprone-macro-parentheses)

SQUALL_GLSL_ANY(float)
SQUALL_GLSL_VECTOR(vec2)
SQUALL_GLSL_VECTOR(vec3)
SQUALL_GLSL_VECTOR(vec4)

}  // namespace squall::glsl
