// What the baked channels stand for, in linear light.
const vec3 MOONLIGHT = vec3(0.085, 0.14, 0.26);
const vec3 EMBER = vec3(1.0, 0.36, 0.07);
