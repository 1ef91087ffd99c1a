import type { Edits } from './edits.ts';

/** For the playground, which keeps an element's edits over a reload. */
export const editsOf: WeakMap<Element, Edits> = new WeakMap();
