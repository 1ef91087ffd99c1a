uniform sampler2D uSprite;
in vec4 vSprite;
out vec4 fragColor;

void main() {
  vec4 prop = texture(uSprite, vSprite.xy, vSprite.z < 0.9 ? 2.0 : -0.3) * vSprite.z;
  fragColor = vec4(prop.rgb * vSprite.w, prop.a);
}
