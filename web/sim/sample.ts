import { FURTHEST, coordinate, describe } from './check.ts';
import type { Core } from './core.ts';
import type { Samples } from './sim.ts';

const WIDTHS = { heights: 1, normals: 3, velocities: 3 } as const;
const FIELDS = ['heights', 'normals', 'velocities'] as const;
// Points go through the heap this many at a time, so that it does not grow with their number.
const BATCH = 4096;

function checkPlaces(xz: ArrayLike<number>): void {
  if (!Array.isArray(xz) && !(ArrayBuffer.isView(xz) && 'length' in xz)) {
    throw new TypeError(`Squall: sample() takes an array of x, z, x, z and so on, not ${describe(xz)}.`);
  }
  if (xz.length % 2) throw new RangeError(`Squall: sample() takes pairs of x and z, not ${xz.length} numbers.`);
  for (let i = 0; i < xz.length; i++) {
    const value: unknown = xz[i];
    if (typeof value !== 'number' || !(Math.abs(value) <= FURTHEST)) coordinate(`xz[${i}]`, value);
  }
}

function checkRoom(out: Partial<Samples>, count: number): void {
  if (!FIELDS.some((field) => out?.[field])) {
    throw new TypeError(`Squall: sample() writes into {heights, normals, velocities}, not ${describe(out)}.`);
  }
  for (const field of FIELDS) {
    const array: unknown = out[field];
    const length = count * WIDTHS[field];
    if (array === undefined) continue;
    if (!(array instanceof Float32Array || array instanceof Float64Array)) {
      throw new TypeError(`Squall: out.${field} must be a Float32Array, not ${describe(array)}.`);
    }
    if (array.length < length) {
      throw new RangeError(`Squall: out.${field} needs ${length} numbers for ${count} points, not ${array.length}.`);
    }
  }
}

export function sample(core: Core<unknown>, xz: ArrayLike<number>, given?: Partial<Samples>): Partial<Samples> {
  checkPlaces(xz);
  const count = xz.length / 2;
  const fresh = (field: keyof Samples) => [field, new Float32Array(count * WIDTHS[field])];
  const out: Partial<Samples> = given === undefined ? Object.fromEntries(FIELDS.map(fresh)) : given;
  checkRoom(out, count);

  const places = core.call.squall_scratch(BATCH * (2 * 8 + 7 * 4));
  const heights = places + BATCH * 2 * 8;
  const at = { heights, normals: heights + BATCH * 4, velocities: heights + BATCH * 4 * 4 };
  for (let first = 0; first < count; first += BATCH) {
    const size = Math.min(BATCH, count - first);
    const room = new Float64Array(core.heap, places, 2 * size);
    for (let i = 0; i < room.length; i++) room[i] = xz[2 * first + i] as number;
    core.call.squall_sample(places, size, heights, out.normals || out.velocities ? at.normals : 0, at.velocities);
    for (const field of FIELDS) out[field]?.set(core.floats(at[field], size * WIDTHS[field]), first * WIDTHS[field]);
  }
  return out;
}
