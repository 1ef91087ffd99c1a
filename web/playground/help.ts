import { make } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import { setUpMeasure } from './measure.ts';
import { byId, onClick, setUpDialog } from './page.ts';

interface Shortcut {
  keys: string;
  does: string;
  /** Those without one belong to the scene. */
  match?: RegExp;
  act?: (key: string) => unknown;
}

const GESTURES = {
  'Click or tap': 'Make a ripple, a splash or a strike',
  Drag: 'Stir the ripples, move the 2D water or its edges, or look around',
  'Drag the boat': 'Lead it to where you point',
  'Drag a crystal': 'Move a target for the lightning',
  'Double click or tap': 'Add or remove a crystal',
  'Wheel or pinch': 'Zoom the sea or the lightning',
};

function setUi(scene: SquallScene, ui: boolean): void {
  scene.set({ ui });
  byId('show-ui').hidden = ui;
  scene.focus();
}

function shortcuts(scene: SquallScene): Shortcut[] {
  const press = (id: string) => () => byId(id).click();
  return [
    {
      keys: '1 – 5',
      does: 'Choose an effect',
      match: /^[1-9]$/,
      act: (key) => scene.set({ fx: scene.effects()[Number(key) - 1]?.name }),
    },
    { keys: 'Enter', does: 'Tap the middle of the picture' },
    { keys: 'Arrows, WASD', does: 'Steer the boat or fly the camera' },
    { keys: 'E, Q', does: 'Fly the free camera up or down' },
    { keys: 'Delete', does: 'Clear the barrels, or remove the crystal under the pointer' },
    { keys: 'Space', does: 'Pause or play', match: /^ $/, act: press('pause') },
    { keys: '.', does: 'Step one frame', match: /^\.$/, act: press('step') },
    { keys: 'P', does: 'Presets', match: /^p$/, act: press('open-presets') },
    { keys: 'T', does: 'Show or hide the tuning panel', match: /^t$/, act: press('tune') },
    { keys: 'L', does: 'All controls as a list', match: /^l$/, act: press('open-list') },
    { keys: 'G', does: 'Edit the shaders, in GLSL', match: /^g$/, act: press('open-shader') },
    { keys: 'N', does: 'New seed', match: /^n$/, act: press('new-seed') },
    { keys: 'C', does: 'Copy a link', match: /^c$/, act: press('copy-link') },
    {
      keys: 'H',
      does: 'Hide or show everything but the picture',
      match: /^h$/,
      act: () => setUi(scene, !scene.get().ui),
    },
    { keys: 'Ctrl + Z', does: 'Undo', match: /^ctrl z$/, act: () => scene.undo() },
    { keys: 'Ctrl + Shift + Z', does: 'Redo', match: /^ctrl (shift z|y)$/, act: () => scene.redo() },
    { keys: '?', does: 'This sheet', match: /^\?$/, act: press('open-help') },
  ];
}

/** The help sheet, and the shortcuts that it lists. */
export function setUpHelp(scene: SquallScene): void {
  const all = shortcuts(scene);
  byId('shortcuts').append(
    ...all.flatMap(({ keys, does }) => [make('dt', {}, make('kbd', {}, keys)), make('dd', {}, does)]),
  );
  byId('gestures').append(
    ...Object.entries(GESTURES).flatMap(([gesture, does]) => [make('dt', {}, gesture), make('dd', {}, does)]),
  );
  onClick('show-ui', () => setUi(scene, true));
  setUpMeasure(scene, setUpDialog('help', 'open-help'));

  addEventListener('keydown', (event) => {
    const target = event.composedPath()[0] as Element;
    const chord = event.ctrlKey || event.metaKey;
    if (event.altKey || document.querySelector('dialog[open]') || target.matches?.('[type=text], #shader-code *'))
      return;
    if (!chord && target.matches?.('select')) return;
    if (!chord && !byId<HTMLInputElement>('letter-keys').checked) return;
    if (event.key === ' ' && target.matches?.('button, input, summary')) return;
    const key = (chord ? `ctrl ${event.shiftKey ? 'shift ' : ''}` : '') + event.key.toLowerCase();
    const shortcut = all.find(({ match }) => match?.test(key));
    if (!shortcut) return;
    event.preventDefault();
    // Holding a key down must not flip the picture back and forth.
    if (!event.repeat || key === '.') shortcut.act?.(key);
  });
}
