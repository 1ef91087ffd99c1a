#include "art/water/brush.glsl"

// Tiers of drooping boughs, each over the one below.
void pine(vec2 p) {
  paint(vColor.rgb * 0.7, abs(p.x) - 0.014 * (1.0 - p.y));
  float lowest = max(floor((p.y - 0.34) / 0.0753), 0.0);  // At most four reach any height.
  for (float tier = lowest; tier < min(lowest + 4.0, 11.0); tier++) {
    float chance = scatter(tier + 20.0 * step(0.0, p.x)), up = tier / 11.0;
    float top = 0.33 + 0.74 * up * (1.12 - 0.14 * up), drop = 0.2 - 0.1 * up,
          reach = (0.235 - 0.21 * up) * (0.78 + 0.25 * chance);
    float aside = abs(p.x) / reach, down = (top - p.y) / drop;
    float hem = 0.88 + 0.14 * aside - 0.2 * abs(fract(aside * (4.0 - 2.0 * up) + chance) - 0.5);
    float bough = max((aside - down * (0.35 + 0.65 * abs(down))) * reach * 0.6, max(down - hem, -down) * drop);
    float rim = smoothstep(0.45, 1.0, aside / max(down, 0.05)) * step(0.0, p.x * vState.w);
    paint(mix(vColor.rgb * (0.8 + 0.35 * down), SUNLIGHT * vec3(0.7, 0.85, 0.7), 0.36 * rim), bough);
  }
}

void rock(vec2 p) {
  float edge = -p.y - 0.22 + 0.15 * p.x * p.x, facet = 0.0, nearest = -9.0;
  for (float i = 0.0; i < 6.0; i++) {
    float angle = (i + 0.7 * scatter(i) - 0.35) * 0.63;
    vec2 normal = vec2(cos(angle), sin(angle));
    float plane = dot(p * vec2(1.0, 1.25), normal) - 0.78 - 0.2 * scatter(i + 9.0);
    if (plane > nearest) nearest = plane, facet = normal.y * 0.7 + normal.x * 0.4 * vState.w;
  }
  paint(vColor.rgb * (0.72 + 0.15 * p.y + 0.42 * facet * within(-0.42 - nearest)), max(edge, nearest * 0.8));
}

void cactus(vec2 p) {
  float side = step(0.0, p.x), elbow = 0.3 + 0.25 * scatter(side + 1.0);
  vec2 q = vec2(abs(p.x), p.y - elbow), bend = max(vec2(q.x - 0.08, 0.12 - q.y), 0.0);
  float arm = length(vec2(length(bend) - 0.12, max(q.y - 0.28, 0.0) + step(0.12, q.y) * max(0.08 - q.x, 0.0))) - 0.046;
  float trunk = stroke(p, vec2(0.0, -0.1), vec2(0.0, 0.93), 0.065), body = min(arm, trunk);
  float across = (trunk < arm ? p.x : p.x - sign(p.x) * 0.2) * vState.w;
  paint(mix(vColor.rgb * (0.85 + 0.1 * sin(body * 260.0)), SUNLIGHT, 0.25 * within(0.018 - across)), body);
}

// Forks by folding the plane at each joint.
void coral(vec2 p) {
  vec3 color = vColor.rgb * (0.55 + 0.6 * length(p));
  float reach = 0.27, body = 9.0, name = 1.0;
  for (int i = 0; i < 5; i++) {
    body = min(body, stroke(p, vec2(0.0), vec2(0.0, reach), 0.042 - 0.006 * float(i)));
    name = 2.0 * name + step(0.0, p.x);
    float angle = 0.3 + 0.32 * scatter(name);
    p = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * vec2(abs(p.x), p.y - reach);
    reach *= 0.72 + 0.2 * scatter(name + 3.0);
  }
  paint(color, body);
}

void tuft(vec2 p) {
  for (float i = 0.0; i < 7.0; i++) {
    float height = 0.5 + 0.55 * scatter(i), lean = (i - 3.0) * 0.22;
    paint(vColor.rgb * (0.6 + 0.25 * scatter(i + 4.0) + 0.4 * p.y),
          abs(p.x - lean * (0.3 + p.y * p.y * 0.8)) - 0.07 * (1.0 - p.y / height) + max(p.y - height, 0.0));
  }
}

// A boathouse on stilts, with a jetty.
void cabin(vec2 p) {
  vec3 timber = rgb(0x4a3638), trim = rgb(0xf4e4cc);
  vec2 post = vec2(mod(p.x + 0.3, 0.85) - 0.425, p.y);
  vec2 place = gl_FragCoord.xy * painting.world.z - vec2(painting.world.x, 1.0);
  float buried = (ground(place.x, painting.world, LAKE) - 0.03 - place.y) * 5.0;
  paint(timber * (1.0 + 0.35 * step(0.0, post.x)), max(abs(post.x) - 0.05, max(p.y - 0.32 * step(1.5, p.x), buried)));
  paint(timber * 1.5 * (0.9 + 0.1 * step(0.15, fract(p.x * 6.0))), box(p - vec2(0.85, 0.0), vec2(2.0, 0.05)));
  paint(timber, box(p - vec2(-0.45, 1.5), vec2(0.09, 0.3)));
  float gable = (p.y - 1.72 + 0.8 * abs(p.x)) * 0.78;
  float wall = max(box(p - vec2(0.0, 1.05), vec2(0.85, 1.0)), gable);
  paint(vColor.rgb * (0.92 + 0.1 * p.x - 0.12 * step(0.84, fract(p.x * 6.5)) - 0.25 * within(-0.17 - gable)), wall);
  paint(trim * 0.85, max(wall, 0.79 - abs(p.x)));
  paint(trim * 0.9, max(abs(gable + 0.03) - 0.04, abs(p.x) - 1.02));
  paint(rgb(0x2c3440), max(abs(gable - 0.05) - 0.05, abs(p.x) - 1.08));
  paint(trim * 0.9, min(box(p - vec2(0.4, 0.44), vec2(0.22, 0.39)), box(p - vec2(-0.3, 0.58), vec2(0.26, 0.25))));
  paint(rgb(0x2c4c58), box(p - vec2(0.4, 0.42), vec2(0.17, 0.36)));
  paint(timber,
        min(stroke(p, vec2(2.2, 0.0), vec2(2.2, 0.95), 0.022), stroke(p, vec2(2.2, 0.92), vec2(2.42, 0.92), 0.016)));
  applyLight();
  float panes = min(box(abs(p - vec2(-0.3, 0.58)) - 0.11, vec2(0.09)), length(p - vec2(0.0, 1.2)) - 0.1);
  lamp(min(panes, box(p - vec2(2.4, 0.8), vec2(0.04, 0.065))), 0.45);
}

void main() {
  fragColor = vec4(0.0);
#if defined(HILLS)
  if (spriteShape() == CABIN) {
    cabin(vLocal);
    return;
  }
  if (spriteShape() == PINE) pine(vLocal);
#elif defined(DUNES)
  if (spriteShape() == CACTUS) cactus(vLocal);
#else
  if (spriteShape() == CORAL) coral(vLocal);
#endif
  if (spriteShape() == ROCK) rock(vLocal);
  if (spriteShape() == TUFT) tuft(vLocal);
  applyLight();
}
