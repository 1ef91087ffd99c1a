in vec4 vShape;  // Pixels along and across from the segment's start, its length, and the core's radius.
in float vBrightness;

float distanceToSegment() { return length(vec2(vShape.x - clamp(vShape.x, 0.0, vShape.z), vShape.y)); }
