import {
  ACESFilmicToneMapping,
  CanvasTexture,
  PerspectiveCamera,
  PlaneGeometry,
  RepeatWrapping,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { Sky } from 'three/addons/objects/Sky.js';
import { Water } from 'three/addons/objects/Water.js';
import { normals } from './pictures.js';

const renderer = new WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
Object.assign(renderer, { toneMapping: ACESFilmicToneMapping, toneMappingExposure: 0.5 });
document.body.append(renderer.domElement);

const sun = new Vector3(0, 0.1, -1).normalize();
const waterNormals = Object.assign(new CanvasTexture(normals()), { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
const water = new Water(new PlaneGeometry(10000, 10000), { waterNormals, sunDirection: sun, waterColor: 0x001e0f });
water.rotation.x = -Math.PI / 2;
const sky = new Sky();
sky.scale.setScalar(10000);
sky.material.uniforms.sunPosition.value.copy(sun);
sky.material.uniforms.cloudCoverage.value = 0;

const scene = new Scene().add(water, sky);
const camera = new PerspectiveCamera(55, innerWidth / innerHeight, 1, 20000);
camera.position.set(30, 30, 100);
camera.lookAt(0, 10, 0);
renderer.setAnimationLoop((time) => {
  water.material.uniforms.time.value = time / 1000;
  renderer.render(scene, camera);
});
