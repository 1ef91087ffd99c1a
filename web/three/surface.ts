// The water's tiles and the maps that they read. It follows src/render/layers/sea.cpp.
import {
  AddEquation,
  BufferAttribute,
  type BufferGeometry,
  CustomBlending,
  type DataTexture,
  DoubleSide,
  DynamicDrawUsage,
  FloatType,
  FrontSide,
  HalfFloatType,
  type InstancedBufferGeometry,
  LinearMipmapNearestFilter,
  MaxEquation,
  type Mesh,
  OneFactor,
  RedFormat,
  type ShaderMaterial,
  type WebGLRenderTarget,
  type WebGLRenderer,
} from 'three';
import causticsFragment from '../../shaders/passes/sea/caustics.frag';
import causticsVertex from '../../shaders/passes/sea/caustics.vert';
import trailFragment from '../../shaders/passes/sea/trail.frag';
import trailVertex from '../../shaders/passes/sea/trail.vert';
import smoothFragment from '../../shaders/passes/smooth.frag';
import { type ThreeCore, type Tier, list } from './core.ts';
import { type Kit, MESHES, MIPMAPS, REPEAT, TEN_BITS, clear, define, draw } from './kit.ts';
import seaFragment from './shaders/sea.frag';
import seaVertex from './shaders/sea.vert';

type Pass = Mesh<BufferGeometry, ShaderMaterial>;

// As in sim::Waves and render::Sea.
const CELLS = 128;
const SHAPING = 3;
const CASCADES = 4;
const MOST_TILES = 144; // In a level.
const CAUSTIC_TEXELS = 256;
const MOST_DISCS = 1024;
const CALM = [0, 0, 128 / 255, 128 / 255]; // A texel of the trail map with nothing on it.
const LAYERED = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneFactor };

export class Surface {
  /** One for each level of tiles, then the horizon. */
  readonly meshes: Pass[];
  readonly #waves = new Uint32Array((SHAPING + CASCADES) * CELLS * CELLS);
  readonly #uploads: DataTexture[];
  readonly #tiles: DataTexture;
  readonly #smoothing: { pass: Pass; target: WebGLRenderTarget }[] = [];
  readonly #caustics: { pass: Pass; target: WebGLRenderTarget };
  readonly #trails: { pass: Pass; target: WebGLRenderTarget };
  #drawn = { time: NaN, caustics: false, calm: false };

  constructor(kit: Kit, core: ThreeCore, tier: Tier) {
    const texels = (index: number) => this.#waves.subarray(index * CELLS * CELLS, (index + 1) * CELLS * CELLS);
    const shifts = Array.from({ length: SHAPING }, (_, i) =>
      kit.texture(texels(i), CELLS, { ...REPEAT, ...MIPMAPS, ...TEN_BITS }),
    );
    const slopes = Array.from({ length: CASCADES }, (_, i) => {
      const { buffer, byteOffset, byteLength } = texels(SHAPING + i);
      const options = { ...REPEAT, ...MIPMAPS, minFilter: LinearMipmapNearestFilter };
      return kit.texture(new Uint8Array(buffer, byteOffset, byteLength), CELLS, options);
    });
    this.#uploads = [...shifts, ...slopes];
    shifts.forEach((texture, i) => kit.set(`uShift${i}`, texture));
    slopes.forEach((texture, i) => {
      if (tier.slopeScale > 1) {
        const side = CELLS * (i === 0 ? 2 : tier.slopeScale);
        this.#smoothing.push({
          pass: kit.pass('', { fragmentShader: smoothFragment, uniforms: { uSource: { value: texture } } }),
          target: kit.target(side, side, { ...REPEAT, ...MIPMAPS, type: HalfFloatType, anisotropy: tier.anisotropy }),
        });
      }
      kit.set(`uSlope${i}`, this.#smoothing[i]?.target.texture ?? texture);
    });

