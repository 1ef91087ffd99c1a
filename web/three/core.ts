import packed from 'squall:three';
import { type Address, Core, unpack } from '../sim/core.ts';

/** The functions of src/bridge/three. Lists of numbers go in as doubles. */
interface Own {
  squall_open_ocean(link: Address): void;
  squall_run(time: number): void;
  squall_tier(): Address;
  squall_mesh(index: number): Address;
  squall_pattern(index: number): Address;
  squall_waves(): Address;
  squall_look(view: Address): Address;
  squall_block(index: number): Address;
  squall_air(): Address;
  squall_defines(range: number): Address;
  squall_tiles(level: number): Address;
  squall_discs(): Address;

  squall_add_hull(width: number, length: number, draft: number, damping: number): number;
  squall_remove_hull(hull: number): void;
  squall_steer_hull(hull: number, x: number, z: number, bearing: number): void;
  squall_hull_pose(hull: number): Address;

  squall_open_lightning(link: Address): void;
  squall_strike(points: Address, count: number): void;
  squall_build_bolts(): Address;
  squall_bolt_block(): Address;
  squall_project_bolts(matrix: Address, width: number, height: number): void;
  squall_ribbons(kind: number): Address;
  squall_quad_indices(): Address;
}

export type ThreeCore = Core<Own>;

let module: WebAssembly.Module | undefined;

export async function newCore(): Promise<ThreeCore> {
  module ??= await WebAssembly.compile(unpack(packed));
  return new Core(module);
}

/** What a function that returns a `List` points at. */
export function list(core: ThreeCore, address: Address): { data: Address; count: number } {
  const [data = 0, count = 0] = core.words(address, 2);
  return { data, count };
}

/** Names the floats of a C++ struct that holds nothing else. */
export function fields<const Name extends string>(
  core: ThreeCore,
  address: Address,
  names: readonly Name[],
): Record<Name, number> {
  const numbers = core.floats(address, names.length);
  return Object.fromEntries(names.map((name, i) => [name, numbers[i]])) as Record<Name, number>;
}

/** The fields of render::Tier that are used here, in the order of squall_tier(). */
export const TIER = [
  'lean',
  'anisotropy',
  'slopeScale',
  'mirrorScale',
  'cloudScale',
  'cloudSteps',
  'skyMapSize',
] as const;
export type Tier = Record<(typeof TIER)[number], number>;
