import type { SquallScene } from '../element/element.ts';
import type { Param } from '../types.ts';
import { type Control, createControl } from './control.ts';

/**
 * Keeps HTML controls in step with a scene. `lay` runs again whenever the effect changes, and is given a function that
 * makes a parameter's row. Returns a function that ends the binding.
 */
export function bindControls(
  scene: SquallScene,
  lay: (schema: Param[], row: (param: Param) => HTMLElement) => void,
): () => void {
  const controls = new Map<string, Control>();
  let effect = '';
  const row = (param: Param): HTMLElement => {
    const control = createControl(param, (value) => {
      scene.set({ [param.key]: value });
      update();
      return scene.warnings;
    });
    controls.set(param.key, control);
    return control.row;
  };
  const update = (): void => {
    const [values, schema] = [scene.get(), scene.schema()];
    if (values.fx !== effect) {
      effect = values.fx;
      controls.clear();
      lay(schema, row);
    }
    for (const { key, active } of schema) controls.get(key)?.show(values[key] ?? '', active);
  };
  update();
  scene.addEventListener('change', update);
  return () => scene.removeEventListener('change', update);
}
