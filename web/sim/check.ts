// Checks of the arguments that other people's programs pass.

/** Seconds, as for a link's `t`. */
export const LATEST = 1e7;
/** Metres from the origin. */
export const FURTHEST = 1e7;

export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 24));
  if (typeof value === 'function') return 'a function';
  return value && typeof value === 'object' ? `an object (${value.constructor?.name ?? 'plain'})` : String(value);
}

export function number(what: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  const Fault = typeof value === 'number' ? RangeError : TypeError;
  throw new Fault(`Squall: ${what} must be a number from ${least} to ${most}, not ${describe(value)}.`);
}

export function whole(what: string, value: unknown, least: number, most: number): number {
  if (Number.isInteger(number(what, value, least, most))) return value as number;
  throw new RangeError(`Squall: ${what} must be a whole number, not ${describe(value)}.`);
}

export const coordinate = (what: string, value: unknown): number => number(what, value, -FURTHEST, FURTHEST);

export function point(what: string, value: unknown): [number, number, number] {
  const given = value as Record<string, unknown>;
  if (!value || typeof value !== 'object' || (Array.isArray(value) && value.length !== 3)) {
    throw new TypeError(`Squall: ${what} must be [x, y, z] or {x, y, z}, not ${describe(value)}.`);
  }
  const along = (axis: string, index: number) => coordinate(`${axis} of ${what}`, given[axis] ?? given[index]);
  return [along('x', 0), along('y', 1), along('z', 2)];
}

/** Refuses a misspelt option, which would otherwise do nothing. */
export function options<T extends object>(what: string, value: T, known: (keyof T & string)[]): T {
  if (!value || typeof value !== 'object') {
    throw new TypeError(`Squall: the options of ${what} must be an object, not ${describe(value)}.`);
  }
  const unknown = Object.keys(value).find((key) => !(known as string[]).includes(key));
  if (unknown === undefined) return value;
  throw new TypeError(`Squall: ${what} has no option ${describe(unknown)}. It has ${known.join(', ')}.`);
}
