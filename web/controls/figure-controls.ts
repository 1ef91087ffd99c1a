import type { SquallScene } from '../element/element.ts';
import type { View } from '../element/view.ts';
import type { Param, Values } from '../types.ts';
import { bindControls } from './bind.ts';
import css from './controls.css';

interface Options {
  keys: string[];
  /** The values that the page's author gave. */
  authored(): Values | undefined;
  warn(faults: string[]): void;
}

/** The rows that the `controls` attribute asks for. Returns a function that unbinds them. */
export function mountControls(scene: SquallScene, view: View, { keys, authored, warn }: Options): () => void {
  view.useStyle(css);
  const lay = (schema: Param[], row: (param: Param) => HTMLElement): void => {
    const unknown = keys.filter((key) => !schema.some((param) => param.key === key));
    const known = keys.flatMap((key) => schema.filter((param) => param.key === key));
    view.controls.replaceChildren(...known.map(row));
    const faults = unknown.map((key) => `"controls" names "${key}", which fx=${scene.get().fx} does not have.`);
    if (faults.length > 0) warn(faults);
  };
  return bindControls(scene, lay, authored);
}
