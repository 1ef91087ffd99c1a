#include "gfx/picture.hpp"

#include <algorithm>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#define STBI_ONLY_PNG
#define STBI_ONLY_TGA
#define STBI_ONLY_HDR
#define STBI_ONLY_PSD
#define STBI_MAX_DIMENSIONS 16384
#include <stb_image.h>

#include "core/text.hpp"

namespace squall::gfx {

Picture decodePicture(std::string_view bytes) {
  Picture picture;
  picture.rgba = {stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                                        &picture.size.x, &picture.size.y, nullptr, 4),
                  stbi_image_free};
  if (!picture.rgba) picture.error = stbi_failure_reason();
  return picture;
}

Texture loadTexture(Device& device, std::string_view path, Wrap wrap, Filter filter) {
  const Picture picture = decodePicture(device.files().read(path));
  if (!picture.rgba) {
    device.fail(core::concat({"The picture ", path, " cannot be read: ", picture.error, "."}));
    return Texture{{}};
  }
  Texture texture{{.size = picture.size, .wrap = wrap, .filter = filter}};
  texture.upload(picture.rgba.get());
  if (filter >= Filter::NearestMip) texture.generateMipmaps();
  return texture;
}

glm::vec2 cover(glm::ivec2 picture, float frameAspect) {
  const float ratio = frameAspect * static_cast<float>(picture.y) / static_cast<float>(picture.x);
  return {std::min(ratio, 1.0F), std::min(1 / ratio, 1.0F)};
}

}  // namespace squall::gfx
