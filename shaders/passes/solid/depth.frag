in float vValue;
out vec4 fragColor;

void main() { fragColor = vec4(vValue); }
