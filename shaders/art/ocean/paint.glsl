// What the boat, the floats and the palms are painted with. Lengths are the model's own metres.
#include "materials/solid.glsl"

// In the order of sim::Livery.
const int PLAIN = 0, HULL = 1, PLANKS = 2, WHEELHOUSE = 3, CLOTH = 4, LAMP = 5;
const vec3 WHITE_PAINT = vec3(0.74, 0.72, 0.66), ANTIFOULING = vec3(0.13, 0.028, 0.02), TEAK = vec3(0.17, 0.075, 0.03);
const vec3 RUST = vec3(0.2, 0.07, 0.02), WEED = vec3(0.035, 0.045, 0.02), CABIN_LIGHT = vec3(1.5, 0.72, 0.22);

// One above `edge` and zero below, over a pixel.
float above(float value, float edge) { return clamp((value - edge) / max(fwidth(value), 1e-5) + 0.5, 0.0, 1.0); }
float between(float value, float low, float high) { return above(value, low) - above(value, high); }

// Dark seams at whole numbers, which fade as they crowd together.
float seams(float value) {
#ifdef LEAN
  return 0.95;
#else
  float width = fwidth(value);
  return 1.0 - (1.0 - smoothstep(0.0, 0.07 + width, abs(fract(value + 0.5) - 0.5))) * max(0.45 - 0.7 * width, 0.0);
#endif
}

// A different shade for each board.
float board(float value) { return fract(floor(value) * floor(value) * 0.37); }

// `wear` is two noises: blotches, and streaks that run down. `wet` is 1 where the sea has just been.
// Every pattern is worked out before one is chosen, because they take derivatives.
Finish painted(vec4 paint, vec2 uv, vec3 local, vec2 wear, float wet, float night) {
  float strake = uv.y * 15.0, scupper = abs(fract(local.z * 0.85) - 0.5);
  vec3 hull = mix(paint.rgb, WHITE_PAINT, above(uv.y, 0.8) + between(local.y, 0.1, 0.17));
  hull = mix(ANTIFOULING, hull, above(local.y, 0.1)) * seams(strake) * (0.9 + 0.2 * board(strake));
  hull *= 1.0 - 0.9 * between(uv.y, 0.815, 0.84) * (1.0 - above(scupper, 0.11));
  float weeping = (1.0 - smoothstep(0.02, 0.16, scupper)) * smoothstep(0.45, 0.82, uv.y) * (1.0 - above(uv.y, 0.82));
  hull = mix(hull, RUST, clamp(weeping * (3.0 * wear.y - 0.6), 0.0, 0.75));
  hull = mix(hull, WEED, 0.7 * (1.0 - smoothstep(0.0, 0.5 * wear.y, abs(local.y - 0.03))));
  vec3 planks = paint.rgb * seams(local.x * 7.0) * (0.75 + 0.45 * board(local.x * 7.0 + 40.0));
  float glass = (1.0 - above(abs(fract(uv.x * 12.0) - 0.5), 0.36)) * between(uv.y, 0.645, 0.875);
  vec3 house = mix(paint.rgb, TEAK, between(uv.y, 0.6, 0.92)) * seams(uv.x * 60.0);
  house = mix(house, vec3(0.008, 0.012, 0.016), glass);
  vec3 cloth = paint.rgb * seams(uv.y * 6.0) * (0.85 + 0.3 * board(uv.y * 6.0 + 2.0));

  int pattern = int(paint.w + 0.5);
  vec3 albedo = pattern == HULL         ? hull
                : pattern == PLANKS     ? planks
                : pattern == WHEELHOUSE ? house
                : pattern == CLOTH      ? cloth
                                        : paint.rgb;
  glass *= float(pattern == WHEELHOUSE);
  float stains = smoothstep(0.47, 0.74, wear.y) * float(pattern != CLOTH) * (1.0 - glass);
  albedo = mix(albedo * (0.72 + 0.5 * wear.x), albedo * vec3(0.6, 0.42, 0.27), 0.6 * stains) * (1.0 - 0.35 * wet);
  // Sun and salt have bleached the paint in patches.
  albedo = mix(albedo, vec3(0.02 + 0.33 * dot(albedo, vec3(1.0))), 0.3 * smoothstep(0.4, 0.7, wear.x) * (1.0 - glass));
  float gloss = pattern == CLOTH ? 0.0 : pattern == PLANKS ? 0.35 : 0.25 + 0.6 * wear.x + 1.5 * glass + wet;
  vec3 glow =
      CABIN_LIGHT * night * glass * (0.4 + 1.2 * wear.x) + paint.rgb * float(pattern == LAMP) * (0.2 + 12.0 * night);
  return Finish(albedo, gloss, pattern == CLOTH ? 0.6 : 0.0, glow);
}
