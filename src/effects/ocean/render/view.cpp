#include "effects/ocean/render/seascape.hpp"
#include "effects/views.hpp"

namespace squall::effects {
namespace {

class OceanView final : public render::View {
 public:
  OceanView(const render::Setup& setup, const ocean::Ocean& ocean) : seascape_{setup, ocean, {}} {}

  void compose(render::Frame& frame) override {
    seascape_.addOpaque(frame);
    seascape_.addBlended(frame);
  }

 private:
  ocean::Seascape seascape_;
};

}  // namespace

const render::ViewInfo kOceanView{
    "ocean", {.solid = true, .filmic = true, .bloom = 0.1F}, createView<OceanView, ocean::Ocean>};

}  // namespace squall::effects
