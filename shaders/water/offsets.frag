// Puts the two reads of the noise side by side, in one tile, so that each pixel of the water needs only one.
uniform sampler2D uNoise;
uniform vec4 uShifts;
in vec2 vUv;
out vec4 fragColor;

void main() { fragColor = vec4(texture(uNoise, vUv + uShifts.xy).r, texture(uNoise, vUv + uShifts.zw).r, 0.0, 1.0); }
