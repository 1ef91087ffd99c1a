// One three.js scene, for three's Water and for Squall's Ocean: a sun, some boxes and #sky or a #plain background.
import {
  ACESFilmicToneMapping,
  BoxGeometry,
  Color,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { Sky } from 'three/addons/objects/Sky.js';

export const keys = new URLSearchParams(location.hash.slice(1));
export const sun = new DirectionalLight(0xffffff, 3);
sun.position.set(0, 0.1, -1).normalize();

export const scene = new Scene().add(sun, new HemisphereLight(0xbbddff, 0x113344));
if (keys.has('plain')) scene.background = new Color(0x88aacc);
if (keys.has('sky')) {
  const sky = new Sky();
  sky.scale.setScalar(10000);
  sky.material.uniforms.sunPosition.value.copy(sun.position);
  sky.material.uniforms.cloudCoverage.value = 0;
  scene.add(sky);
}

export const boxes = [-20, 0, 20].map((x) =>
  new Mesh(new BoxGeometry(6, 6, 6), new MeshStandardMaterial()).translateX(x),
);
scene.add(...boxes);

export function start(update) {
  const renderer = new WebGLRenderer();
  renderer.setSize(innerWidth, innerHeight);
  Object.assign(renderer, { toneMapping: ACESFilmicToneMapping, toneMappingExposure: 0.5 });
  document.body.append(renderer.domElement);
  // The camera of three's own ocean example.
  const camera = new PerspectiveCamera(55, innerWidth / innerHeight, 1, 20000);
  camera.position.set(30, 30, 100);
  camera.lookAt(0, 10, 0);
  renderer.setAnimationLoop((time) => {
    update(time / 1000);
    renderer.render(scene, camera);
  });
}
