import type { SquallScene } from '../element/element.ts';
import type { Param, Values } from '../types.ts';
import { type Control, createControl } from './control.ts';

/**
 * Keeps HTML controls in step with a scene. `lay` runs again whenever the effect changes, and is given a function that
 * makes a parameter's row. Rows reset to the `authored` values if those are of this effect, or else to the defaults.
 * Returns a function that ends the binding.
 */
export function bindControls(
  scene: SquallScene,
  lay: (schema: Param[], row: (param: Param) => HTMLElement) => void,
  authored: () => Values | undefined = () => undefined,
): () => void {
  const controls = new Map<string, Control>();
  let effect = '';
  let settings = '';
  const row = (param: Param): HTMLElement => {
    const control = createControl(param, (value, gesture) => {
      scene.set({ [param.key]: value }, { gesture });
      settings = '';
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
    // A warning is about the last edit, so any change ends it.
    const before = settings;
    settings = JSON.stringify({ ...values, t: 0 });
    const initial = authored()?.fx === effect ? authored() : undefined;
    for (const { key, active, default: standard } of schema) {
      controls.get(key)?.show(values[key] ?? '', initial?.[key] ?? standard, active);
      if (settings !== before) controls.get(key)?.clearWarning();
    }
  };
  update();
  scene.addEventListener('change', update);
  return () => scene.removeEventListener('change', update);
}
