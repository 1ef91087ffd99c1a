// Sphere-traces one prop into a sprite, as seen from the camera's pitch. Its foot is at y = 0 and bolts attach at y
// = 1. It writes (moonlit colour, response to cast light, embers, coverage), as premultiplied square roots.
#include "blocks/lightning.glsl"

uniform sampler2D uStone;
in vec2 vUv;
out vec4 fragColor;

const float STONE = 0.0, METAL = 1.0, GEM = 2.0, COPPER = 3.0, PLASMA = 4.0;

// Shapes are (distance, material).
vec2 nearer(vec2 a, vec2 b) { return a.x < b.x ? a : b; }

// A cone cut at two heights, with chamfered edges. `q` is (distance from the axis, height).
float drum(vec2 q, float bottom, float top, float below, float above) {
  float side = (q.x - mix(below, above, clamp((q.y - bottom) / (top - bottom), 0.0, 1.0))) * 0.9;
  float cap = max(bottom - q.y, q.y - top);
  return max(max(side, cap), (side + cap + 0.012) * 0.7);
}

float hexagon(vec2 p) {
  p = abs(mat2(0.97, 0.24, -0.24, 0.97) * p);
  return max(p.y, dot(p, vec2(0.866, 0.5)));
}

vec2 model(vec3 p) {
  vec2 lathe = vec2(length(p.xz), p.y), six = vec2(hexagon(p.xz), p.y);
#if defined(CRYSTAL)
  float pedestal =
      min(min(drum(six, 0.0, 0.08, 0.28, 0.27), drum(six, 0.08, 0.5, 0.18, 0.12)), drum(six, 0.48, 0.59, 0.13, 0.21));
  float gem = max(six.x - 0.125, max(six.x * 0.85 + (p.y - 1.33) * 0.52, six.x * 0.9 + (0.67 - p.y) * 0.42));
  return nearer(nearer(vec2(pedestal, STONE), vec2(gem, GEM)), vec2(drum(six, 0.4, 0.435, 0.15, 0.145), COPPER));
#elif defined(CASTER)
  float plinth =
      min(min(drum(six, 0.0, 0.06, 0.3, 0.3), drum(six, 0.06, 0.13, 0.22, 0.21)), drum(six, 0.13, 0.68, 0.13, 0.06));
  float crescent = max(length(vec2(length(p.xy - vec2(0.0, 1.02)) - 0.22, p.z * 1.4)) * 0.7 - 0.06,
                       0.265 - length(p.xy - vec2(0.0, 1.11)));
  float metal = min(crescent, drum(lathe, 0.65, 0.73, 0.1, 0.06));
  return nearer(nearer(vec2(plinth, STONE), vec2(metal, COPPER)), vec2(length(lathe - vec2(0.0, 1.0)) - 0.1, PLASMA));
#elif defined(COIL)
  float base = min(drum(six, 0.0, 0.1, 0.33, 0.32), drum(lathe, 0.1, 0.24, 0.14, 0.12));
  float primary =
      length(vec2(lathe.x - 0.2 - 0.04 * clamp(floor((lathe.x - 0.18) / 0.04), 0.0, 2.0), p.y - 0.15)) - 0.013;
  float winding = drum(lathe, 0.24, 0.86, 0.085, 0.085) + 0.002 * sin(p.y * 330.0);
  float toroid = min(min(length(lathe - vec2(0.23, 1.0)) - 0.085, length(lathe - vec2(0.11, 0.87)) - 0.035),
                     drum(lathe, 0.86, 1.02, 0.05, 0.2));
  return nearer(nearer(vec2(base, STONE), vec2(min(primary, winding), COPPER)), vec2(toroid, METAL));
#else
  float base = min(drum(lathe, 0.0, 0.07, 0.44, 0.44), drum(lathe, 0.07, 0.38, 0.38, 0.22));
  float stem = drum(lathe, 0.4, 0.95, 0.035, 0.025);
  return nearer(nearer(vec2(min(base, stem), METAL), vec2(drum(lathe, 0.36, 0.43, 0.25, 0.26), COPPER)),
                vec2(length(lathe - vec2(0.0, 1.0)) - 0.1, PLASMA));
#endif
}

vec3 normalAt(vec3 p) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; i++) {
    vec3 corner = vec3(ivec3(i + 3 >> 1, i >> 1, i) & 1) * 2.0 - 1.0;
    sum += corner * model(p + 0.002 * corner).x;
  }
  return sum / (length(sum) + 1e-9);
}

