// Plumbing for drawing the shipped shaders through a WebGLRenderer.
import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  Data3DTexture,
  DataTexture,
  DoubleSide,
  FloatType,
  GLSL3,
  type IUniform,
  InstancedBufferGeometry,
  LinearFilter,
  LinearMipmapLinearFilter,
  Matrix4,
  Mesh,
  NoBlending,
  OrthographicCamera,
  RawShaderMaterial,
  RedFormat,
  RGBAFormat,
  type RenderTargetOptions,
  RepeatWrapping,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Sphere,
  type Texture,
  type TextureDataType,
  type TextureParameters,
  UniformsLib,
  UniformsUtils,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { type ThreeCore, list } from './core.ts';
import fullscreen from '../../shaders/passes/fullscreen.vert';

export type Uniforms = Record<string, IUniform>;

/** In the order of squall_pattern(). */
export const PATTERNS = { sea: 0, billows: 1, plasma: 2 };
/** In the order of squall_mesh(), after one for each level of tiles. */
export const MESHES = { horizon: 5, caustics: 6, dome: 7 };

export const REPEAT = { wrapS: RepeatWrapping, wrapT: RepeatWrapping } as const;
export const MIPMAPS = { generateMipmaps: true, minFilter: LinearMipmapLinearFilter } as const;
// three has no name of its own for this type, and passes GL's through.
export const TEN_BITS = {
  internalFormat: 'RGB10_A2',
  type: 'UNSIGNED_INT_2_10_10_10_REV' as unknown as TextureDataType,
} as const;

const NOWHERE = new OrthographicCamera();

/** Sets the words that a material is compiled with. */
export function define(material: ShaderMaterial, words: string): void {
  if (material.userData.words === words) return;
  material.userData.words = words;
  material.defines = Object.fromEntries(
    words
      .split(' ')
      .filter(Boolean)
      .map((word) => [word, '']),
  );
  material.needsUpdate = true;
}

/** The camera's projection with GL's own range of depth and no far plane, whatever the renderer's depth buffer. */
export function plainProjection(camera: Camera, out = new Matrix4()): Matrix4 {
  const { near, far } = camera as OrthographicCamera;
  const { elements } = out.copy(camera.projectionMatrix);
  const depth = elements[15] ? [-2 / (far - near), -(far + near) / (far - near)] : [-1, -2 * near];
  [elements[2], elements[6], elements[10], elements[14]] = [0, 0, depth[0] as number, depth[1] as number];
  return out;
}

/** Lets `work` use targets of its own in the middle of the renderer's frame. */
export function aside(renderer: WebGLRenderer, camera: Camera, work: () => void): void {
  const { xr, shadowMap, info, autoClear } = renderer;
  const target = [renderer.getRenderTarget(), renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()] as const;
  const switches = [xr.enabled, shadowMap.autoUpdate, info.autoReset] as const;
  xr.enabled = shadowMap.autoUpdate = info.autoReset = renderer.autoClear = false;
  try {
    work();
  } finally {
    [xr.enabled, shadowMap.autoUpdate, info.autoReset] = switches;
    renderer.autoClear = autoClear;
    renderer.setRenderTarget(...target);
    if (camera.viewport) renderer.state.viewport(camera.viewport);
  }
}

/** Binds a target and fills it, leaving the renderer's clear colour alone. */
export function clear(renderer: WebGLRenderer, target: WebGLRenderTarget, color = [0, 0, 0, 0]): void {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  renderer.setRenderTarget(target);
  renderer.state.buffers.color.setMask(true);
  gl.clearBufferfv(gl.COLOR, 0, color);
}

export function draw(renderer: WebGLRenderer, pass: Mesh, target: WebGLRenderTarget): void {
  renderer.setRenderTarget(target);
  renderer.render(pass, NOWHERE);
}

/** Makes GPU resources, and frees them all. Its materials share `uniforms`. */
export class Kit {
  readonly uniforms: Uniforms = UniformsUtils.clone(UniformsLib.fog);
  readonly #owned: { dispose(): void }[] = [];

