// The water, as sim::HeightField::pack() writes it.
uniform sampler2D uSurface;

const float SLOPE_RANGE = 0.5;
const float FOCUS_RANGE = 3.0;

// Slope, height and curvature, each from -1 to 1.
vec4 surfaceAt(vec2 uv) { return texture(uSurface, uv) * (255.0 / 127.0) - 128.0 / 127.0; }

// The area that a beam covers on the floor over its area at the surface. Zero is a focus.
float spread(vec4 surface) { return 1.0 + FOCUS_RANGE * surface.w; }

// The brightness of such a beam. The sun's width, or a pixel's, blurs a focus and keeps it finite.
float beam(float area, float blur) { return inversesqrt((area * area + blur * blur) / (1.0 + blur * blur)); }

// The sky's light comes from all round, so the floor gets it through the wave overhead.
float overhead(vec4 surface) { return beam(max(spread(surface), 0.0), 0.5); }

// Not physics: shading slopes a little keeps faint rings legible over a busy floor.
float relief(vec2 slope) { return dot(slope, vec2(0.8, 1.05)); }
