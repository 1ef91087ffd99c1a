#include "gfx/programs.hpp"

#include <algorithm>
#include <utility>

namespace squall::gfx {
namespace {

constexpr GLenum kCompletionStatus = 0x91B1;  // Of KHR_parallel_shader_compile.

void start(Program& program) {
  if (program.name != 0) return;
  program.name = glCreateProgram();
  for (size_t stage = 0; stage < 2; ++stage) {
    const GLuint shader = program.shaders[stage] = glCreateShader(stage == 0 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    const char* text = program.sources[stage].c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program.name, shader);
  }
  glLinkProgram(program.name);
}

GLint ask(const Program& program, GLenum question) {
  GLint answer = 0;
  glGetProgramiv(program.name, question, &answer);
  return answer;
}

std::string infoLog(void (*read)(GLuint, GLsizei, GLsizei*, GLchar*), GLuint object) {
  std::array<char, 512> log{};
  read(object, log.size(), nullptr, log.data());
  return log.data();
}

// GLSL ES 3.0 cannot state units and bindings, so they are handed out in the order that GL lists their names.
void assignBindings(Program& program) {
  std::array<char, 64> name{};
  glUseProgram(program.name);
  for (GLint i = ask(program, GL_ACTIVE_UNIFORMS); i-- > 0;) {
    GLenum type = 0;
    glGetActiveUniform(program.name, i, name.size(), nullptr, nullptr, &type, name.data());
    if (type != GL_SAMPLER_2D && type != GL_SAMPLER_3D && type != GL_UNSIGNED_INT_SAMPLER_2D) continue;
    glUniform1i(glGetUniformLocation(program.name, name.data()), static_cast<GLint>(program.samplers.size()));
    program.samplers.emplace_back(name.data());
  }
  for (GLint i = 0, count = ask(program, GL_ACTIVE_UNIFORM_BLOCKS); i < count; ++i) {
    glGetActiveUniformBlockName(program.name, i, name.size(), nullptr, name.data());
    glUniformBlockBinding(program.name, i, i);
    program.blocks.emplace_back(name.data());
  }
}

}  // namespace

Program::~Program() {
  for (const GLuint shader : shaders) glDeleteShader(shader);
  glDeleteProgram(name);
}

std::shared_ptr<Program> Programs::declare(std::array<std::string, 2> sources, bool awaited) {
  const auto known = std::ranges::find(programs_, sources, &Program::sources);
  const auto& program =
      known != programs_.end() ? *known : programs_.emplace_back(std::make_shared<Program>(std::move(sources)));
  program->awaited = program->awaited || awaited;
  if (awaited) start(*program);
  return program;
}

bool Programs::ready() {
  for (const auto& program : programs_) {
    if (!program->awaited) continue;
    if (parallel_ && program->shaders[0] != 0 && ask(*program, kCompletionStatus) == 0) return false;
    finish(*program);
    program->awaited = false;
  }
  return true;
}

bool Programs::compileAhead() {
  const auto waiting = std::ranges::find(programs_, 0U, &Program::name);
  if (!parallel_ || waiting == programs_.end()) return false;
  start(**waiting);
  return true;
}

void Programs::awaitAll() {
  for (const auto& program : programs_) {
    program->awaited = true;
    start(*program);
  }
}

void Programs::forgetUnused() {
  std::erase_if(programs_, [](const auto& program) { return program.use_count() == 1; });
}

void Programs::finish(Program& program) {
  start(program);
  if (program.shaders[0] == 0) return;
  if (ask(program, GL_LINK_STATUS) != 0) {
    assignBindings(program);
  } else {
    program.fault = " ";
    for (const GLuint shader : program.shaders) program.fault += infoLog(glGetShaderInfoLog, shader);
    program.fault += infoLog(glGetProgramInfoLog, program.name);
  }
  for (GLuint& shader : program.shaders) glDeleteShader(std::exchange(shader, 0));
}

}  // namespace squall::gfx