    const sheet = { vertexShader: causticsVertex, fragmentShader: causticsFragment, blendEquation: AddEquation };
    const finest = { uSource: { value: slopes.at(-1) } };
    this.#caustics = {
      pass: kit.pass('', { ...sheet, ...LAYERED, uniforms: finest }, kit.grid(core, MESHES.caustics)),
      target: kit.target(CAUSTIC_TEXELS, CAUSTIC_TEXELS, { ...REPEAT, ...MIPMAPS, format: RedFormat }),
    };
    kit.set('uSeaCaustics', this.#caustics.target.texture);

    const discs = kit.geometry();
    for (const name of ['aDisc', 'aStrength']) {
      discs.setAttribute(name, new BufferAttribute(new Float32Array(6 * 3 * MOST_DISCS), 3).setUsage(DynamicDrawUsage));
    }
    const marks = { vertexShader: trailVertex, fragmentShader: trailFragment, blendEquation: MaxEquation };
    const trailTexels = tier.lean ? 256 : 512;
    this.#trails = {
      pass: kit.pass('', { ...marks, ...LAYERED }, discs),
      target: kit.target(trailTexels, trailTexels),
    };
    kit.set('uTrails', this.#trails.target.texture);

    // The tiles depend on the camera, which three names only after it has uploaded attributes.
    this.#tiles = kit.texture(new Float32Array(4 * MOST_TILES * (MESHES.horizon + 1)), MOST_TILES, { type: FloatType });
    this.meshes = Array.from({ length: MESHES.horizon + 1 }, (_, level) => {
      const uniforms = { uTiles: { value: this.#tiles }, uLevel: { value: level } };
      return kit.part('', { vertexShader: seaVertex, fragmentShader: seaFragment, uniforms }, kit.grid(core, level));
    });
  }

  /** The targets are empty after a lost context, or in another renderer. */
  forget(): void {
    this.#drawn = { time: NaN, caustics: false, calm: false };
  }

  prepare(renderer: WebGLRenderer, core: ThreeCore, words: string, caustics: boolean): void {
    const time = core.call.squall_now();
    if (time !== this.#drawn.time) {
      const address = core.call.squall_waves();
      this.#waves.set(core.words(address, this.#waves.length));
      for (const texture of this.#uploads) texture.needsUpdate = true;
      for (const { pass, target } of this.#smoothing) draw(renderer, pass, target);
      Object.assign(this.#drawn, { time, caustics: false });
    }
    if (caustics && !this.#drawn.caustics) {
      clear(renderer, this.#caustics.target);
      draw(renderer, this.#caustics.pass, this.#caustics.target);
      this.#drawn.caustics = true;
    }
    this.#drawTrails(renderer, core);
    this.meshes.forEach((mesh, level) => this.#layOut(core, mesh, level, words));
  }

  #drawTrails(renderer: WebGLRenderer, core: ThreeCore): void {
    const { pass, target } = this.#trails;
    const { data, count } = list(core, core.call.squall_discs());
    if (count > 0 || !this.#drawn.calm) clear(renderer, target, CALM);
    this.#drawn.calm = count === 0;
    if (count === 0) return;
    const corners = 6 * Math.min(count, MOST_DISCS);
    const numbers = core.floats(data);
    Object.values(pass.geometry.attributes).forEach((each, half) => {
      const attribute = each as BufferAttribute;
      for (let i = 0; i < 3 * corners; i++)
        attribute.array[i] = numbers[6 * Math.floor(i / 18) + 3 * half + (i % 3)] as number;
      attribute.addUpdateRange(0, 3 * corners);
      attribute.needsUpdate = true;
    });
    pass.geometry.setDrawRange(0, corners);
    draw(renderer, pass, target);
  }

  #layOut(core: ThreeCore, mesh: Pass, level: number, words: string): void {
    const own = core.text(core.call.squall_defines(level));
    define(mesh.material, `${words} ${own}`);
    mesh.material.side = own.includes('DIVE') ? DoubleSide : FrontSide;
    const { data, count } = list(core, core.call.squall_tiles(level));
    const tiles = core.floats(data, 3 * count);
    const texels = this.#tiles.image.data as Float32Array;
    for (let i = 0; i < count; i++) texels.set(tiles.subarray(3 * i, 3 * i + 3), 4 * (level * MOST_TILES + i));
    this.#tiles.needsUpdate = true;
    (mesh.geometry as InstancedBufferGeometry).instanceCount = count;
  }
}
