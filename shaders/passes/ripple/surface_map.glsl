// The water, as sim::HeightField::pack() writes it.
#include "blocks/ripple.glsl"
#include "lib/optics.glsl"

uniform sampler2D uSurface;

// A map of caustics holds this share of their brightness, so that eight bits can hold a focus.
const float CAUSTIC_SCALE = 0.25;

// Slope, height and curvature, each from -1 to 1.
vec4 surfaceAt(vec2 uv) { return texture(uSurface, uv) * (255.0 / 127.0) - 128.0 / 127.0; }

// The area that a beam covers on the floor over its area at the surface. Zero is a focus.
float spread(vec4 surface) { return 1.0 + POND_FOCUS_RANGE * surface.w; }

// The sky's light comes from all round, so the floor gets it, much blurred, through the wave overhead.
float overhead(vec4 surface) { return beam(max(spread(surface), 0.0), 0.5); }
