#include "passes/output.glsl"

in vec4 vLight;
in vec2 vAcross;

void main() { emit(vLight.rgb, vLight.a * clamp(vAcross.y - abs(vAcross.x), 0.0, 1.0)); }
