// The C functions that only the whole cores have: those for exports, and for rare formats of picture.
#include "app/abi.hpp"

#include "app/reply.hpp"
#include "app/whole/flipbook_export.hpp"
#include "gfx/picture.hpp"

namespace {

using namespace squall;
namespace reply = app::reply;
using app::theApp;

std::expected<gfx::Picture, std::string_view> picture;
std::optional<app::FlipbookExport> flipbook;

core::Scene& scene() { return theApp().scene(); }

}  // namespace

// For an effect with a sea. The reply has the flipbook's sizes.
EXPORT void squall_begin_flipbook(int cells, int frames, int bits) {
  flipbook.emplace(scene().values(), cells, frames, bits).describe();
}
// Takes a short step towards that frame, and says whether it is then the next.
EXPORT bool squall_approach_flipbook(int index) { return !flipbook || flipbook->approach(index); }
// A negative index frees the flipbook.
EXPORT const std::uint8_t* squall_flipbook_frame(int index) {
  if (index < 0) flipbook.reset();
  return flipbook ? flipbook->frame(index) : nullptr;
}

// For an effect with a sea.
EXPORT void squall_sinusoids(int each) { app::describeSinusoids(scene().values(), each); }
EXPORT bool squall_bind_block(const char* name) {
  return theApp().graphics() != nullptr && theApp().graphics()->device().bindBlock(name);
}
// The reply is its size.
EXPORT bool squall_bind_map(const char* sampler) {
  if (theApp().graphics() == nullptr) return false;
  const glm::ivec2 size = theApp().graphics()->device().bindTexture(sampler);
  const reply::Object fields;
  reply::number("width", size.x);
  reply::number("height", size.y);
  return size.x > 0;
}

// The reply is {width, height, pixels} or the cause of failure. The pixels last until the next call, which frees them.
EXPORT void squall_decode_picture(const char* bytes, size_t size) {
  picture = gfx::decodePicture({bytes, size});
  if (!picture) return reply::text({}, picture.error());
  const reply::Object fields;
  reply::number("width", picture->size.x);
  reply::number("height", picture->size.y);
  reply::number("pixels", reinterpret_cast<std::uintptr_t>(picture->rgba.get()));
}
