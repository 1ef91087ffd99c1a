out vec4 color;
uniform sampler2D uPicture;

void main() { color = texelFetch(uPicture, ivec2(gl_FragCoord.xy), 0); }
