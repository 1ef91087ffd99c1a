// The link's own sky, and the map of the sky that the water mirrors. It follows src/render/layers/sky.cpp.
import {
  type BufferGeometry,
  type DataTexture,
  DoubleSide,
  HalfFloatType,
  LinearMipmapNearestFilter,
  Matrix3,
  Matrix4,
  type Mesh,
  RepeatWrapping,
  type ShaderMaterial,
  type Texture,
  UnsignedByteType,
  Vector3,
  type Vector4,
  type WebGLRenderTarget,
  type WebGLRenderer,
} from 'three';
import cloudsFragment from '../../shaders/passes/sky/clouds.frag';
import mapFragment from '../../shaders/passes/sky/dome.frag';
import mapVertex from '../../shaders/passes/sky/dome.vert';
import { Block } from './blocks.ts';
import type { ThreeCore, Tier } from './core.ts';
import { type Kit, MESHES, MIPMAPS, PATTERNS, TEN_BITS, define, draw } from './kit.ts';
import depthsFragment from './shaders/depths.frag';
import depthsVertex from './shaders/depths.vert';
import domeFragment from './shaders/dome.frag';
import domeVertex from './shaders/dome.vert';
import environmentFragment from './shaders/environment.frag';
import type { Environment } from './survey.ts';

type Pass = Mesh<BufferGeometry, ShaderMaterial>;

const AIR_SIDE = 32; // Atmosphere::kSide.
const PANORAMA = [2048, 224] as const;
const MAP_STEPS = 24; // Clouds that are only mirrored need no more.
const RELIGHT_ANGLE = 0.1; // Radians that the sun moves before baked clouds follow it.

export interface SkyFrame {
  /** What every shader of this frame is compiled with. */
  words: string;
  viewport: Vector4;
  environment: Environment | null;
  /** From the sea's frame to the world's. */
  toWorld: Matrix4;
  shown: boolean;
  airRevision: number;
  sunBearing: number;
  night: boolean;
  /** Changes whenever the light or the weather does. */
  weather: string;
}

export class Sky {
  readonly dome: Pass;
  /** What a diver sees instead. */
  readonly depths: Pass;
  /** As the sea's, but only a bolt as tall as a real one lights the clouds. */
  readonly lights = new Block<{ toSun: Float32Array; lampStarts: Float32Array }>(mapVertex, 'Lights');
  readonly #tier: Tier;
  readonly #block = { toSun: new Vector3(), steps: 0, turns: [0, 0], cloudMap: [0, 0] };
  readonly #air: DataTexture;
  readonly #coarse: WebGLRenderTarget;
  readonly #fine: WebGLRenderTarget;
  readonly #map: WebGLRenderTarget;
  readonly #passes: Record<'panorama' | 'picture' | 'map' | 'environment', Pass>;
  readonly #environment = { uFlat: { value: null as Texture | null }, uCube: { value: null as Texture | null } };
  readonly #turn = { value: new Matrix3() };
  readonly #gain = { value: 1 };
  #drawn = { air: -1, coarse: false, fine: false, map: '' };

