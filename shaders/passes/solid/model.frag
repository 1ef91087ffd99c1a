// The boat, what is dropped, and the palms.
#include "art/ocean/paint.glsl"
#include "passes/solid/finish.glsl"

uniform sampler2D uShadow;
in vec4 vPoint, vNormal, vLocal, vHaze, vPaint;
in vec3 vShadow, vAround;
in vec2 vUv;

// The share of four taps of the shadow map that see the sun. Only the boat is in it.
float sunlit() {
#ifdef LEAN
  return 1.0;
#else
  const float REACH = 0.0012, SOFTNESS = 120.0;  // In the map's uv, and one over its depth.
  vec4 nearest =
      vec4(texture(uShadow, vShadow.xy - REACH).r, texture(uShadow, vShadow.xy + REACH).r,
           texture(uShadow, vShadow.xy + vec2(REACH, -REACH)).r, texture(uShadow, vShadow.xy - vec2(REACH, -REACH)).r);
  bool covered = all(lessThan(abs(vShadow - 0.5), vec3(0.5)));
  return covered ? dot(clamp((nearest - vShadow.z) * SOFTNESS + 1.6, 0.0, 1.0), vec4(0.25)) : 1.0;
#endif
}

void main() {
  vec3 point = vPoint.xyz, view = normalize(camera.eye - point), normal = normalize(vNormal.xyz);
  if (dot(normal, view) < -0.15) normal = -normal;
#ifdef LEAN
  vec2 wear = vec2(0.5);
  vec3 mirrored = vHaze.rgb * 0.6;
#else
  float around = vLocal.z + 0.7 * vLocal.x;
  vec2 wear = vec2(texture(uNoise, vec2(around * 0.16, vLocal.y * 0.3 + vLocal.x * 0.2)).g,
                   texture(uNoise, vec2(around * 0.55, vLocal.y * 0.035)).g);
  vec3 ray = reflect(-view, normal), mirrored = mix(3.0 * world.deep, skyAt(ray, 2.0), smoothstep(-0.15, 0.05, ray.y));
#endif
  float wet = 1.0 - smoothstep(0.0, 0.25 + 0.12 * world.waveHeight, point.y - vPoint.w - 0.3 * wear.y);
  SolidLight light =
      SolidLight(lights.toSun, lights.sunlight * sunlit() * vNormal.w, vAround * vLocal.w, mirrored * vLocal.w);
  if (isSeenUnderwater(point, vPoint.w)) {
    vec3 filtered = exp(world.extinction * min(point.y - vPoint.w, 0.0));
    light.around = (light.around + murk(normal) * 2.0) * filtered;
    light.sun *= filtered;
  }
  vec3 color = solidMaterial(painted(vPaint, vUv, vLocal.xyz, wear, wet, world.night), normal, view, light);
  finish(color, point, vPoint.w, solids.side, vHaze);
}
