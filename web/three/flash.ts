import type { Color, Matrix4, Object3D, Vector3 } from 'three';

/** The broad light of the latest bolt, after the limit on flashes. */
export interface Flash {
  from: Vector3;
  to: Vector3;
  power: number;
  color: Color;
}

/** Each Lightning keeps its own here, in its own frame, for the seas in its scene. */
export const flashes = new WeakMap<Object3D, Flash>();

/** The strongest among them, taken into another frame. */
export function flashOf(lightnings: Object3D[], fromWorld: Matrix4): Flash | undefined {
  const [strongest] = lightnings.toSorted((a, b) => (flashes.get(b)?.power ?? 0) - (flashes.get(a)?.power ?? 0));
  const flash = strongest && flashes.get(strongest);
  if (!flash) return undefined;
  const moved = (end: Vector3) => end.clone().applyMatrix4(strongest.matrixWorld).applyMatrix4(fromWorld);
  return { ...flash, from: moved(flash.from), to: moved(flash.to) };
}
