#define VARYING in
#include "passes/sea/varyings.glsl"
// These read the varyings.
#include "passes/output.glsl"
#include "passes/sea/water.glsl"

uniform sampler2D uMirror, uSunken;

const float DEEPEST_BED = 39.0;  // Metres; the seabed has faded out by then.

vec3 pointHere() { return camera.eye - vToEye.xyz; }

// What comes up through the surface.
vec3 lightBelow(Here here, vec3 toSun, float depth) {
  Water water = here.water;
  vec3 light = vDeep.rgb * (0.6 + 0.4 * here.shade) * (1.3 + 1.2 * max(dot(water.normal, toSun), 0.0) * here.shade);
#ifdef SHORE
  if (depth < DEEPEST_BED && sea.seabed > 0.0) {
    vec3 ray = refract(-water.view, water.normal, 1.0 / WATER_INDEX);
    float path = max(depth, 0.0) / max(-ray.y, 0.4);
    vec3 bed = bedAt(restingPlace() + ray.xz * path, max(depth, 0.0), vSunlight.w, here.shade);
    light = mix(light, bed, exp(-(world.extinction + 0.035) * path) * min(0.1 * (DEEPEST_BED - depth), 1.0));
  }
#endif
#ifndef LEAN
  vec4 sunken = textureLod(uSunken, gl_FragCoord.xy / camera.size + here.slope * 0.025, 0.0);
  if (sunken.a > 0.0 && length(vToEye.xyz) < 150.0) light = mix(light, loadLight(sunken.rgb / sunken.a), sunken.a);
#endif
  return light;
}

// A lamp's streak on the water, and its light on foam.
vec3 lampsOn(Water water) {
  vec3 point = pointHere(), ray = reflect(-water.view, water.normal);
  float gleam = 0.0;
  for (int i = 0; i < lights.lampCount; i++) {
    vec3 towards = toLampAlong(point, ray, lights.lampStarts[i].xyz, lights.lampRuns[i]);
    float shine = glint(water.normal, water.view, normalize(towards), water.variance + 0.002);
    gleam += lights.lampStarts[i].w * lampFalloff(towards, lights.lampReach) * shine / (1.0 + 0.04 * shine);
  }
  return lights.lampColor * (0.16 * gleam * (1.0 - water.foam)) +
         lampLight(point, water.foamNormal, 0.12) * (0.003 + 0.9 * water.foam);
}

vec3 fromAbove(Here here, float depth) {
  Water water = here.water;
  vec3 toSun = lights.toSun, normal = visibleNormal(water), ray = mirrorRay(normal, water.view);
  float roughness = sqrt(water.variance);
#ifndef LEAN
  here.shade *= cloudShade(pointHere());
#endif
  vec3 below = lightBelow(here, toSun, depth), sun = vSunlight.rgb * here.shade;
  vec3 mirrored = skyAt(vec3(ray.x, abs(ray.y) + 0.9 * roughness, ray.z), min(85.0 * roughness - 2.0, 5.3));
#ifndef LEAN
  // A ray that leaves low, and most of all from a trough, meets the next wave instead of the sky.
  float horizon = 0.055 * min(world.waveHeight, 2.0) * (1.0 - 0.6 * vSkylight.w) * (1.0 - vFoam.w);
  mirrored =
      mix(0.22 * mirrored + below, mirrored, smoothstep(-0.14 - roughness, 0.07 + 1.5 * roughness, ray.y - horizon));
  vec2 lean = vec2(water.view.z * here.slope.x - water.view.x * here.slope.y, dot(water.view.xz, here.slope));
  vec4 solid = textureLod(uMirror, gl_FragCoord.xy / camera.size + lean * vec2(-0.07, 0.3), 0.0);
  float kept = 1.0 / (1.0 + 45.0 * water.variance);
  mirrored = mirrored * (1.0 - solid.a * kept) + loadLight(solid.rgb) * kept;
  sun *= 1.0 - solid.a * kept;
#endif
  vec3 light = seaMaterial(
      water, normal, WaterLight(toSun, sun, vSkylight.rgb, mirrored, below, vThrough.rgb * (0.4 + 0.6 * here.shade)));
#ifdef LAMPS
  light += lampsOn(water);
#endif
  return mix(light, vHaze.rgb, vHaze.a);
}

