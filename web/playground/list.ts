// Tuning. ImGui serves a mouse on a wide screen; phones, keyboards and screen readers get the same table as HTML.
import { bindControls } from '../controls/bind.ts';
import { make } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import type { Param } from '../types.ts';
import { byId, onClick } from './page.ts';
import { ROOMY } from './roomy.ts';

function layGroups(schema: Param[], row: (param: Param) => HTMLElement): void {
  const names = [...new Set(schema.map(({ group }) => group))];
  const groups = names.map((name, i) =>
    make(
      'details',
      i === 0 ? { open: '' } : {},
      make('summary', {}, name),
      ...schema.filter(({ group }) => group === name).map(row),
    ),
  );
  const hadFocus = byId('groups').contains(document.activeElement);
  byId('groups').replaceChildren(...groups);
  if (hadFocus) groups[0]?.querySelector('summary')?.focus();
}

export function setUpList(scene: SquallScene): void {
  const list = byId('list');
  const roomy = matchMedia(ROOMY);
  let overlay = true;
  let unbind: (() => void) | undefined;

  const showMeasurements = (): void => {
    if (list.hidden) return;
    const rows = scene
      .measurements()
      .map(({ label, value, unit }) => [make('dt', {}, label), make('dd', {}, `${value} ${unit}`)]);
    const drawn = scene.rendering();
    if (drawn) {
      const share = drawn.scale < 1 ? `, ${Math.round(100 * drawn.scale)}% resolution` : '';
      rows.push([make('dt', {}, 'Drawn at'), make('dd', { title: drawn.reason }, drawn.quality + share)]);
    }
    byId('measurements').replaceChildren(...rows.flat());
  };
  const show = (): void => {
    const imgui = overlay && roomy.matches && list.hidden;
    scene.setAttribute('overlay', imgui ? '' : 'closed');
    byId('tune').ariaPressed = String(imgui || !list.hidden);
    byId('open-list').ariaExpanded = String(!list.hidden);
    if (list.hidden) unbind?.();
    unbind = list.hidden ? undefined : (unbind ?? bindControls(scene, layGroups));
    showMeasurements();
  };
  const setListOpen = (open: boolean): void => {
    list.hidden = !open;
    show();
    byId(open ? 'undo' : 'tune').focus();
  };

  onClick('tune', () => {
    if (!roomy.matches || !list.hidden) return setListOpen(Boolean(list.hidden));
    overlay = !overlay;
    return show();
  });
  onClick('open-list', () => setListOpen(Boolean(list.hidden)));
  onClick('close-list', () => setListOpen(false));
  addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && !list.hidden && !document.querySelector('dialog[open]')) setListOpen(false);
  });
  onClick('undo', () => scene.undo());
  onClick('redo', () => scene.redo());
  onClick('new-seed', () => scene.set({ seed: Math.floor(Math.random() * 1e6) }));
  onClick('reset-all', () => scene.load(`fx=${scene.get().fx}`, { clear: true }));
  roomy.addEventListener('change', show);
  scene.addEventListener('change', () => (scene.get().ui || list.hidden ? showMeasurements() : setListOpen(false)));
  show();
}
