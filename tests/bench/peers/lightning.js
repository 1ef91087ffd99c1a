// LightningStrike left three after 0.152, so "three" means that release here.
import { Mesh, MeshBasicMaterial, PerspectiveCamera, Scene, Vector2, Vector3, WebGLRenderer } from 'three';
import { LightningStrike } from 'three/examples/jsm/geometries/LightningStrike.js';
import { EffectComposer } from 'three/examples/jsm/postprocessing/EffectComposer.js';
import { RenderPass } from 'three/examples/jsm/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/examples/jsm/postprocessing/UnrealBloomPass.js';

const renderer = new WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const stop = (i) => new Vector3(i * 100 - 200, i % 2 ? 50 : -50, 0);
const bolts = [0, 1, 2, 3].map(
  (i) => new LightningStrike({ sourceOffset: stop(i), destOffset: stop(i + 1), isEternal: true }),
);
const material = new MeshBasicMaterial({ color: 0xb0ffff });
const scene = new Scene().add(...bolts.map((bolt) => new Mesh(bolt, material)));
const camera = new PerspectiveCamera(45, innerWidth / innerHeight, 1, 2000);
camera.position.z = 400;

const composer = new EffectComposer(renderer);
composer.addPass(new RenderPass(scene, camera));
composer.addPass(new UnrealBloomPass(new Vector2(innerWidth, innerHeight), 1.5, 0.4, 0.2));
renderer.setAnimationLoop((time) => {
  for (const bolt of bolts) bolt.update(time / 1000);
  composer.render();
});
