uniform sampler2D uGrab;
out vec4 fragColor;

void main() { fragColor = texelFetch(uGrab, ivec2(gl_FragCoord.xy), 0); }
