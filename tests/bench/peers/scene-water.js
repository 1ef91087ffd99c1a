import { CanvasTexture, PlaneGeometry, RepeatWrapping } from 'three';
import { Water } from 'three/addons/objects/Water.js';
import { normals } from './pictures.js';
import { scene, start, sun } from './scene.js';

const waterNormals = Object.assign(new CanvasTexture(normals()), { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
const water = new Water(new PlaneGeometry(10000, 10000), {
  waterNormals,
  sunDirection: sun.position,
  waterColor: 0x001e0f,
});
scene.add(water.rotateX(-Math.PI / 2));
start((seconds) => (water.material.uniforms.time.value = seconds));