float lobe(vec3 a, vec3 b, float sharpness) { return exp2(sharpness * (dot(a, normalize(b)) - 1.0)); }

vec3 shade(vec3 p, vec3 ray, float material) {
  vec3 normal = normalAt(p), bounce = reflect(ray, normal);
  vec3 toBolt = vec3(0.35, 1.25, 0.4) - p;
  float open = clamp(model(p + 0.05 * normal).x / 0.05, 0.3, 1.0) * min(0.55 + 1.5 * p.y, 1.0);
  float rim = 1.0 - abs(dot(normal, ray));
  float moon = max(dot(normal, vec3(0.75, 0.6, -0.25)), 0.0);
  float lit = max(dot(normal, normalize(toBolt)), 0.0) / (0.6 + dot(toBolt, toBolt));
  float shine = lobe(bounce, vec3(0.8, 0.5, 0.3), 14.0) + 0.6 * lobe(bounce, vec3(-0.9, 0.3, -0.3), 9.0);
  if (material == GEM) {
    float heart = 1.0 / (1.0 + 70.0 * dot(p.xy - vec2(0.0, 0.96), (p.xy - vec2(0.0, 0.96)) * vec2(1.0, 0.25)));
    return vec3(0.3 * moon, 0.3 * shine, 0.1 + 0.9 * heart * heart + 0.9 * moon * moon + 0.1 * rim);
  }
  if (material == PLASMA) return vec3(0.05 + rim * rim, 0.12 + 1.5 * rim * rim + shine, 0.0);
  if (material == COPPER) return vec3(0.05, 0.3 * shine + 0.05 * lit, 0.012 + 0.4 * shine + 0.06 * lit) * open;
  if (material == METAL) {
    return vec3(0.03 + 0.25 * smoothstep(-0.1, 0.3, bounce.y) * rim + shine, 0.9 * shine + 0.25 * lit * rim, 0.0) *
           open;
  }
  float grain = 0.6 + dot(textureLod(uStone, p.xy * 1.4, 0.0).yz, vec2(0.6, 0.2));
  return vec3(0.035 + 0.2 * moon, 0.04 + 1.1 * lit, 0.05 * max(normal.y, 0.0) * p.y * p.y) * open * grain;
}

void main() {
  vec2 view = vec2((2.0 * vUv.x - 1.0) * prop.extent.x, mix(-prop.extent.y, prop.extent.z, vUv.y));
  float pixel = 2.0 * prop.extent.x * dFdx(vUv.x);
  vec3 ray = vec3(0.0, -sin(prop.pitch), -cos(prop.pitch));
  vec3 p = vec3(view.x, 1.0 + view.y / cos(prop.pitch), 0.0) - ray * (0.46 / cos(prop.pitch));
  // The closest that the ray comes gives the coverage of an edge.
  vec2 closest = vec2(1e3);
  vec3 hit = p;
  for (int i = 0; i < 40 && closest.x > 0.1 * pixel && p.z > -0.46; i++) {
    vec2 shape = model(p);
    if (shape.x < closest.x) {
      closest = shape;
      hit = p;
    }
    p += ray * max(shape.x, 0.7 * pixel);
  }
  float cover = clamp(1.1 - closest.x / pixel, 0.0, 1.0);
  fragColor = vec4(0.0);
  if (cover > 0.0) fragColor = vec4(sqrt(min(shade(hit, ray, closest.y), 1.0)), 1.0) * cover;
#ifdef GLOBE
  vec2 glass = vec2(view.x, view.y) / 0.62;
  float inside = clamp((1.0 - length(glass)) * 0.62 / pixel, 0.0, 1.0) * (1.0 - cover * step(hit.y, 0.45));
  vec3 normal = vec3(glass, sqrt(max(1.0 - dot(glass, glass), 0.0)));
  float rim = pow(max(1.0 - normal.z, 0.0), 3.0);
  float glint = lobe(normal, vec3(0.55, 0.62, 0.55), 160.0) + 0.35 * lobe(normal, vec3(-0.75, -0.4, 0.45), 40.0);
  fragColor += inside * (1.0 - fragColor.a) * vec4(0.5 * rim + 0.9 * glint, 0.1 + 0.6 * rim + 0.3 * glint, 0.0, 0.55);
#endif
}
