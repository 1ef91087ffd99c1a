// Ray-casts the stage: a wet, paved circle inside a ring of standing stones, under cloud.
// It writes (moonlit colour, response to cast light, embers, response to glow).
#include "blocks/camera.glsl"
#include "lib/color.glsl"
#include "lib/hash.glsl"
#include "lib/optics.glsl"

uniform sampler2D uStone;
in vec2 vUv;
out vec4 fragColor;

const float PAVED = 104.0;  // Radii.
const float STONES = 190.0;
const float COURSE = 13.0;  // The width of a ring of paving.
const vec2 MIST = vec2(0.2, 0.14);

// Smooth in x, finer in y, white in z.
vec3 noise(vec2 p) { return textureLod(uStone, p, 0.0).xyz - 0.5; }

// The share of a pixel `blur` wide that a line of half width `width` covers at `distance`.
float line(float distance, float width, float blur) {
  return clamp((width - abs(distance)) / blur + 0.5, 0.0, 1.0) * min(2.0 * width / blur, 1.0);
}

vec2 sky(vec3 ray) {
  vec2 p = ray.xz / (ray.y + 0.16) * 0.15;
  float fine = noise(p * 4.3).x;
  float cloud = noise(p + 0.035 * fine).x + 0.3 * fine;
  float edge = cloud - noise(p * 1.035 + 0.035 * fine).x - 0.3 * fine;
  float moon = 1.0 / (1.0 + 70.0 * (1.0 - dot(ray, vec3(0.2, 0.15, -0.968))));
  float thin = 1.0 - smoothstep(-0.14, 0.16, cloud);
  vec2 color = vec2(0.025 + (0.07 + 1.7 * moon) * thin * thin + max(edge, 0.0) * (0.3 + 2.0 * moon),
                    clamp(0.2 + 0.35 * thin + 2.0 * edge, 0.04, 1.0));
  color = mix(color, MIST * vec2(1.0 + 2.0 * moon, 1.0), exp(-22.0 * ray.y));

  for (float range = 0.0; range < 2.0; range++) {
    vec3 ridge = noise(normalize(ray.xz) * (0.5 + 0.2 * range) + range * 0.4);
    float height = 0.045 - 0.022 * range + 0.13 * ridge.x + 0.014 * ridge.y;
    vec2 hill = mix(MIST, vec2(0.075, 0.1) - 0.03 * range, clamp(0.35 + 0.2 * range + ray.y * 14.0, 0.0, 1.0));
    color = mix(color, hill * vec2(1.0 + moon, 1.0), clamp((height - ray.y) / camera.pixelAngle + 0.5, 0.0, 1.0));
  }
  return color;
}

// The far side of the ring, over what lies behind it. The eye's side is left out, so that it never blocks the view.
vec2 standingStones(vec2 behind, vec3 origin, vec3 ray, float limit, float blur) {
  float a = dot(ray.xz, ray.xz), b = dot(origin.xz, ray.xz);
  float discriminant = b * b - a * (dot(origin.xz, origin.xz) - STONES * STONES);
  float distance = (sqrt(max(discriminant, 0.0)) - b) / a;
  if (discriminant < 0.0 || distance < 0.0 || distance > limit) return behind;
  vec3 p = origin + ray * distance;
  float turn = atan(p.x, -p.z) / PI * 13.0 + 26.0;
  vec2 random = hash2(ivec2(mod(turn, 26.0), 7));
  vec3 rough = noise(vec2(turn * 0.5, p.y * 0.009));
  float across = (fract(turn) - 0.5) * 46.0 + (random.x - 0.5) * (9.0 + 0.16 * p.y) + 2.2 * rough.x;
  float halfWidth = 5.5 + 3.0 * random.y - 0.055 * p.y + 0.7 * rough.y;
  float top = 20.0 + 30.0 * random.x + across * (random.y - 0.5) * 1.6 - 0.1 * across * across + 2.0 * rough.y;
  float cover = clamp(min(halfWidth - abs(across), top - p.y) / (blur * distance) + 0.5, 0.0, 1.0);
  float facet = smoothstep(0.25, 0.4, across / halfWidth + rough.x);
  vec2 stone = vec2(0.016 + 0.04 * facet, 0.2 - 0.1 * facet) * (1.0 + 1.3 * rough.x + 0.5 * rough.y);
  return mix(behind, mix(stone, MIST * 0.6, 0.08 + 0.6 * exp(-0.13 * abs(p.y))), cover);
}

