// The scene behind a shape, from gfx::GrabPass. Coordinates are 0 to 1 from the bottom left of the picture.
uniform sampler2D uGrab;

// In display colour. It may be called inside a branch.
vec3 grab(vec2 uv) { return textureLod(uGrab, uv, 0.0).rgb; }

// The share of an offset that may be kept `room` away from something that must not be sampled, where offsets go up to
// half of `magnitude`. The picture then squeezes towards the limit by at most half, instead of smearing.
vec2 headroom(vec2 room, float magnitude) { return clamp(room / max(magnitude, 1e-6), 0.0, 1.0); }

vec2 keepOnScreen(vec2 uv, vec2 offset, float magnitude) { return offset * headroom(min(uv, 1.0 - uv), magnitude); }
