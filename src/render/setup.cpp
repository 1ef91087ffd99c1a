#include "render/setup.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace squall::render {

Setup::Setup(gfx::Device& gpu, const Tier& detail, const Look& wanted, bool teaches)
    : device{gpu},
      tier{detail},
      look{teaches ? Look{.solid = wanted.solid, .lamps = wanted.lamps} : wanted},
      teaching{teaches},
      defines_{
          core::concat({direct() ? "DIRECT " : "", floatTargets() ? "FLOAT_TARGETS " : "", look.filmic ? "FILMIC " : "",
                        look.lamps ? "LAMPS " : "", tier.lean ? "LEAN " : "", teaching ? "TEACHING" : ""})} {}

int Setup::anisotropy() const { return std::min(tier.anisotropy, device.caps().maxAnisotropy); }

gfx::Texture Setup::upload(const sim::Pattern& pattern, gfx::Filter filter) const {
  constexpr std::array kFormats{gfx::Format::Rgba8, gfx::Format::Rgb10a2, gfx::Format::R8};  // By Pattern::Layout.
  return {{.size = pattern.size,
           .format = kFormats[std::to_underlying(pattern.layout)],
           .wrap = gfx::Wrap::Repeat,
           .filter = filter,
           .anisotropy = filter == gfx::Filter::Trilinear ? anisotropy() : 1,
           .slices = pattern.slices},
          pattern.texels.data()};
}

}  // namespace squall::render
