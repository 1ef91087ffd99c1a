#include "art/water/brush.glsl"

void reed(vec2 p) {
  p.x -= p.y * p.y * (0.03 * sin(vState.x) + 0.1 * vState.y - 0.05);
  paint(vColor.rgb, abs(p.x) - 0.008 * (1.15 - p.y));
  paint(vColor.rgb * 1.2, max(abs(abs(p.x) - 0.17 * p.y * p.y) - 0.02 * sin(min(p.y * 4.2, 3.5)), p.y - 0.74));
  paint(rgb(0x6a4028), stroke(p, vec2(0.0, 0.78), vec2(0.0, 0.9), 0.019));
}

// A stem with leaves on alternate sides. A wave runs up it.
void kelp(vec2 p) {
  p.x -= p.y * 0.06 * sin(vState.x - 5.0 * p.y + 6.0 * vState.y);
  float aside = abs(p.x), rung = (p.y - aside * (1.5 - 5.0 * aside)) * 10.0 + 0.5 * step(0.0, p.x);
  float along = min(aside / (0.098 - 0.005 * floor(rung)), 1.3);
  float leaf = max((abs(fract(rung) - 0.5) - 1.45 * along * (1.0 - along)) * 0.065, (abs(rung - 5.5) - 4.5) * 0.1);
  paint(vColor.rgb * (0.5 + 0.65 * p.y + 0.18 * step(0.5, fract(rung))), min(leaf, max(aside - 0.005, p.y - 0.94)));
}

void cloud(vec2 p) {
  float puffs = 0.035 * abs(sin(p.x * 7.0 + 9.0 * vState.y)) + 0.025 * abs(sin(p.x * 15.0 + 20.0 * vState.y));
  float body = 1.0 - p.x * p.x, top = body * body * body * (0.11 + 2.2 * puffs) + 0.014 * body;
  float shape =
      min(max(p.y - top, -p.y - 0.012 * body), oval(p - vec2(0.6 * vState.y - 0.3, -0.042), vec2(0.6, 0.011)));
  paint(vColor.rgb * mix(vec3(1.0), vec3(0.98, 0.9, 0.92), smoothstep(0.0, 0.1, p.y) * within(p.y - 0.72 * top)),
        shape);
}

void bird(vec2 p) {
  float aside = abs(p.x), beat = sin(vState.x - 0.9 * aside);
  paint(vColor.rgb, abs(p.y - aside * (0.5 + 0.5 * beat) + 0.45 * aside * aside) - 0.15 * (1.0 - aside));
}

void balloon(vec2 p) {
  float width =
      p.y > -0.45 ? sqrt(max(1.0 - p.y * p.y, 1e-4)) : 0.893 + 0.5 * (p.y + 0.45) - 0.42 * (p.y + 0.45) * (p.y + 0.45);
  float across = clamp(p.x / max(width, 0.01), -1.0, 1.0);
  vec3 color = mix(vColor.rgb, rgb(0xfff0d8), smoothstep(-0.2, 0.2, sin(asin(across) * 7.0 + 1.57))) *
               (0.88 + 0.15 * across * vState.w);
  paint(rgb(0x5a3c30),
        min(box(p + vec2(0.0, 1.68), vec2(0.14, 0.11)), box(vec2(abs(p.x) - 0.13, p.y + 1.45), vec2(0.008, 0.2))));
  paint(color, max(p.y > -0.45 ? length(p) - 1.0 : (abs(p.x) - width) * 0.7, -1.3 - p.y));
}

