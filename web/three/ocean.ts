import {
  type Camera,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  Matrix4,
  type Mesh,
  type Object3D,
  type Scene,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import * as check from '../sim/check.ts';
import { alive } from '../sim/core.ts';
import { Block } from './blocks.ts';
import { Capture } from './capture.ts';
import { TIER, type ThreeCore, type Tier, fields, newCore } from './core.ts';
import { Floats } from './floats.ts';
import { Kit, MIPMAPS, PATTERNS, aside } from './kit.ts';
import { type Flash, flashOf } from './flash.ts';
import { Mirror } from './mirror.ts';
import seaVertex from './shaders/sea.vert';
import { Sky } from './sky.ts';
import { Surface } from './surface.ts';
import { type Survey, environmentOf, rootOf, survey } from './survey.ts';
import type { FloatOptions } from './types.ts';

/** What squall_look() answers. */
const LOOK = ['airRevision', 'sunBearing', 'mirrors', 'mirrorLevel'] as const;
/** Among opaque objects: before the scene's own, so that a sky behind them is not shaded where the sea hides it. */
const FIRST = -0.9;

type Lights = Record<'toSun' | 'sunlight' | 'skylight', Float32Array>;
type World = Record<'mist' | 'spume' | 'night' | 'caustics' | 'submerged', number> & { deep: Float32Array };

/** A link's sea, with its still surface at y = 0 and a metre to the unit. */
export class Ocean extends Group {
  /** What was wrong with the link. Each names its key. */
  readonly warnings: readonly string[];
  /** The light that is the sun. With null it is the scene's brightest DirectionalLight, or else the link's. */
  sun: DirectionalLight | null = null;
  /** Whether to draw the link's sky. With 'auto' it is drawn if the scene has no background and no Sky. */
  sky: boolean | 'auto' = 'auto';
  /** Whether the link's sun and sky light the scene's objects. With 'auto' they do if it has no light or environment. */
  daylight: boolean | 'auto' = 'auto';

  #core: ThreeCore | undefined;
  readonly #tier: Tier;
  readonly #kit = new Kit();
  readonly #blocks = {
    camera: new Block(seaVertex, 'Camera'),
    lights: new Block<Lights>(seaVertex, 'Lights'),
    world: new Block<World>(seaVertex, 'World'),
    sea: new Block(seaVertex, 'Sea'),
    trails: new Block(seaVertex, 'Trails'),
  };
  readonly #sky: Sky;
  readonly #capture = new Capture(this.#kit);
  readonly #mirror: Mirror | undefined;
  readonly #surface: Surface;
  readonly #floats = new Floats(this);
  readonly #parts = new Group();
  readonly #daylight = new Group();
  readonly #viewport = new Vector4();
  #around: Survey = { lit: false, skies: [], lightnings: [] };
  /** The renderer makes this object anew with each context. */
  #context: unknown;

  /** From an `ocean` or `storm` link: a playground address, or only its keys. */
  static async create(link: string | URL = ''): Promise<Ocean> {
    return new Ocean(await newCore(), link);
  }

  private constructor(core: ThreeCore, link: unknown) {
    super();
    if (!core?.call) throw new TypeError('Squall: make an Ocean with await Ocean.create(link).');
    this.#core = core;
    this.warnings = core.open(link, core.call.squall_open_ocean);
    const tier = (this.#tier = fields(core, core.call.squall_tier(), TIER));
    const kit = this.#kit;
    Object.assign(kit.uniforms, this.#blocks);
    kit.set('uViewport', this.#viewport);
    kit.set('uNoise', kit.pattern(core, PATTERNS.sea, { ...MIPMAPS, anisotropy: tier.anisotropy }));
    kit.set('uSunken', kit.texture(new Uint8Array(4), 1));
    kit.set('uSeaCaustics', null);
    if (tier.mirrorScale > 0) this.#mirror = new Mirror(kit, tier.mirrorScale);
    this.#sky = new Sky(kit, core, tier);
    this.#surface = new Surface(kit, core, tier);

    const meshes = [...this.#surface.meshes, this.#sky.dome, this.#sky.depths];
    meshes.forEach((mesh, i) => (mesh.renderOrder = FIRST + i / 100));
    (meshes[0] as Mesh).onBeforeRender = (renderer, scene, camera) => this.#prepare(renderer, scene, camera);
    this.#look(core, new Matrix4(), new Matrix4());
    this.#parts.userData.squall = true;
    this.add(this.#parts.add(...meshes, this.#daylight.add(...this.#lamps())));
  }

  /** Seconds. It starts at the link's `t`. */
  get time(): number {
    return alive(this.#core, 'Ocean').call.squall_now();
  }

  /** Takes the waves, and what floats on them, to a moment from 0 to 10,000,000 s. Call it before each render. */
  update(seconds: number): void {
    this.#floats.run(alive(this.#core, 'Ocean'), check.number('the seconds of update()', seconds, 0, check.LATEST));
  }

  /** The world's y of the surface above a place in the world. */
  heightAt(x: number, z: number): number {
    const { call } = alive(this.#core, 'Ocean');
    const point = this.worldToLocal(new Vector3(check.coordinate('x', x), 0, check.coordinate('z', z)));
    return point.setY(call.squall_height_at(point.x, point.z)).applyMatrix4(this.matrixWorld).y;
  }

  /**
   * From now on update() sets the object's height, pitch and roll. Its x, z and `rotation.y` stay yours.
   * @returns A function that lets it go.
   */
  float(object: Object3D, options: FloatOptions = {}): () => void {
    this.#floats.add(alive(this.#core, 'Ocean'), object, options);
    return () => this.#core && this.#floats.remove(this.#core, object);
  }

  /** Takes it out of its scene, and frees its memory on the GPU and off it. */
  override dispose(): void {
    this.#core = undefined;
    this.#floats.clear();
    this.#kit.dispose();
    this.remove(this.#parts).removeFromParent();
    super.dispose();
  }

  /** The renderer calls this before it lists what to draw. */
  override updateMatrixWorld(force?: boolean): void {
    const { background, environment } = rootOf(this) as Partial<Scene>;
    const around = (this.#around = survey(this));
    this.#sky.dome.visible = this.sky === 'auto' ? !background && around.skies.length === 0 : this.sky;
    this.#daylight.visible = this.daylight === 'auto' ? !around.lit && !environment : this.daylight;
    this.#parts.renderOrder = this.renderOrder;
    super.updateMatrixWorld(force);
  }

  /** In three, a light of π shows a white card as white. */
  #lamps(): Object3D[] {
    const { toSun, sunlight, skylight } = this.#blocks.lights.value;
    const color = (light: Float32Array) => new Color().fromArray(light);
    const sun = new DirectionalLight(color(sunlight), Math.PI);
    sun.position.fromArray(toSun);
    const fromSea = color(this.#blocks.world.value.deep).lerp(color(skylight), 0.25);
    return [sun, sun.target, new HemisphereLight(color(skylight), fromSea, Math.PI)];
  }

  /** The way to the scene's sun in the sea's frame, then its light. A red of -1 leaves that to the link's air. */
  #sunOf(toSea: Matrix4, hidden: boolean): number[] {
    const light = this.sun ?? this.#around.sun;
    const way = light
      ? light.getWorldPosition(new Vector3()).sub(light.target.getWorldPosition(new Vector3()))
      : (this.#around.skies[0]?.material.uniforms.sunPosition?.value.clone() as Vector3 | undefined);
    const color = light
      ? light.color.clone().multiplyScalar(light.intensity / Math.PI)
      : [hidden && !way ? 0 : -1, 0, 0];
    return [...(way?.transformDirection(toSea) ?? [0, 0, 0]), ...color];
  }

  /** In the order of bridge::Sight. */
  #look(
    core: ThreeCore,
    projection: Matrix4,
    cameraToSea: Matrix4,
    near = 1,
    sun = [0, 0, 0, -1, 0, 0],
    flash?: Flash,
  ) {
    const lamp = flash ? [...flash.from, ...flash.to, flash.power, ...flash.color] : Array<number>(10).fill(0);
    const { z: width, w: height } = this.#viewport;
    const sight = [...projection.elements, ...cameraToSea.elements, width, height || 1, near, ...sun, ...lamp];
    const look = fields(core, core.call.squall_look(core.lend(sight)), LOOK);
    [...Object.values(this.#blocks), this.#sky.lights].forEach((block, i) =>
      block.read(core, core.call.squall_block(i)),
    );
    return look;
  }

  #prepare(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    const core = alive(this.#core, 'Ocean');
    if (this.#context !== renderer.properties)
      [this.#sky, this.#capture, this.#surface].forEach((part) => part.forget());
    this.#context = renderer.properties;
    const viewport = renderer.getCurrentViewport(this.#viewport);
    const toWorld = this.matrixWorld;
    const toSea = toWorld.clone().invert();
    const { dome, depths } = this.#sky;
    const { skies, lightnings } = this.#around;
    const picture = environmentOf(scene);
    const sun = this.#sunOf(toSea, picture !== null && !dome.visible);
    const cameraToSea = camera.matrixWorldInverse.clone().invert().premultiply(toSea);
    const near = (camera as { near?: number }).near;
    const look = this.#look(core, camera.projectionMatrix, cameraToSea, near, sun, flashOf(lightnings, toSea));

    const { mist, spume, night, caustics, submerged } = this.#blocks.world.value;
    const words = `${this.#tier.lean ? 'LEAN' : 'FLOAT_TARGETS'} ${lightnings.length > 0 ? 'LAMPS' : ''}`;
    const shown = dome.visible && submerged < 1;
    depths.geometry.setDrawRange(0, submerged > 0 ? 3 : 0);
    aside(renderer, camera, () => {
      const level = look.mirrors ? look.mirrorLevel : undefined;
      this.#mirror?.prepare(renderer, {
        scene,
        camera,
        viewport,
        toWorld,
        level,
        hidden: [...this.#surface.meshes, ...skies, depths, ...(dome.visible ? [dome] : [])],
      });
      const environment = picture ?? (skies[0] ? this.#capture.of(renderer, skies[0]) : null);
      const weather = `${mist} ${spume}`;
      this.#sky.prepare(renderer, core, {
        ...look,
        words,
        viewport,
        environment,
        toWorld,
        shown,
        night: night > 0.5,
        weather,
      });
      this.#surface.prepare(renderer, core, `${words} ${environment ? 'ENVIRONMENT' : ''}`, caustics > 0);
    });
  }
}
