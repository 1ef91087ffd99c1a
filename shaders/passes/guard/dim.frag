in float vGain;
out vec4 fragColor;

void main() { fragColor = vec4(vGain); }
