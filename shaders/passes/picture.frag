// Copies a picture into a target, as it is.
#include "blocks/post.glsl"

uniform sampler2D uPicture;
in vec2 vUv;
out vec4 fragColor;

const float SHARPER = -0.4;  // A mip bias that picks the finer of two levels.

void main() { fragColor = texture(uPicture, 0.5 + (vUv - 0.5) * copy.cover, SHARPER); }
