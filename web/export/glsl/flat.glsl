// Runs shade() on a rectangle. Its uv is 0 to 1 from the bottom left, and its colours are premultiplied and as
// displayed.

const int TAPS = 8;

// The latest clicks: the uv, the time and the strength.
uniform vec4 taps[8];

#if defined(GODOT)
uniform sampler2D uScreen;
vec4 onScreen;

vec3 behind(vec2 uv) { return textureLod(uScreen, uv * onScreen.xy + onScreen.zw, 0.0).rgb; }

void fragment() {
  begin();
  vec2 uv = vec2(UV.x, 1.0 - UV.y), size = 1.0 / vec2(length(dFdx(UV)), length(dFdy(UV)));
  vec2 scale = vec2(size.x, -size.y) * SCREEN_PIXEL_SIZE;
  onScreen = vec4(scale, SCREEN_UV - uv * scale);
  COLOR *= shade(uv, size, godot.clock < 0.0 ? TIME : godot.clock);
}

#elif defined(UNITY)
UNIFORMS(Source) {
  float scene;  // 1 shows the scene behind, which needs URP's Opaque Texture, in place of the map.
}
source;
uniform sampler2D uBackdrop, _CameraOpaqueTexture;
vec4 onScreen;

vec3 behind(vec2 uv) {
  if (source.scene < 0.5) return textureLod(uBackdrop, uv, 0.0).rgb;
  return fromUnity(textureLod(_CameraOpaqueTexture, uv * onScreen.xy + onScreen.zw, 0.0).rgb);
}

vec4 pixel(vec2 uv, vec2 screen, float time) {
  begin();
  vec2 scale = vec2(dFdx(screen.x) / dFdx(uv.x), dFdy(screen.y) / dFdy(uv.y));
  onScreen = vec4(scale, screen - uv * scale);
  return shade(uv, 1.0 / vec2(length(dFdx(uv)), length(dFdy(uv))), time);
}

#else
uniform sampler2D uBackdrop;

// Put any picture in iChannel0. Without one, a mosaic in the scene's own colours stands in.
vec3 behind(vec2 uv) {
  if (iChannelResolution[0].x > 1.0) return textureLod(iChannel0, uv, 0.0).rgb;
  vec2 tiles = vec2(iResolution.x / iResolution.y, 1.0) * 28.0, tile = floor(uv * tiles);
  vec2 gap = 0.5 - abs(uv * tiles - tile - 0.5);
  float glaze = 0.97 + 0.1 * hash2(ivec2(tile)).x, grout = 0.8 + 0.2 * smoothstep(0.0, 0.1, min(gap.x, gap.y));
  return textureLod(uBackdrop, (tile + 0.5) / tiles, 0.0).rgb * glaze * grout;
}

void mainImage(out vec4 color, in vec2 coord) {
  begin();
  color = vec4(shade(coord / iResolution.xy, iResolution.xy, iTime).rgb, 1.0);
}
#endif