// A rowing boat and an angler.
void boat(vec2 p) {
  vec3 ink = rgb(0x2c2c3c);
  paint(ink, max(abs(p.y - 0.42 - p.x * (0.72 - 0.2 * p.x)) - 0.012, abs(p.x - 0.8) - 0.75));
  paint(rgb(0x34506c), stroke(p, vec2(-0.2, 0.26), vec2(0.12, 0.33), 0.075));
  paint(rgb(0xe0a038),
        min(stroke(p, vec2(-0.24, 0.3), vec2(-0.17, 0.58), 0.115), stroke(p, vec2(-0.1, 0.52), vec2(0.13, 0.5), 0.04)));
  paint(rgb(0xe8b090), length(p - vec2(-0.12, 0.77)) - 0.08);
  paint(ink,
        min(oval(p - vec2(-0.12, 0.82), vec2(0.17, 0.022)), max(length(p - vec2(-0.13, 0.83)) - 0.09, 0.82 - p.y)));
  float sheer = p.y - 0.2 - 0.1 * p.x * p.x - 0.03 * p.x, x2 = p.x * p.x;
  float hull = max(sheer, (0.5 * x2 * x2 * x2 - 0.17 + 0.05 * x2 - p.y) / (1.0 + 2.0 * x2 * x2));
  paint(mix(vColor.rgb * (0.95 + 0.7 * sheer - 0.14 * step(0.8, fract(sheer * 10.0))), rgb(0xf4e4cc),
            within(-0.05 - sheer)),
        hull);
}

void duck(vec2 p) {
  paint(rgb(0xf08830), min(oval(p - vec2(0.98, 0.88), vec2(0.26, 0.09)),
                           stroke(p, vec2(0.0), vec2(0.3 * sin(5.0 * vState.x) - 0.2, -0.6), 0.08)));
  float body = min(oval(p - vec2(-0.1, 0.12 + 0.5 * min(p.x + 0.3, 0.0) * min(p.x + 0.3, 0.0)), vec2(0.95, 0.42)),
                   stroke(p, vec2(0.5, 0.3), vec2(0.52, 0.85), 0.18));
  paint(vColor.rgb * (0.9 + 0.1 * p.y - 0.12 * within(oval(p - vec2(-0.2, 0.25), vec2(0.5, 0.2)))),
        min(body, length(p - vec2(0.56, 0.95)) - 0.28));
  paint(vec3(0.1), length(p - vec2(0.65, 1.0)) - 0.05);
}

// Koi, whose variety is above zero, have white patches.
void fish(vec2 p) {
  float tailward = 0.5 - 0.5 * p.x;
  p.y += 0.1 * tailward * tailward * sin(vState.x + 3.0 * p.x);
  float along = clamp((1.0 - p.x) / 1.7, 0.0, 1.0),
        girth = 0.62 * sqrt(along) * (1.0 - 0.92 * along * (1.25 - 0.25 * along));
  float tail = max(abs(p.y) - 0.8 * (-0.52 - p.x), -0.84 - 0.55 * abs(p.y) - p.x);
  float dorsal = max(p.y - 0.4 - 0.3 * p.x + 1.5 * max(p.x - 0.22, 0.0), max(-p.y, 0.4 * p.y - 0.38 - p.x));
  float fins = min(min(max(tail, abs(p.y) - 0.33), dorsal), stroke(p, vec2(-0.1, -0.15), vec2(-0.3, -0.27), 0.045));
  wash(mix(vColor.rgb, vec3(1.0, 0.95, 0.85), 0.3), 0.75 * within(fins));
  float patches = sin(p.x * 6.5 + 30.0 * vState.y + 1.5 * sin(p.y * 7.0 + 9.0 * vState.y)) - p.y * 2.0;
  vec3 color = mix(vColor.rgb, vec3(1.0, 0.97, 0.9),
                   max(step(0.01, vState.y) * within(0.1 * (0.35 - patches)), clamp(-2.6 * p.y, 0.0, 1.0)));
  paint(color * (1.0 - 0.5 * abs(p.y)), max(abs(p.y) - girth, abs(p.x - 0.15) - 0.85));
  wash(vColor.rgb * 0.85, 0.8 * within(stroke(p, vec2(0.45, -0.1), vec2(0.28, -0.24 + 0.04 * sin(vState.x)), 0.04)));
  paint(vec3(0.08, 0.1, 0.15), length(p - vec2(0.77, 0.04)) - 0.04);
}

