import {
  CubeCamera,
  Euler,
  HalfFloatType,
  type Mesh,
  type ShaderMaterial,
  WebGLCubeRenderTarget,
  type WebGLRenderer,
} from 'three';
import type { Kit } from './kit.ts';
import type { Environment } from './survey.ts';

const SIDE = 128; // Texels.
/** Uniforms that are not settings. */
const UNHEEDED = { time: 0, noiseMap: 0, pixelAngle: 0, cameraDirection: 0 };

/** three's Sky as a picture that the sea can mirror. It is drawn again when a setting changes, but not as time passes. */
export class Capture {
  readonly #camera: CubeCamera;
  #drawn = '';

  constructor(kit: Kit) {
    const target = kit.own(new WebGLCubeRenderTarget(SIDE, { type: HalfFloatType, depthBuffer: false }));
    this.#camera = new CubeCamera(0.01, 1, target);
  }

  /** The target is empty after a lost context, or in another renderer. */
  forget(): void {
    this.#drawn = '';
  }

  of(renderer: WebGLRenderer, sky: Mesh<never, ShaderMaterial>): Environment {
    const { uniforms } = sky.material;
    const settings = JSON.stringify({ ...uniforms, ...UNHEEDED });
    if (settings !== this.#drawn) {
      this.#drawn = settings;
      // The sea has its own glitter, so it must not mirror the sun too.
      const disc = uniforms.showSunDisc as { value: unknown };
      const shown = disc.value;
      disc.value = 0;
      sky.getWorldPosition(this.#camera.position);
      this.#camera.layers.mask = sky.layers.mask;
      this.#camera.update(renderer, sky);
      disc.value = shown;
    }
    return { texture: this.#camera.renderTarget.texture, rotation: new Euler(), intensity: 1 };
  }
}
