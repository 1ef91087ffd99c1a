// A small three.js scene for three.test.mjs. Its parts are globals of the page.
import * as THREE from 'three';
import { Sky } from 'three/addons/objects/Sky.js';
import { Lightning, Ocean } from 'squall-scene/three';

/** Counts the objects that a context holds. */
function countObjects(gl) {
  const held = new Set();
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program', 'VertexArray']) {
    const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
    gl[`create${kind}`] = () => {
      const object = create();
      held.add(object);
      return object;
    };
    gl[`delete${kind}`] = (object) => (held.delete(object), remove(object));
  }
  return () => held.size;
}

function stage(options) {
  const renderer = new THREE.WebGLRenderer(options);
  renderer.setSize(innerWidth, innerHeight);
  const gl = renderer.getContext();
  const scene = new THREE.Scene();
  const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight, 0.5, 100);
  camera.position.set(0, 5, 20);

  /** Draws, and gives RGBA from the bottom row up. */
  function look(through = camera) {
    renderer.render(scene, through);
    const bytes = new Uint8Array(4 * innerWidth * innerHeight);
    gl.readPixels(0, 0, innerWidth, innerHeight, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes;
  }

  /** The colour drawn at a point of the world. */
  function colorAt(point, through = camera) {
    const bytes = look(through);
    const { x, y } = new THREE.Vector3(...point).project(through);
    const at = 4 * (Math.floor(((y + 1) / 2) * innerHeight) * innerWidth + Math.floor(((x + 1) / 2) * innerWidth));
    return [...bytes.subarray(at, at + 3)];
  }

  /** The mean colour of the lowest two fifths, which is sea. */
  function seaColor() {
    const bytes = look().subarray(0, 4 * innerWidth * Math.floor(0.4 * innerHeight));
    return [0, 1, 2].map(
      (channel) => bytes.reduce((sum, x, i) => sum + (i % 4 === channel) * x, 0) / (bytes.length / 4),
    );
  }

  /** A red box that needs no light. */
  function box(...size) {
    const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), new THREE.MeshBasicMaterial({ color: 0xff0000 }));
    scene.add(mesh);
    return mesh;
  }

  Object.assign(window, { renderer, scene, camera, look, colorAt, seaColor, box, glObjects: countObjects(gl) });
}

Object.assign(window, { THREE, Sky, Lightning, Ocean, stage });
