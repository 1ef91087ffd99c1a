in vec2 vEntry;
out vec4 fragColor;

// Brightness is the area of surface whose light lands in this texel.
void main() { fragColor = vec4(0.25 * abs(determinant(mat2(dFdx(vEntry), dFdy(vEntry))))); }
