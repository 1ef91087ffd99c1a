// Marches through the layer of cloud, along each ray of the picture or of a PANORAMA. It writes the share of the sun's,
// the sky's and a flash's light that the cloud sends back, as square roots, and its opacity.
#include "passes/world.glsl"

uniform sampler3D uBillows;
out vec4 fragColor;

const float EARTH = 2300.0;   // Its radius in cloud units, made small so that clouds sink below the horizon sooner.
const float LONGEST = 11.0;   // Of a ray's way through the layer, which is one unit thick.
const float OPACITY = 200.0;  // For each unit of length and of shape().

float billows(vec3 p) { return textureLod(uBillows, p, 0.0).r - 0.55; }

// Above zero inside a cloud. p.y runs from 0 to 1 through the layer. `detail` is how many sizes of billow to add, 0
// to 2.
float shape(vec3 p, float detail) {
  float body = cloudBank(p.xz) - 0.27 * p.y * p.y;
  if (body < -0.13) return body;
  vec3 rising = vec3(p.x, p.y - world.cloudOrigin.y, p.z);
  float heads = billows(rising / 3.0);
  // Fair-weather cloud has a flat base. Under an overcast it hangs in rolls and rags.
  float base =
      0.09 - 0.2 * heads + world.overcast * clamp(0.3 - 0.95 * heads + 0.5 * (0.25 - cloudBank(p.zx * 3.0)), 0.0, 0.8);
  body = min(body + heads * (0.13 + 0.2 * p.y), (p.y - base) * mix(0.9, 0.55, world.overcast));
  if (detail == 0.0 || body < -0.05) return body;
  body += billows(rising.zyx / 0.75) * (0.055 + 0.05 * p.y + 0.03 * world.overcast);
  if (detail > 1.0) body += billows(rising / 0.25) * 0.026 * (detail - 1.0);
  return body;
}

// The share of light that gets to a point from one way. The second term has scattered many times, and goes further.
float reaching(vec3 p, vec3 towards, float furthest) {
  float thickness = 0.0;
  for (int i = 0; i < 4; i++) {
    float along = furthest * exp2(1.3 * float(i - 3));
    thickness += max(shape(p + towards * along, float(i < 2)) + 0.008, 0.0) * along;
  }
  return 0.62 * exp(-75.0 * thickness) + 0.38 * exp(-12.0 * thickness);
}

// For the first cloud along a segment and then for all behind it: the opacity, and the share of the segment at which
// its light is stopped on average. Strides shorten near a cloud, and the density is taken as linear along each, so that
// no slices show and nothing needs jitter.
vec4 march(vec3 start, vec3 through, float detail) {
  float path = length(through), shortest = 0.62 / float(sky.steps);
  float clear = 1.0, before = -0.05, stride = shortest, at = stride;
  vec4 stops = vec4(0.0), which = vec4(1.0, 1.0, 0.0, 0.0);
  for (int i = 0; i < sky.steps && at < 1.0 && clear > 0.02; i++) {
    float now = shape(start + through * at, detail), high = max(max(now, before), 0.0);
    float inside = high / max(high - min(min(now, before), 0.0), 1e-6);
    float density = 0.5 * (max(now, 0.0) + max(before, 0.0)) * inside;
    float stopped = clear * (1.0 - exp(-density * stride * path * OPACITY));
    stops += which * (stopped * vec2(1.0, at - stride * (now > 0.0 ? 0.6 * inside : 1.0 - 0.4 * inside))).xyxy;
    clear -= stopped;
    if (now <= 0.0 && clear < 0.97) which = vec4(0.0, 0.0, 1.0, 1.0);
    before = now;
    stride = clamp((0.018 - now * (1.0 - 9.0 * now)) / path, shortest, 0.12);
    at += stride;
  }
  stops.yw /= max(stops.xz, 1e-5);
  return stops;
}

// The shares of the sun's, the sky's and a flash's light that a point sends back. `under` is the eye's place.
vec3 lightAt(vec3 p, vec3 under, float lining) {
  float sun = reaching(p, normalize(sky.toSun + vec3(0.0, 0.12, 0.0)), 0.55) * (0.95 + 0.3 * lining) + 0.02;
  float above = reaching(p, vec3(0.0, 1.0, 0.0), 0.45);
  float open = mix(0.3 + 0.75 * above + 0.3 * p.y, 0.13 + 0.75 * above + 1.15 * p.y * p.y + 0.3 * p.y, world.overcast);
  float flash = 0.0;
#if defined(LAMPS) && defined(LEAN)
  flash = open * open;
#elif defined(LAMPS)
  vec3 top = (lights.lampStarts[0].xyz + lights.lampRuns[0].xyz - camera.eye) / world.cloudUnit;
  vec3 toFlash = under + vec3(1.15 * top.xz, 0.42).xzy - p;
  flash = reaching(p, normalize(toFlash + 1e-4), min(length(toFlash), 0.7)) * (0.25 + 2.2 * p.y);
#endif
  return vec3(sun, open, flash);
}

vec3 rayHere() {
  vec2 uv = gl_FragCoord.xy / sky.cloudMap;
#ifdef PANORAMA
  float bearing = 2.0 * PI * uv.x, elevation = 0.5 * PI * uv.y * uv.y;
  return vec3(sin(bearing) * cos(elevation), sin(elevation), -cos(bearing) * cos(elevation));
#else
  return normalize(mat3(camera.clipToRay) * vec3(2.0 * uv - 1.0, 1.0));
#endif
}

void main() {
  vec3 ray = rayHere();
  fragColor = vec4(0.0);
  if (ray.y < -0.03 || world.cloudCover == 0.0) return;
  // Where the ray meets the layer's two faces, over a curved earth.
  float rise = max(ray.y, 0.0);
  vec2 span = sqrt(EARTH * EARTH * rise * rise + 2.0 * EARTH * vec2(CLOUD_BASE, CLOUD_BASE + 1.0)) - EARTH * rise;
#ifdef LEAN
  vec3 under = vec3(0.0);
#else
  vec3 under = vec3(world.cloudOrigin.xz + camera.eye.xz / world.cloudUnit, 0.0).xzy;
#endif
  float path = min(span.y - span.x, LONGEST);
  vec3 start = under + vec3(ray.xz * span.x, 0.0).xzy, through = vec3(ray.xz * path, path / (span.y - span.x)).xzy;
  vec4 stops = march(start, through, clamp(2.4 - span.x / 6.0, 1.0, 2.0));
  float stopped = stops.x + stops.z, opacity = min(1.03 * stopped, 1.0);
  if (opacity < 0.004) return;

  // Thin edges near the sun scatter it forwards: the silver lining.
  float lining = phase(dot(ray, sky.toSun), 0.62) * (1.0 - 0.75 * opacity * opacity);
  vec3 light = vec3(0.0);
  for (int i = 0; i < 2; i++) {
    if (stops.x > 0.002) light += lightAt(start + through * stops.y, under, lining) * (stops.x / stopped);
    stops = stops.zwxy;
  }
  // Far cloud is lost in the air.
  float alpha = opacity * exp(-span.x * span.x / 1500.0 - span.x / 110.0);
  fragColor = vec4(sqrt(0.5 * light * alpha), alpha);
}
