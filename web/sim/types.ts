/** `[x, y, z]`, or anything with those three fields. */
export type Point = readonly number[] | { x: number; y: number; z: number };
