#include "gfx/device.hpp"

#include <algorithm>
#include <utility>

#include "gfx/target.hpp"

namespace squall::gfx {
namespace {

constexpr GLenum kMaxAnisotropy = 0x84FF;    // Of EXT_texture_filter_anisotropic.
constexpr GLsizeiptr kLargestBlock = 16384;  // Bytes that WebGL2 guarantees.

int limit(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

bool drawsInto(Device& device, Format format, int samples = 1) {
  const Target target{device,
                      {.color = {.format = format, .filter = Filter::Nearest}, .depth = true, .samples = samples}};
  return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void enableIf(GLenum capability, bool on) { on ? glEnable(capability) : glDisable(capability); }

void setBlend(Blend blend) {
  enableIf(GL_BLEND, blend != Blend::None);
  if (blend != Blend::None) glBlendEquation(blend == Blend::Max ? GL_MAX : GL_FUNC_ADD);
  switch (blend) {
    case Blend::Over: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::Add: glBlendFunc(GL_ONE, GL_ONE); break;
    case Blend::Screen: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR); break;
    case Blend::Multiply: glBlendFunc(GL_ZERO, GL_SRC_COLOR); break;
    default: break;
  }
}

}  // namespace

// Everything is asked now, because a question in the middle of a frame waits for the GPU.
Device::Device(const Files& files, bool (*enable)(const char*))
    : files_{files}, programs_{enable("KHR_parallel_shader_compile")} {
  caps_.maxSize = std::min(limit(GL_MAX_TEXTURE_SIZE), limit(GL_MAX_RENDERBUFFER_SIZE));
  caps_.maxSamples = limit(GL_MAX_SAMPLES);
  if (enable("EXT_texture_filter_anisotropic")) caps_.maxAnisotropy = limit(kMaxAnisotropy);
  caps_.halfFloatTargets = (enable("EXT_color_buffer_float") || enable("EXT_color_buffer_half_float")) &&
                           drawsInto(*this, Format::Rgba16f, caps_.maxSamples > 1 ? 4 : 1);
  if (!drawsInto(*this, Format::Rgba8) || !drawsInto(*this, Format::Rgba32ui)) {
    fail("The graphics driver refused a render target that WebGL2 requires.");
  }
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glDepthFunc(GL_LEQUAL);
  glBindBuffer(GL_UNIFORM_BUFFER, unset_.name());
  glBufferData(GL_UNIFORM_BUFFER, kLargestBlock, nullptr, GL_STATIC_DRAW);
}

Device::Input& Device::input(std::string_view name) {
  const auto known = std::ranges::find(inputs_, name, &Input::name);
  return known != inputs_.end() ? *known : inputs_.emplace_back(name);
}

void Device::set(std::string_view sampler, const Texture& texture) {
  input(sampler) = {sampler, texture.name(), texture.target(), texture.size()};
}

void Device::setBlock(std::string_view name, std::span<const std::byte> bytes) {
  Input& block = input(name);
  if (block.object == 0) block.object = buffers_.emplace_back().name();
  glBindBuffer(GL_UNIFORM_BUFFER, block.object);
  // Fresh storage, so that the driver need not wait for draws that still read the old.
  glBufferData(GL_UNIFORM_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_DYNAMIC_DRAW);
}

bool Device::bindBlock(std::string_view name) {
  const auto known = std::ranges::find(inputs_, name, &Input::name);
  if (known == inputs_.end() || known->object == 0) return false;
  glBindBuffer(GL_UNIFORM_BUFFER, known->object);
  return true;
}

glm::ivec2 Device::bindTexture(std::string_view sampler) {
  const auto known = std::ranges::find(inputs_, sampler, &Input::name);
  if (known == inputs_.end()) return glm::ivec2{0};
  glActiveTexture(kEditingUnit);
  glBindTexture(known->target, known->object);
  return known->size;
}

void Device::begin(const Pass& pass) {
  glBindFramebuffer(GL_FRAMEBUFFER, pass.surface.framebuffer);
  glViewport(0, 0, pass.surface.size.x, pass.surface.size.y);
  GLbitfield buffers = 0;
  if (const auto color = pass.clearColor) {
    glClearColor(color->r, color->g, color->b, color->a);
    buffers |= GL_COLOR_BUFFER_BIT;
  }
  if (pass.clearDepth) {
    apply({});  // Lets depth be written.
    buffers |= GL_DEPTH_BUFFER_BIT;
  }
  if (buffers != 0) glClear(buffers);
}

bool Device::use(Program& program, State state) {
  Programs::finish(program);
  if (!program.fault.empty()) return false;
  glUseProgram(program.name);
  bindInputs(program);
  apply(state);
  return true;
}

void Device::bindInputs(const Program& program) {
  for (GLuint unit = 0; unit < program.samplers.size(); ++unit) {
    const Input& texture = input(program.samplers[unit]);
    if (std::exchange(units_[unit], texture.object) == texture.object) continue;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(texture.target, texture.object);
  }
  for (GLuint binding = 0; binding < program.blocks.size(); ++binding) {
    const GLuint set = input(program.blocks[binding]).object;
    const GLuint buffer = set != 0 ? set : unset_.name();
    if (std::exchange(bindings_[binding], buffer) != buffer) glBindBufferBase(GL_UNIFORM_BUFFER, binding, buffer);
  }
}

void Device::apply(State state) {
  const State before = std::exchange(state_, state);
  if (state.blend != before.blend) setBlend(state.blend);
  if (state.depth != before.depth) {
    enableIf(GL_DEPTH_TEST, state.depth != Depth::Off);
    glDepthMask(state.depth == Depth::Test ? GL_FALSE : GL_TRUE);
  }
  if (state.cull != before.cull) {
    enableIf(GL_CULL_FACE, state.cull != Cull::None);
    glCullFace(state.cull == Cull::Front ? GL_FRONT : GL_BACK);
  }
}

void Device::fail(std::string cause) {
  if (failure_.empty()) failure_ = std::move(cause);
}

}  // namespace squall::gfx
