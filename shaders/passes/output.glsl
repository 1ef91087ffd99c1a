// Where a material's light goes. This is the only place that knows whether there is a post pass.
#include "passes/light_store.glsl"

out vec4 fragColor;

vec3 toneMapped(vec3 light) {
#ifdef FILMIC
  return toDisplay(filmic(light));
#else
  return toDisplay(spillToWhite(light));
#endif
}

// Light as the picture holds it: ready for the screen with DIRECT, and otherwise for the post pass.
vec3 encoded(vec3 light) {
#if !defined(DIRECT)
  return storeLight(light);
#elif defined(FILMIC)
  return dither(toneMapped(light), gl_FragCoord.xy);
#else
  return toneMapped(light);
#endif
}

// The inverse, for a copy of the picture. What a tone curve has squeezed stays squeezed.
vec3 decoded(vec3 texel) {
#if !defined(DIRECT)
  return loadLight(texel);
#elif defined(FILMIC)
  return 0.72 * toLinear(texel) / (1.0 - 0.7 * toLinear(texel));  // Fitted to the inverse of filmic().
#else
  return toLinear(texel);
#endif
}

// A surface that covers `cover` of the pixel, for no blending or Blend::Over.
void emit(vec3 light, float cover) { fragColor = vec4(encoded(light), 1.0) * cover; }

// A pixel through which the page may show, for no blending. `light` is that of its premultiplied colour.
void emitPremultiplied(vec3 light, float alpha) { fragColor = vec4(encoded(light), alpha); }

// The cover with which black darkens the picture by `share` as it is displayed.
float perceived(float share) {
#ifdef FLOAT_TARGETS
  return share * (2.0 - share);
#else
  return share;
#endif
}

// Light that hides nothing, for Setup::lightBlend() or Blend::Max. On a transparent canvas it needs as much alpha as it
// has colour.
void emitGlow(vec3 light) {
#ifdef DIRECT
  vec3 display = toneMapped(light);
  fragColor = vec4(display, brightest(display));
#else
  fragColor = vec4(storeLight(light), 0.0);
#endif
}
