in vec2 vCorner;
flat in vec3 vLight;
out vec4 fragColor;

void main() { fragColor = vec4(vLight * (1.0 - abs(vCorner.x)) * (1.0 - vCorner.y * vCorner.y), 0.0); }
