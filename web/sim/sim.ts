// squall-scene/sim: the simulation alone, for Node, workers and pages.
import packed from 'squall:sim';
import * as check from './check.ts';
import { type Address, Core, alive, unpack } from './core.ts';
import { sample } from './sample.ts';
import type { Point } from './types.ts';

/** The functions of src/bridge/sim/sim.cpp. */
interface Own {
  squall_open_sea(link: Address): void;
  squall_seek_sea(time: number): void;
  squall_open_ripples(link: Address, aspect: number): void;
  squall_drop(x: number, z: number, size: number, strength: number): void;
  squall_tap(x: number, y: number, size: number, strength: number): void;
  squall_bolt(...endAndShape: number[]): Address;
}

export interface Surface extends Disposable {
  /** What was wrong with the link. Each names its key. */
  readonly warnings: readonly string[];
  /** Seconds. It starts at the link's `t`. */
  readonly time: number;
  /** Goes to any moment from 0 to 10,000,000 s. Up to a second forward is the cheapest. */
  seek(seconds: number): void;
  /** Metres above still water. */
  heightAt(x: number, z: number): number;
  /** Frees its memory. Any later use throws. */
  dispose(): void;
}

export interface Samples {
  /** Metres, one for each point. */
  heights: Float32Array;
  /** Unit vectors: x, y and z for each point. */
  normals: Float32Array;
  /** Of the water at the surface, in metres a second: x, y and z for each point. */
  velocities: Float32Array;
}

export interface Sea extends Surface {
  /** The surface above many points, given as x, z, x, z and so on. */
  sample(xz: ArrayLike<number>): Samples;
  /** Fills the arrays that `out` has, and returns it. With only `heights` it is quicker. */
  sample<Out extends Partial<Samples>>(xz: ArrayLike<number>, out: Out): Out;
}

/** Both are multiples of a plain click's, from 0.01 to 10. */
export interface DropOptions {
  size?: number;
  strength?: number;
}

export interface Ripples extends Surface {
  /** A drop now, in metres from the centre. */
  drop(x: number, z: number, options?: DropOptions): void;
  /** The same at 0 to 1 from the top left of the picture, as the element's `tap()`. */
  tap(x: number, y: number, options?: DropOptions): void;
}

export interface RipplesOptions {
  /** The pond's width over its length, as the shape of the element's picture. The default is 16 / 9. */
  aspect?: number;
}

export interface BoltOptions {
  /** The same seed gives the same bolt. The default is 1. */
  seed?: number;
  /** The first midpoint moves by up to half of this along each axis. The default is a quarter of the length. */
  displacement?: number;
  /** Subdivision stops once the displacement is below this, or at 512 segments. The default is 1% of the length. */
  detail?: number;
  /** The displacement's ratio from one level to the next, 0.3 to 0.8. The default is 0.57. */
  roughness?: number;
  /** Forks off the trunk, up to 24, each with two twigs. The default is 4. */
  branches?: number;
}

let module: WebAssembly.Module | undefined;

async function newCore(): Promise<Core<Own>> {
  module ??= await WebAssembly.compile(unpack(packed));
  return new Core(module);
}

class Playing implements Surface {
  readonly warnings: readonly string[];
  #core: Core<Own> | undefined;
  readonly #name: 'sea' | 'pond';

  constructor(name: 'sea' | 'pond', core: Core<Own>, link: unknown, open: (text: Address) => void) {
    this.#name = name;
    this.#core = core;
    this.warnings = core.open(link, open);
    this.seek(this.time);
  }

  protected get core(): Core<Own> {
    return alive(this.#core, this.#name);
  }

  get time(): number {
    return this.core.call.squall_now();
  }

  seek(seconds: number): void {
    const time = check.number('the seconds of seek()', seconds, 0, check.LATEST);
    this.core.call[this.#name === 'sea' ? 'squall_seek_sea' : 'squall_seek'](time);
  }

  heightAt(x: number, z: number): number {
    return this.core.call.squall_height_at(check.coordinate('x', x), check.coordinate('z', z));
  }

  dispose(): void {
    this.#core = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

class PlayingSea extends Playing implements Sea {
  sample(xz: ArrayLike<number>, out?: Partial<Samples>): Samples {
    return sample(this.core, xz, out) as Samples;
  }
}

function force(what: string, options: DropOptions): [number, number] {
  const { size = 1, strength = 1 } = check.options(what, options, ['size', 'strength']);
  return [check.number('size', size, 0.01, 10), check.number('strength', strength, 0.01, 10)];
}

class PlayingRipples extends Playing implements Ripples {
  drop(x: number, z: number, options: DropOptions = {}): void {
    this.core.call.squall_drop(check.coordinate('x', x), check.coordinate('z', z), ...force('drop()', options));
  }

  tap(x: number, y: number, options: DropOptions = {}): void {
    this.core.call.squall_tap(check.number('x', x, 0, 1), check.number('y', y, 0, 1), ...force('tap()', options));
  }
}

/** The sea of an `ocean` or `storm` link: a playground address, or only its keys. */
export async function createSea(link: string | URL = ''): Promise<Sea> {
  const core = await newCore();
  return new PlayingSea('sea', core, link, core.call.squall_open_sea);
}

/** The pond of a `ripple` link. */
export async function createRipples(link: string | URL = '', options: RipplesOptions = {}): Promise<Ripples> {
  const { aspect = 16 / 9 } = check.options('createRipples()', options, ['aspect']);
  check.number('aspect', aspect, 0.1, 10);
  const core = await newCore();
  return new PlayingRipples('pond', core, link, (text) => core.call.squall_open_ripples(text, aspect));
}

let boltCore: Core<Own> | undefined;

/** A bolt as lists of `[x, y, z]`: the trunk first, then its branches. */
export function bolt(from: Point, to: Point, options: BoltOptions = {}): [number, number, number][][] {
  const [x, y, z] = check.point('from', from);
  const end = check.point('to', to);
  const run = [end[0] - x, end[1] - y, end[2] - z];
  const length = Math.hypot(...run);
  const given = check.options('bolt()', options, ['seed', 'displacement', 'detail', 'roughness', 'branches']);
  const shape = [
    check.whole('seed', given.seed ?? 1, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    check.number('displacement', given.displacement ?? length / 4, 0, check.FURTHEST),
    check.number('detail', given.detail ?? length / 100, 0, check.FURTHEST),
    check.number('roughness', given.roughness ?? 0.57, 0.3, 0.8),
    check.whole('branches', given.branches ?? 4, 0, 24),
  ];
  boltCore ??= new Core((module ??= new WebAssembly.Module(unpack(packed))));
  const numbers = boltCore.floats(boltCore.call.squall_bolt(...run, ...shape));
  let index = 0;
  const next = () => numbers[index++] as number;
  const line = () => Array.from({ length: next() }, (): typeof end => [x + next(), y + next(), z + next()]);
  const lines = Array.from({ length: next() }, line);
  lines[0]?.splice(-1, 1, end); // The core's floats have rounded it.
  return lines;
}
