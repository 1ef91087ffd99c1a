// squall-scene/three: the sea and the lightning as objects in a three.js scene.
export type { Point } from '../sim/types.ts';
export { Lightning } from './lightning.ts';
export { Ocean } from './ocean.ts';
export type { FloatOptions } from './types.ts';