  own<T extends { dispose(): void }>(resource: T): T {
    this.#owned.push(resource);
    return resource;
  }

  dispose(): void {
    for (const resource of this.#owned.splice(0)) resource.dispose();
  }

  /** A material sees a uniform only if it was set before the material was made. */
  set(name: string, value: unknown): void {
    (this.uniforms[name] ??= { value }).value = value;
  }

  texture(data: Uint8Array | Uint32Array | Float32Array, width: number, options: TextureParameters = {}): DataTexture {
    const height = data.byteLength / (options.type === FloatType ? 16 : 4) / width;
    const texture = this.own(new DataTexture(data, width, height));
    const filter = options.type === FloatType ? {} : { minFilter: LinearFilter, magFilter: LinearFilter };
    texture.setValues({ ...filter, ...options });
    texture.needsUpdate = true;
    return texture;
  }

  pattern(core: ThreeCore, index: number, options: TextureParameters = {}): Texture {
    const [data = 0, words = 0, width = 0, height = 0, slices = 0] = core.words(core.call.squall_pattern(index), 5);
    const bytes = new Uint8Array(core.heap, data, 4 * words).slice();
    const texture = this.own(
      slices > 1 ? new Data3DTexture(bytes, width, height, slices) : new DataTexture(bytes, width, height),
    );
    const format = bytes.length === width * height * slices ? RedFormat : RGBAFormat;
    texture.setValues({ format, minFilter: LinearFilter, magFilter: LinearFilter, ...REPEAT, ...options });
    if (texture instanceof Data3DTexture) texture.wrapR = RepeatWrapping;
    texture.needsUpdate = true;
    return texture;
  }

  target(width: number, height: number, options: RenderTargetOptions = {}): WebGLRenderTarget {
    return this.own(new WebGLRenderTarget(width, height, { depthBuffer: false, ...options }));
  }

  /** For shaders that find their own vertices. */
  geometry(vertices = Infinity): BufferGeometry {
    const geometry = this.own(new BufferGeometry());
    geometry.setDrawRange(0, vertices);
    return geometry;
  }

  /** One of the core's grids, whose vertices are whole numbers. */
  grid(core: ThreeCore, index: number): InstancedBufferGeometry {
    const address = core.call.squall_mesh(index);
    const [vertices, indices] = [list(core, address), list(core, address + 8)];
    const geometry = this.own(new InstancedBufferGeometry());
    geometry.setAttribute('aGrid', new BufferAttribute(core.floats(vertices.data, 2 * vertices.count).slice(), 2));
    geometry.setIndex(new BufferAttribute(new Uint16Array(core.heap, indices.data, indices.count).slice(), 1));
    geometry.instanceCount = 1;
    return geometry;
  }

  /** A shipped pass as it is, for draw(). */
  pass(
    words: string,
    options: ShaderMaterialParameters,
    geometry = this.geometry(3),
  ): Mesh<BufferGeometry, ShaderMaterial> {
    const defaults = { vertexShader: fullscreen, side: DoubleSide, blending: NoBlending, depthTest: false };
    return this.#mesh(geometry, new RawShaderMaterial({ ...defaults, ...this.#shared(options) }), words);
  }

  /** A part of the picture, which three fogs and tone-maps. */
  part(
    words: string,
    options: ShaderMaterialParameters,
    geometry: BufferGeometry,
  ): Mesh<BufferGeometry, ShaderMaterial> {
    const material = new ShaderMaterial({ fog: true, allowOverride: false, ...this.#shared(options) });
    return this.#mesh(geometry, material, words);
  }

  #shared(options: ShaderMaterialParameters): ShaderMaterialParameters {
    return { ...options, glslVersion: GLSL3, uniforms: { ...this.uniforms, ...options.uniforms } };
  }

  #mesh(geometry: BufferGeometry, material: ShaderMaterial, words: string): Mesh<BufferGeometry, ShaderMaterial> {
    define(this.own(material), words);
    geometry.boundingSphere = new Sphere();
    return Object.assign(new Mesh(geometry, material), { frustumCulled: false, raycast: () => {} });
  }
}
