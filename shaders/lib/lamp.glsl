#pragma once
// A lamp is a glowing line: `start`, and `run` with one over its length squared in w.

// From a point to the nearest part of the lamp.
vec3 toLamp(vec3 point, vec3 start, vec4 run) {
  vec3 toStart = start - point;
  return toStart + vec3(run) * clamp(-dot(toStart, vec3(run)) * run.w, 0.0, 1.0);
}

// From a point to the part of the lamp that a unit `ray` passes nearest (Karis, 2013). A glossy surface mirrors it.
vec3 toLampAlong(vec3 point, vec3 ray, vec3 start, vec4 run) {
  vec3 toStart = start - point, line = vec3(run);
  float overlap = dot(ray, line);
  float along = (dot(ray, toStart) * overlap - dot(toStart, line)) / max(1.0 / run.w - overlap * overlap, 1e-3);
  return toStart + line * clamp(along, 0.0, 1.0);
}

// The share of a lamp's light that is left at the end of `towards`. It halves at `reach`.
float lampFalloff(vec3 towards, float reach) { return reach * reach / (reach * reach + dot(towards, towards)); }
