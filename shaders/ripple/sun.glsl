// Directions in the sky are horizontal offsets from the one that still water mirrors at the middle of the picture.
const vec2 SUN = vec2(-0.2, -0.27);
// The sky's texture spans this much of them, and holds the square root of radiance over SKY_PEAK.
const float SKY_SPAN = 1.3;
const float SKY_PEAK = 40.0;

// Towards the sun from the floor: x right, y down the picture, z up.
const vec3 LIGHT = vec3(-0.36, -0.48, 0.8);
