// Each drop lands, clings, then runs down in fits and leaves three beads behind. Four sprites make one.
#include "blocks/camera.glsl"
#include "blocks/rain.glsl"
#include "lib/hash.glsl"
#include "passes/sprite.glsl"

out vec2 vCorner;
out vec4 vDrop;  // Its centre and half size in the picture.
out vec3 vForm;  // How much it tapers, its opacity, and a phase for its outline.

const float LIFE = 8.0;  // Seconds.

// In picture heights from where it landed, once it has run for `run` of its time.
vec2 course(float run, float phase) {
  float fall = 0.6 * run * run + 0.012 * run * sin(run * 23.0 + phase);
  return vec2(0.008 * (sin(fall * 31.0 + phase) - sin(phase)) + 0.1 * fall, -fall);
}

void main() {
  int drop = spriteIndex() / 4;
  float bead = float(spriteIndex() % 4), aspect = camera.size.x / camera.size.y;
  float lives = lens.time / LIFE + float(drop) * 0.618034, age = fract(lives);
  ivec2 name = ivec2(drop + 64 * lens.seed, int(lives) % 512);
  vec4 random = vec4(hash2(name), hash2(name + ivec2(0, 512)));
  float radius = (0.007 + 0.019 * random.z * random.z) * min(1.0, 0.4 + aspect), phase = 40.0 * random.w;
  // Only a large drop is heavy enough to run.
  float run = max(age - 0.35, 0.0) / 0.65 * smoothstep(0.35, 0.7, random.z);
  float left = 0.17 * bead + 0.06 * sin(phase * bead);
  if (bead > 0.0) radius *= (0.42 - 0.05 * bead) * smoothstep(left + 0.02, left + 0.1, run);

  // Most land towards the sides, clear of the boat.
  float x = 2.0 * random.x - 1.0;
  vec2 landed = vec2(0.5 + 0.5 * sign(x) * sqrt(abs(x)), 0.15 + 0.85 * random.y);
  vec2 centre = landed + course(bead > 0.0 ? left : run, phase) / vec2(aspect, 1.0);
  float stretch = bead > 0.0 ? 0.0 : min(2.0 * run, 0.7);
  vec2 size = radius * vec2(1.0 / aspect, 1.1 + stretch) * (0.5 + 0.5 * smoothstep(0.0, 0.015, age));
  vCorner = spriteCorner() * 1.1;
  vDrop = vec4(centre, size);
  vForm = vec3(0.12 + 0.6 * stretch, smoothstep(0.0, 0.01, age) * (1.0 - smoothstep(0.8, 1.0, age)), phase + bead);
  gl_Position = vec4(2.0 * (centre + vCorner * size) - 1.0, 0.0, 1.0);
}
