#pragma once

#include <GLES3/gl3.h>

#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace squall::gfx {

// A linked pair of shaders.
struct Program {
  explicit Program(std::array<std::string, 2> texts) : sources{std::move(texts)} {}
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  std::array<std::string, 2> sources;  // Vertex, then fragment.
  GLuint name = 0;                     // Zero until it has begun to compile.
  std::array<GLuint, 2> shaders{};     // Zero again once it is finished.
  bool awaited = false;                // The next frame draws with it.
  std::string fault;                   // What the compiler said, once it has failed.
  // What it reads: sampler i is on texture unit i, and block i at binding i.
  std::vector<std::string> samplers;
  std::vector<std::string> blocks;
};

// Every program that a context has been asked for. They outlive views, so an effect compiles once.
class Programs {
 public:
  // `parallel`: KHR_parallel_shader_compile is on.
  explicit Programs(bool parallel) : parallel_{parallel} {}

  // An `awaited` program begins to compile at once. This never waits.
  std::shared_ptr<Program> declare(std::array<std::string, 2> sources, bool awaited);
  // Whether every awaited program can be drawn with. Where they compile in parallel, this never waits either.
  bool ready();
  // Begins to compile one of the others, where that happens off the page's thread. False when none is left.
  bool compileAhead();
  // Makes every program so far an awaited one.
  void awaitAll();
  // Drops those that no pipeline holds.
  void forgetUnused();
  // Waits for it.
  static void finish(Program& program);

 private:
  bool parallel_;
  std::vector<std::shared_ptr<Program>> programs_;
};

}  // namespace squall::gfx
