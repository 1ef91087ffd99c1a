uniform sampler2D uFont;
in vec2 vUv;
in vec4 vColor;
out vec4 fragColor;

void main() { fragColor = vec4(vColor.rgb, 1.0) * vColor.a * texture(uFont, vUv).r; }
