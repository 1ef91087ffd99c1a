#include "gfx/picture.hpp"

#include <algorithm>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#define STBI_ONLY_TGA
#define STBI_ONLY_HDR
#define STBI_ONLY_PSD
#define STBI_MAX_DIMENSIONS 16384
#include <stb_image.h>

namespace squall::gfx {

namespace {

// stb_image makes up the missing part of a cut-off file, so its reads are watched.
struct Reader {
  std::string_view rest;
  const char* lookahead = nullptr;  // stb_image's own buffer, which it fills without needing all of it.
  bool overran = false;

  static int read(void* self, char* into, int wanted) {
    auto& reader = *static_cast<Reader*>(self);
    if (reader.lookahead == nullptr) reader.lookahead = into;
    const auto count = static_cast<int>(reader.rest.copy(into, wanted));
    reader.rest.remove_prefix(count);
    reader.overran = reader.overran || count < (into == reader.lookahead ? 1 : wanted);
    return count;
  }
  static void skip(void* self, int count) {
    auto& rest = static_cast<Reader*>(self)->rest;
    rest.remove_prefix(std::min<size_t>(count, rest.size()));
  }
  static int ended(void* self) { return static_cast<Reader*>(self)->rest.empty() ? 1 : 0; }
};

}  // namespace

std::expected<Picture, std::string_view> decodePicture(std::string_view bytes) {
  Reader reader{bytes};
  const stbi_io_callbacks callbacks{Reader::read, Reader::skip, Reader::ended};
  Picture picture;
  picture.rgba = {stbi_load_from_callbacks(&callbacks, &reader, &picture.size.x, &picture.size.y, nullptr, 4),
                  stbi_image_free};
  if (reader.overran) return std::unexpected{"cut off before its end"};
  if (!picture.rgba) return std::unexpected{stbi_failure_reason()};
  return picture;
}

}  // namespace squall::gfx
