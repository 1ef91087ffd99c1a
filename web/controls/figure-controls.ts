import type { SquallScene } from '../element/element.ts';
import type { View } from '../element/view.ts';
import { bindControls } from './bind.ts';
import css from './controls.css';

let sheet: CSSStyleSheet | undefined;

/** The rows that the `controls` attribute asks for. Returns a function that unbinds them. */
export function mountControls(scene: SquallScene, view: View, keys: string[]): () => void {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(css);
  view.root.adoptedStyleSheets = [...new Set([...view.root.adoptedStyleSheets, sheet])];
  return bindControls(scene, (schema, row) => {
    const unknown = keys.filter((key) => !schema.some((param) => param.key === key));
    const known = keys.flatMap((key) => schema.filter((param) => param.key === key));
    view.controls.replaceChildren(...known.map(row));
    const faults = unknown.map((key) => `"controls" names "${key}", which fx=${scene.get().fx} does not have.`);
    if (faults.length > 0) view.showWarnings([...scene.warnings, ...faults]);
  });
}