  constructor(kit: Kit, core: ThreeCore, tier: Tier) {
    this.#tier = tier;
    const side = tier.skyMapSize;
    this.#air = kit.texture(new Uint32Array(AIR_SIDE ** 2), AIR_SIDE, TEN_BITS);
    this.#coarse = kit.target(2 * side, side / 4, { wrapS: RepeatWrapping });
    this.#fine = tier.cloudScale ? kit.target(1, 1) : kit.target(...PANORAMA, { wrapS: RepeatWrapping });
    const lean = tier.lean ? { type: UnsignedByteType, minFilter: LinearMipmapNearestFilter } : {};
    this.#map = kit.target(side, side, { ...MIPMAPS, type: HalfFloatType, ...lean });
    kit.set('uSky', this.#map.texture);

    const uniforms = {
      lights: this.lights,
      sky: { value: this.#block },
      uAtmosphere: { value: this.#air },
      uBillows: { value: kit.pattern(core, PATTERNS.billows) },
    };
    const offMap = { ...uniforms, uSky: { value: null }, uClouds: { value: this.#coarse.texture } };
    const grid = kit.grid(core, MESHES.dome);
    this.#passes = {
      panorama: kit.pass('', { fragmentShader: cloudsFragment, uniforms }),
      picture: kit.pass('', { fragmentShader: cloudsFragment, uniforms }),
      map: kit.pass('', { vertexShader: mapVertex, fragmentShader: mapFragment, uniforms: offMap }, grid),
      environment: kit.pass('', {
        fragmentShader: environmentFragment,
        uniforms: { ...this.#environment, uTurn: this.#turn, uGain: this.#gain },
      }),
    };
    const behind = { side: DoubleSide, depthWrite: false };
    const shown = { ...uniforms, uClouds: { value: this.#fine.texture } };
    this.dome = kit.part(
      '',
      { ...behind, vertexShader: domeVertex, fragmentShader: domeFragment, uniforms: shown },
      grid,
    );
    this.depths = kit.part(
      '',
      { ...behind, vertexShader: depthsVertex, fragmentShader: depthsFragment },
      kit.geometry(3),
    );
  }

  /** The targets are empty after a lost context, or in another renderer. */
  forget(): void {
    this.#drawn = { air: -1, coarse: false, fine: false, map: '' };
  }

  prepare(renderer: WebGLRenderer, core: ThreeCore, frame: SkyFrame): void {
    if (frame.airRevision !== this.#drawn.air) {
      (this.#air.image.data as Uint32Array).set(core.words(core.call.squall_air(), AIR_SIDE ** 2));
      this.#air.needsUpdate = true;
      this.#drawn.air = frame.airRevision;
    }
    const baked = this.#tier.cloudScale === 0;
    const toSun = new Vector3().fromArray(this.lights.value.toSun);
    if (!baked || this.#block.toSun.distanceTo(toSun) > RELIGHT_ANGLE) {
      this.#block.toSun.copy(toSun);
      this.#drawn.coarse = this.#drawn.fine = false;
    }
    this.#block.turns[0] = frame.sunBearing;
    define(this.#passes.panorama.material, `${frame.words} PANORAMA`);
    define(this.#passes.picture.material, frame.words);
    define(this.#passes.map.material, `${frame.words} MAP`);
    define(this.dome.material, `${frame.words} ${frame.night ? 'STARS' : ''}`);
    define(this.depths.material, frame.words);

    if (frame.environment) this.#mapEnvironment(renderer, frame, frame.environment);
    else this.#mapOwn(renderer, frame);
    if (!frame.shown || this.#drawn.fine) return;
    const scaled = (pixels: number) => Math.max(Math.round(pixels * this.#tier.cloudScale), 1);
    if (!baked) this.#fine.setSize(scaled(frame.viewport.z), scaled(frame.viewport.w));
    this.#march(renderer, baked ? this.#passes.panorama : this.#passes.picture, this.#fine, this.#tier.cloudSteps);
    this.#drawn.fine = true;
  }

  #march(renderer: WebGLRenderer, pass: Pass, target: WebGLRenderTarget, steps: number): void {
    Object.assign(this.#block, { steps, cloudMap: [target.width, target.height] });
    draw(renderer, pass, target);
  }

  #mapOwn(renderer: WebGLRenderer, frame: SkyFrame): void {
    const from = `${frame.airRevision} ${frame.sunBearing} ${frame.weather} ${this.lights.value.lampStarts[3]}`;
    if (this.#drawn.coarse && this.#drawn.map === from) return;
    if (!this.#drawn.coarse) this.#march(renderer, this.#passes.panorama, this.#coarse, MAP_STEPS);
    draw(renderer, this.#passes.map, this.#map);
    Object.assign(this.#drawn, { coarse: true, map: from });
  }

  #mapEnvironment(renderer: WebGLRenderer, frame: SkyFrame, { texture, rotation, intensity }: Environment): void {
    const isCube = 'isCubeTexture' in texture;
    const turn = new Matrix4().makeRotationFromEuler(rotation).transpose();
    turn.multiply(new Matrix4().extractRotation(frame.toWorld));
    // Cubes that are made of pictures are mirrored along x.
    if (isCube && !texture.isRenderTargetTexture) turn.premultiply(new Matrix4().makeScale(-1, 1, 1));
    this.#turn.value.setFromMatrix4(turn);
    this.#gain.value = intensity;
    const from = [texture.id, texture.version, texture.pmremVersion, intensity, turn.elements].join();
    if (this.#drawn.map === from) return;
    this.#environment[isCube ? 'uCube' : 'uFlat'].value = texture;
    define(this.#passes.environment.material, `${frame.words} ${isCube ? 'CUBE' : ''}`);
    draw(renderer, this.#passes.environment, this.#map);
    this.#drawn.map = from;
  }
}