// The sky shows through Snell's window. Outside it the surface mirrors the depths.
vec3 fromBelow(Here here, float blur) {
  const float RIM = 0.661;  // The cosine of the critical angle.
  Water water = here.water;
  float facing = max(-dot(water.normal, water.view), 0.02);
  vec3 leaving = refract(-water.view, -water.normal, WATER_INDEX), offSun = leaving - lights.toSun;
  // Radiance grows by the square of the index as it enters the water.
  vec3 sky = skyAt(leaving, 0.0) * (WATER_INDEX * WATER_INDEX) +
             vSunlight.rgb * here.shade * 0.03 / (dot(offSun, offSun) + 0.004);
  float open = (1.0 - fresnel(facing, 1.0 / WATER_INDEX)) * smoothstep(RIM - 0.006, RIM + 0.06 + blur, facing);
  vec3 ray = reflect(-water.view, water.normal), mirrored = murk(ray) * 1.5;
  float path = world.depth / max(-ray.y, 0.02);
  if (path < 60.0) mirrored = throughWater(bedAt(pointHere().xz + ray.xz * path, world.depth, -2.0, 1.0), ray * path);
  return throughWater(mix(mix(mirrored, sky, open), daylight() * 0.35, water.foam), -vToEye.xyz);
}

// Where the surface meets the lens it clings to the glass: a dark line with a bright one beside it.
vec3 withMeniscus(vec3 light) {
  const float WIDTH = 0.009;  // Of the picture's height.
  float beyond = -dot(vToEye.xyz, camera.clipToRay[2].xyz) - camera.near;
  float across = beyond / (fwidth(beyond) * WIDTH * camera.size.y + 1e-7);
  if (beyond > 0.2) return light;
  return mix(light, 0.35 * murk(vec3(0.0)), 1.0 - smoothstep(0.0, 0.6, across)) +
         0.45 * lights.skylight * exp2(-16.0 * (across - 0.75) * (across - 0.75));
}

#ifdef TEACHING
vec3 teachingView(Water water, vec3 light) {
  vec3 hue = 0.58 + 0.33 * cos(1.05 * vGrid.z + vec3(0.0, 4.2, 2.1));  // One for each level.
  vec3 cell = vec3(vGrid.xy, vGrid.x + vGrid.y);
  vec3 gaps = abs(fract(cell + 0.5) - 0.5) / max(fwidth(cell), 1e-5);
  float wire = clamp(1.0 - min(gaps.x, min(gaps.y, gaps.z)), 0.0, 1.0);
  vec2 border = vGrid.xy / max(fwidth(vGrid.xy), 1e-5);
  float relief = 0.75 + 1.2 * dot(water.normal.xz, vec2(0.6, -0.5));
  vec3 cascades[4] = vec3[](texture(uSlope0, vLongUv.xy).xyz, texture(uSlope1, vLongUv.zw).xyz,
                            texture(uSlope2, vShortUv.xy).xyz, texture(uSlope3, vShortUv.zw).xyz);
  if (sea.view == 1) return hue * relief * clamp(min(border.x, border.y) - 0.5, 0.25, 1.0);
  if (sea.view == 2) return mix(toDisplay(light) * 0.4, hue, wire);
  if (sea.view == 3) return vec3(1.0);
  if (sea.view == 4) return (water.normal * vec3(1.5, 0.4, 1.5) + 0.5).xzy;
  if (sea.view == 5) return vec3(water.foam);
  if (sea.view == 6) return vec3(0.5 + vGrid.w / (2.0 * world.waveHeight + 0.01));
  return 0.5 + 1.6 * (cascades[clamp(sea.view - 7, 0, 3)] - 0.5);
}
#endif

void main() {
  float depth = 0.0;
#ifdef SHORE
  depth = world.depth;
  if (vThrough.w > FLOOR + 0.5) depth = min(depth, pointHere().y - groundAt(pointHere().xz));
#endif
  Here here = waterHere(normalize(vToEye.xyz), depth);
#ifdef DIVE
  float blur = fwidth(dot(here.water.normal, here.water.view));
  vec3 light = withMeniscus(gl_FrontFacing && world.submerged < 1.0 ? fromAbove(here, depth) : fromBelow(here, blur));
#else
  vec3 light = fromAbove(here, depth);
#endif
#ifdef TEACHING
  light = toLinear(clamp(teachingView(here.water, light), 0.0, 1.0));
#endif
  emit(light, 1.0);
}
