// The scene as the water mirrors it, for `uMirror`.
import {
  type BufferGeometry,
  type Camera,
  HalfFloatType,
  Matrix4,
  type Mesh,
  type Object3D,
  PerspectiveCamera,
  Plane,
  type Scene,
  type ShaderMaterial,
  Vector3,
  type Vector4,
  type WebGLRenderTarget,
  type WebGLRenderer,
} from 'three';
import { type Kit, clear, draw, plainProjection } from './kit.ts';
import flipFragment from './shaders/flip.frag';

// A mirrored camera would turn triangles inside out. So it is flipped along x too, and its picture is flipped back.
const FLIP = new Matrix4().makeScale(-1, 1, 1);

class MirrorCamera extends PerspectiveCamera {
  override matrixAutoUpdate = false;

  override updateProjectionMatrix(): void {}

  /** Looks from under the sea's level, with its near plane in the surface (Lengyel, 2005). */
  reflect(camera: PerspectiveCamera, toWorld: Matrix4, level: number, reversedDepth: boolean): void {
    const reflection = new Matrix4().makeScale(1, -1, 1).setPosition(0, 2 * level, 0);
    this.matrix.copy(toWorld).multiply(reflection).multiply(toWorld.clone().invert());
    this.matrix.multiply(camera.matrixWorld).multiply(FLIP);
    this.updateMatrixWorld(true);
    this.layers.mask = camera.layers.mask;
    Object.assign(this, { near: camera.near, far: camera.far, _reversedDepth: reversedDepth });

    const { elements } = plainProjection(camera, this.projectionMatrix).premultiply(FLIP).multiply(FLIP);
    const surface = new Plane(new Vector3(0, 1, 0), -level).applyMatrix4(toWorld).applyMatrix4(this.matrixWorldInverse);
    const corner = Math.hypot((1 + Math.abs(elements[8])) / elements[0], (1 + Math.abs(elements[9])) / elements[5], 1);
    [...surface.normal, surface.constant].forEach((part, column) => {
      const [above, w] = [part / corner, elements[4 * column + 3] as number];
      elements[4 * column + 2] = reversedDepth ? w - above : 2 * above - w;
    });
    this.projectionMatrixInverse.copy(this.projectionMatrix).invert();
  }
}

export interface MirrorFrame {
  scene: Scene;
  camera: Camera;
  viewport: Vector4;
  toWorld: Matrix4;
  /** The height of the mirror in the sea's frame, or undefined when nothing is to be mirrored. */
  level: number | undefined;
  hidden: Object3D[];
}

export class Mirror {
  readonly #scale: number;
  readonly #camera = new MirrorCamera();
  readonly #flipped: WebGLRenderTarget;
  readonly #picture: WebGLRenderTarget;
  readonly #flip: Mesh<BufferGeometry, ShaderMaterial>;

  constructor(kit: Kit, scale: number) {
    this.#scale = scale;
    this.#flipped = kit.target(1, 1, { type: HalfFloatType, depthBuffer: true });
    this.#picture = kit.target(1, 1, { type: HalfFloatType });
    this.#flip = kit.pass('', {
      fragmentShader: flipFragment,
      uniforms: { uSource: { value: this.#flipped.texture } },
    });
    kit.set('uMirror', this.#picture.texture);
  }

  prepare(renderer: WebGLRenderer, { scene, camera, viewport, toWorld, level, hidden }: MirrorFrame): void {
    if (level === undefined || !('isPerspectiveCamera' in camera)) return clear(renderer, this.#picture);
    const scaled = (pixels: number) => Math.max(Math.round(pixels * this.#scale), 1);
    for (const target of [this.#flipped, this.#picture]) target.setSize(scaled(viewport.z), scaled(viewport.w));
    const { depth } = renderer.state.buffers;
    this.#camera.reflect(camera as PerspectiveCamera, toWorld, level, depth.getReversed());
    clear(renderer, this.#flipped);
    depth.setMask(true);
    renderer.clearDepth();

    // The water takes the sky from its own map, wherever this picture is clear.
    const { background, matrixWorldAutoUpdate } = scene;
    Object.assign(scene, { background: null, matrixWorldAutoUpdate: false });
    for (const object of hidden) object.visible = false;
    try {
      renderer.render(scene, this.#camera);
    } finally {
      Object.assign(scene, { background, matrixWorldAutoUpdate });
      for (const object of hidden) object.visible = true;
    }
    draw(renderer, this.#flip, this.#picture);
  }
}
