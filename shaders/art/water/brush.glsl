// Sprites are painted from signed distances, negative inside, in their own units.
#include "art/water/shapes.glsl"
#include "art/water/world.glsl"

in vec2 vLocal;
in float vShape;
in vec4 vState;
in vec4 vColor;
out vec4 fragColor;

const vec3 SUNLIGHT = vec3(1.0, 0.82, 0.55);
const vec3 LAMPLIGHT = vec3(1.0, 0.8, 0.4);

int spriteShape() { return int(vShape + 0.5); }
float within(float distance) { return clamp(0.5 - distance * vState.z, 0.0, 1.0); }
void wash(vec3 color, float cover) { fragColor = mix(fragColor, vec4(color, 1.0), cover); }
void paint(vec3 color, float distance) { wash(color, within(distance)); }

float stroke(vec2 p, vec2 a, vec2 b, float radius) {
  return distance(p - a, (b - a) * clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0)) - radius;
}
float oval(vec2 p, vec2 radii) { return (length(p / radii) - 1.0) * min(radii.x, radii.y); }
float box(vec2 p, vec2 reach) { return max(abs(p.x) - reach.x, abs(p.y) - reach.y); }
float scatter(float n) { return fract(n * n * 0.3183 + n * 0.618 + 7.0 * vState.y); }

void applyLight() { fragColor.rgb *= daylight(painting.backdrop); }

// A lamp keeps its colour at night, and glows.
void lamp(float distance, float halo) {
  float glow = max(1.0 - distance / halo, 0.0);
  if (painting.backdrop == NIGHT) wash(LAMPLIGHT, 0.4 * min(glow * glow * glow, 1.0));
  paint(LAMPLIGHT, distance);
}
