// Copies a picture into a target, top row at v = 0. uCover comes from gfx::cover().
uniform sampler2D uPicture;
uniform vec2 uCover;
in vec2 vUv;
out vec4 fragColor;

// The bias picks the sharper of two mip levels.
void main() { fragColor = texture(uPicture, 0.5 + (vUv - 0.5) * uCover, -0.4); }
