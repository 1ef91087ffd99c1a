in vec4 vColor;
in vec2 vAcross;
out vec4 color;

void main() { color = vColor * clamp(vAcross.y - abs(vAcross.x), 0.0, 1.0); }
