#include "lightning/palette.glsl"

uniform sampler2D uSprite;
in vec3 vSprite;
in vec4 vLight;
out vec4 fragColor;

void main() {
  vec4 prop = texture(uSprite, vSprite.xy, vSprite.z < 0.9 ? 2.0 : -0.3);
  vec3 moonlit = sqrt(MOONLIGHT) * prop.r, lit = vLight.rgb * prop.g, embers = sqrt(EMBER) * vLight.a * prop.b;
  fragColor = vec4(sqrt(moonlit * moonlit + lit * lit + embers * embers), prop.a) * vSprite.z;
}