// Inlaid rings, and between the outer two a band of made-up letters.
float inlay(float radius, float turn, vec2 blur) {
  float rings =
      line(radius - 78.0, 0.3, blur.x) + line(radius - 85.0, 0.16, blur.x) + line(radius - 26.0, 0.18, blur.x);
  vec2 glyph = vec2(fract(turn * 96.0) - 0.5, (radius - 81.5) / 5.3);
  vec2 random = hash2(ivec2(turn * 96.0, 3)) - 0.5;
  float soft = max(blur.x, blur.y) / 5.3;
  float strokes = max(line(glyph.x - 0.4 * random.x, 0.035, blur.y / 5.3),
                      line(abs(glyph.y - 0.5 * random.y) - sign(random.x) * glyph.x - 0.1, 0.04, soft));
  return rings + strokes * line(glyph.y, 0.36, soft) * line(glyph.x, 0.3, soft);
}

struct Ground {
  vec4 own;     // Without what it mirrors.
  vec2 mirror;  // The share of that which it adds.
  vec3 bounce;
};

Ground ground(vec3 ray, float distance) {
  vec2 p = camera.eye.xz + ray.xz * distance;
  float radius = length(p) + 1e-4, turn = atan(p.x, p.y + 1e-6) / (2.0 * PI) + 0.5;
  // A pixel's footprint, across the rings and along them.
  float facing = abs(dot(p / radius, normalize(ray.xz)));
  vec2 blur = camera.pixelAngle * distance * (1.0 + vec2(facing, sqrt(max(1.0 - facing * facing, 0.0))) / -ray.y);
  vec3 broad = noise(p * 0.0045), fine = noise(p * 0.03);
  float grain = (fine.y + 0.6 * fine.z) / (1.0 + blur.x + blur.y);

  float course = floor(radius / COURSE), count = 1.0 + 5.0 * course;
  float along = fract(turn + 0.37 * course) * count;
  vec2 random = hash2(ivec2(course, along));
  vec2 inside = (0.5 - abs(fract(vec2(radius / COURSE, along)) - 0.5)) * vec2(COURSE, 2.0 * PI * radius / count);
  inside += 0.5 * fine.x + 0.25 * fine.y;
  float joint = max(line(inside.x, 0.28, blur.x), line(inside.y, 0.28, blur.y));
  float worn = smoothstep(0.0, 1.6, min(inside.x, inside.y));
  float paved = 1.0 - clamp((radius - PAVED) / blur.x + 0.5, 0.0, 1.0);
  float level = broad.x + 0.12 * fine.x + 0.07 * (random.y - 0.5) + 0.04 * worn;
  float puddle = mix(1.0, 1.0 - smoothstep(-0.01, 0.07, level), paved);
  float albedo = (0.4 + 0.35 * random.x) * (1.0 + 0.9 * fine.x + 1.1 * grain) * (0.65 + 0.35 * worn);
  albedo *= (1.0 - 0.9 * joint) * (1.0 - 0.62 * puddle) * mix(0.25, 1.0, paved);

  vec3 bounce = normalize(vec3(ray.x, -ray.y * (1.0 + 0.22 * fine.y + (1.0 - puddle) * 0.8 * grain), ray.z));
  float gloss = mix(0.3 * (1.0 + 2.0 * grain), 1.0, puddle) * (1.0 - 0.8 * joint * paved);
  float glance = 1.0 + ray.y;
  vec2 color = vec2(0.09, 1.0 - 0.7 * smoothstep(30.0, 110.0, radius)) * albedo;
  float embers = inlay(radius, turn, blur) * (0.3 + 0.7 * broad.y * broad.y + 0.4 * fine.x) * (1.0 - joint);
  embers += 0.012 / (1.0 + 0.06 * (radius - 80.0) * (radius - 80.0)) * albedo;
  float mist = smoothstep(0.0, 900.0, radius - 60.0);
  return Ground(mix(vec4(color, embers, 0.55 + 0.45 * gloss), vec4(MIST, 0.0, 1.0), mist),
                (1.0 - mist) * gloss * vec2(0.1 + 0.6 * glance * glance * glance, 0.2), bounce);
}

void main() {
  vec2 clip = 2.0 * vUv - 1.0;
  vec3 ray = normalize(mat3(camera.clipToRay) * vec3(clip, 1.0));
  bool down = ray.y < -1e-4;
  float distance = down ? camera.eye.y / -ray.y : 1e5;
  Ground below = Ground(vec4(0.0, 0.0, 0.0, 1.0), vec2(1.0), ray);
  if (down) below = ground(ray, distance);
  vec2 above = sky(below.bounce);
  if (down)
    above = standingStones(above, (camera.eye + ray * distance) * vec3(1.0, 0.0, 1.0), below.bounce, 1e4, 0.012);
  vec4 stage = below.own + vec4(above * below.mirror, 0.0, 0.0);
  stage.xy = standingStones(stage.xy, camera.eye, ray, distance, camera.pixelAngle);
  stage.xyz *= 1.0 - 0.3 * dot(clip, clip);
  fragColor = sqrt(max(stage, 0.0));
  fragColor.xyw += (gradientNoise(gl_FragCoord.xy) - 0.5) / 110.0;
}
