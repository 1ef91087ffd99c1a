// Towards the sun from the floor: x right, y down the picture, z up.
const vec3 LIGHT = vec3(-0.36, -0.48, 0.8);
