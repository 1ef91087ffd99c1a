#include "blocks/post.glsl"

in float vGain;
out vec4 fragColor;

void main() { fragColor = vec4(vec3(vGain), guard.fades == 1 ? vGain : 1.0); }
