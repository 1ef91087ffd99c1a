#include "passes/bolt/glow.glsl"

out vec4 fragColor;

void main() { fragColor = vec4(0.0, glowRoot(), 0.0, 0.0); }
