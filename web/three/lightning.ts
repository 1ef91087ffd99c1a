import {
  BufferAttribute,
  type BufferGeometry,
  type Camera,
  Color,
  CustomBlending,
  type DataTexture,
  DoubleSide,
  FloatType,
  Group,
  LinearMipmapNearestFilter,
  Matrix4,
  MaxEquation,
  type Mesh,
  type Object3D,
  OneFactor,
  PointLight,
  type ShaderMaterial,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import * as check from '../sim/check.ts';
import type { Point } from '../sim/types.ts';
import { alive } from '../sim/core.ts';
import { Block } from './blocks.ts';
import { type ThreeCore, list, newCore } from './core.ts';
import { flashes } from './flash.ts';
import { Kit, MIPMAPS, PATTERNS, plainProjection } from './kit.ts';
import auraFragment from './shaders/aura.frag';
import coreFragment from './shaders/core.frag';
import ribbonVertex from './shaders/ribbon.vert';
import stripFragment from './shaders/strip.frag';

const MOST_POINTS = 32;
const ROW = 512; // Texels. A vertex takes two.

/** Bolts with a link's shape, life and look, struck through the points that you give. */
export class Lightning extends Group {
  /** What was wrong with the link. Each names its key. */
  readonly warnings: readonly string[];

  #core: ThreeCore | undefined;
  readonly #kit = new Kit();
  readonly #block = new Block(coreFragment, 'Bolt');
  readonly #parts = new Group();
  readonly #light = new PointLight(0, 0);
  /** Strikes made before the first update(), which says when they happen. */
  #early: number[][] | undefined = [];

  /** From a `lightning` link: a playground address, or only its keys. */
  static async create(link: string | URL = ''): Promise<Lightning> {
    return new Lightning(await newCore(), link);
  }

  private constructor(core: ThreeCore, link: unknown) {
    super();
    if (!core?.call) throw new TypeError('Squall: make a Lightning with await Lightning.create(link).');
    this.#core = core;
    this.warnings = core.open(link, core.call.squall_open_lightning);
    const kit = this.#kit;
    kit.uniforms.bolt = this.#block;
    kit.set('uToView', new Matrix4());
    kit.set('uFlipbook', kit.pattern(core, PATTERNS.plasma, { ...MIPMAPS, minFilter: LinearMipmapNearestFilter }));
    const { data, count } = list(core, core.call.squall_quad_indices());
    const indices = new Uint16Array(core.heap, data, count).slice();

    // In the order of squall_ribbons(). Capsules overlap at their joints, where the greater of the two hides the seam.
    const meshes = [auraFragment, stripFragment, coreFragment].map((fragmentShader, kind) => {
      const vertices = kit.texture(new Float32Array(4 * ROW), ROW, { type: FloatType });
      const mesh = kit.part(
        'FLOAT_TARGETS',
        {
          vertexShader: ribbonVertex,
          fragmentShader,
          uniforms: { uVertices: { value: vertices } },
          side: DoubleSide,
          forceSinglePass: true,
          transparent: true,
          depthWrite: false,
          blending: CustomBlending,
          blendSrc: OneFactor,
          blendDst: OneFactor,
          ...(fragmentShader !== stripFragment && { blendEquation: MaxEquation }),
        },
        kit.geometry().setIndex(new BufferAttribute(indices, 1)),
      );
      mesh.renderOrder = 1 + kind / 10;
      mesh.onBeforeRender = (renderer, _, camera) => {
        if (kind === 0) this.#project(renderer, camera);
        this.#fill(mesh, vertices, kind);
      };
      return mesh;
    });
    this.#parts.userData.squall = true;
    this.add(this.#parts.add(...meshes, this.#light));
    this.#build(core);
  }

  /** Seconds. It starts at the link's `t`. */
  get time(): number {
    return alive(this.#core, 'Lightning').call.squall_now();
  }

  /** Goes to a moment from 0 to 10,000,000 s. Call it before each render. */
  update(seconds: number): void {
    const core = alive(this.#core, 'Lightning');
    const time = check.number('the seconds of update()', seconds, 0, check.LATEST);
    const jumps = Math.abs(time - this.time) > 0.25;
    core.call.squall_seek(time);
    if (jumps) for (const places of this.#early ?? []) core.call.squall_strike(core.lend(places), places.length / 3);
    this.#early = undefined;
    this.#build(core);
  }

  /** A bolt now, through points of the world or the origins of objects. A lone point is struck from 100 units above. */
  strike(...points: (Point | Object3D)[]): void {
    const core = alive(this.#core, 'Lightning');
    check.number('the number of points of strike()', points.length, 1, MOST_POINTS);
    const places = points.flatMap((point, i) => {
      const given = (point as Object3D)?.isObject3D ? (point as Object3D).getWorldPosition(new Vector3()) : point;
      return this.worldToLocal(new Vector3(...check.point(`point ${i + 1} of strike()`, given))).toArray();
    });
    this.#early?.push(places);
    core.call.squall_strike(core.lend(places), points.length);
    this.#build(core);
  }

  /** Takes it out of its scene, and frees its memory on the GPU and off it. */
  override dispose(): void {
    this.#core = undefined;
    this.#kit.dispose();
    this.remove(this.#parts).removeFromParent();
    super.dispose();
  }

  #build(core: ThreeCore): void {
    const lamp = core.floats(core.call.squall_build_bolts(), 11);
    const [from, to] = [new Vector3().fromArray(lamp), new Vector3().fromArray(lamp, 3)];
    const flash = { from, to, power: lamp[6] as number, color: new Color().fromArray(lamp, 7) };
    flashes.set(this, flash);
    this.#light.position.lerpVectors(from, to, 0.5);
    this.#light.color.copy(flash.color);
    this.#light.intensity = (lamp[10] as number) * this.matrixWorld.getMaxScaleOnAxis() ** 2;
    this.#block.read(core, core.call.squall_bolt_block());
  }

  #project(renderer: WebGLRenderer, camera: Camera): void {
    const core = alive(this.#core, 'Lightning');
    const projection = plainProjection(camera);
    this.#kit.set('uToView', projection.clone().invert());
    const { z: width, w: height } = renderer.getCurrentViewport(new Vector4());
    const { elements } = projection.multiply(camera.matrixWorldInverse).multiply(this.matrixWorld);
    core.call.squall_project_bolts(core.lend(elements), width, height);
  }

  /** Ribbons depend on the camera, which three names only after it has uploaded attributes, so they go in a texture. */
  #fill(mesh: Mesh<BufferGeometry, ShaderMaterial>, vertices: DataTexture, kind: number): void {
    const core = alive(this.#core, 'Lightning');
    const { data, count } = list(core, core.call.squall_ribbons(kind));
    mesh.geometry.setDrawRange(0, (count / 4) * 6);
    if (count === 0) return;
    if (2 * count > ROW * vertices.image.height) {
      const height = Math.ceil((4 * count) / ROW);
      vertices.dispose();
      vertices.image = { data: new Float32Array(4 * ROW * height), width: ROW, height };
    }
    (vertices.image.data as Float32Array).set(core.floats(data, 8 * count));
    vertices.needsUpdate = true;
  }
}