void jelly(vec2 p) {
  float beat = sin(vState.x), x = p.x + 0.07 * min(p.y, 0.0) * sin(vState.x + 3.5 * p.y + 4.0 * p.x);
  float threads = max(abs(mod(x + 0.09, 0.18) - 0.09) - 0.008, max(abs(x) - 0.42, p.y));
  wash(vColor.rgb, max(0.6 + 0.28 * p.y, 0.0) *
                       within(min(threads, max(abs(x) - 0.07 * (1.0 + 0.4 * sin(p.y * 22.0)), abs(p.y + 0.5) - 0.6))));
  float bell = oval(p, vec2(0.58 + 0.06 * beat, 0.56 - 0.06 * beat));
  wash(vColor.rgb + 0.15, (0.85 + 0.9 * bell) * within(max(bell, -p.y - 0.07 * abs(sin(p.x * 12.0)))));
}

void whale(vec2 p) {
  float along = clamp((0.97 - p.x) / 1.85, 0.0, 1.0);
  p.y += along * along * (0.07 * sin(vState.x + 2.0 * p.x) - 0.05);
  float girth = 0.36 * sqrt(along) * (1.0 - 0.96 * along * (1.35 - 0.35 * along));
  float body = max(abs(p.y + 0.25 * girth) - girth, abs(p.x - 0.04) - 0.93);
  float flukes = oval(vec2(p.x + 0.87 + 0.8 * abs(p.y), p.y), vec2(0.06, 0.14));
  float flipper = oval(vec2(p.x - 0.38 - (1.1 + 0.2 * sin(vState.x)) * (p.y + 0.1), p.y + 0.23), vec2(0.07, 0.19));
  float throat =
      within(p.y + 0.04 + 0.2 * (0.9 - p.x) * (0.9 - p.x)) * (0.75 + 0.25 * sin(p.y / max(girth, 0.01) * 34.0));
  paint(vColor.rgb + 0.11 * throat + 0.35 * max(p.y, 0.0),
        min(body, min(flukes, oval(p - vec2(-0.3 - p.y + 0.06, 0.06), vec2(0.07, 0.05)))));
  paint(vColor.rgb * 0.88, min(flipper, length(p - vec2(0.6, -0.03)) - 0.009));
}

void bubble(vec2 p) {
  float r = length(p);
  wash(vColor.rgb, within(r - 1.0) * (0.1 + 0.65 * r * r * r * r));
  paint(vColor.rgb, length(p - vec2(-0.35, 0.4)) - 0.2 + step(12.0, vState.z));
}

// Each family of shapes is a program of its own, which keeps each small and quick to compile.
void main() {
  fragColor = vec4(0.0);
  vec2 p = vLocal;
  int shape = spriteShape();
#ifdef PLANTS
  if (shape == KELP) kelp(p);
  if (shape == REED) reed(p);
#elif defined(SKY)
  if (shape == CLOUD) cloud(p);
  if (shape == BIRD) bird(p);
#elif defined(FISHES)
  fish(p);
#elif defined(AFLOAT)
  if (shape == BOAT) boat(p);
  if (shape == DUCK) duck(p);
  if (shape == BUBBLE) bubble(p);
  if (shape == DOT) paint(vColor.rgb, length(p) - 1.0);
#else
  if (shape == BALLOON) balloon(p);
  if (shape == JELLY) jelly(p);
  if (shape == WHALE) whale(p);
#endif
#ifndef SKY
  applyLight();
#endif
#ifdef AFLOAT
  if (shape == BOAT && painting.backdrop == NIGHT) lamp(box(p - vec2(-0.72, 0.34), vec2(0.04, 0.07)), 0.34);
  if (shape == GLOW) wash(vColor.rgb, min(0.02 / (dot(p, p) + 0.005), 1.0) * max(1.0 - dot(p, p), 0.0));
#endif
  fragColor *= vColor.a;
}
