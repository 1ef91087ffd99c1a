// Copies a picture into a target, as it is. The frame is transparent where the picture does not reach.
#include "blocks/post.glsl"

uniform sampler2D uPicture;
in vec2 vUv;
out vec4 fragColor;

const float SHARPER = -0.4;  // A mip bias that picks the finer of two levels.

vec2 inPicture(vec2 inFrame) { return inFrame * copy.mapping.xy + copy.mapping.zw; }

void main() {
  vec2 inFrame = 0.5 + (vUv - 0.5) * copy.reach, uv = inPicture(inFrame), pixel = fwidth(uv);
  // Beyond the frame a picture that touches its edge goes on, mirrored, so that refraction finds something there.
  vec2 nearest = clamp(uv, inPicture(vec2(0.0)) + 0.5 * pixel, inPicture(vec2(1.0)) - 0.5 * pixel);
  vec2 inside = clamp(min(nearest, 1.0 - nearest) / pixel + 0.52, 0.0, 1.0);
  fragColor = texture(uPicture, uv, SHARPER) * inside.x * inside.y;
}
