import { make } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import { setUpMeasure } from './measure.ts';
import { byId, setUpDialog } from './page.ts';

interface Shortcut {
  keys: string;
  does: string;
  /** Those without one belong to the scene. */
  match?: RegExp;
  act?: (key: string) => unknown;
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
    { keys: 'Space', does: 'Pause or play', match: /^ $/, act: press('pause') },
    { keys: '.', does: 'Step one frame', match: /^\.$/, act: press('step') },
    { keys: 'P', does: 'Presets', match: /^p$/, act: press('open-presets') },
    { keys: 'T', does: 'Show or hide the tuning panel', match: /^t$/, act: press('tune') },
    { keys: 'L', does: 'All controls as a list', match: /^l$/, act: press('open-list') },
    { keys: 'N', does: 'New seed', match: /^n$/, act: press('new-seed') },
    { keys: 'C', does: 'Copy a link to this moment', match: /^c$/, act: press('copy-link') },
    {
      keys: 'H',
      does: 'Hide or show everything but the picture',
      match: /^h$/,
      act: () => scene.set({ ui: !scene.get().ui }),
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
  setUpMeasure(scene, setUpDialog('help', 'open-help'));

  addEventListener('keydown', (event) => {
    const target = event.target as Element;
    const chord = event.ctrlKey || event.metaKey;
    if (event.altKey || document.querySelector('dialog[open]') || target.matches?.('[type=text], select')) return;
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
