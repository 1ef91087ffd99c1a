#include "materials/bolt.glsl"
#include "passes/bolt/capsule.glsl"
#include "passes/output.glsl"

void main() { emitGlow(boltMaterial(distanceToSegment(), vShape.w, vBrightness)); }
