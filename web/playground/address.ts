import type { SquallScene } from '../element/element.ts';
import { recall, remember } from './tab-memory.ts';

/** Safari throws past 100 changes of the address in 30 s. */
const INTERVAL_MS = 400;

/** Opens the address, applies edits to it, and keeps it in step with the values without adding to the history. */
export function followAddress(scene: SquallScene): void {
  let timer = 0;
  let shown: string | undefined;
  let played = false;
  let hash = '';
  // The link stays as it was opened until something is changed. Unlike a moment's link, this needs no replay.
  let opened: string | undefined;
  const settings = (): string => scene.link({ moment: false }) + (scene.get().paused ? scene.get().t : '');
  const untouched = (): boolean => shown === undefined && settings() === opened;
  // A paused scene is one moment, so a reload should bring that moment back.
  const current = (): string => scene.link({ moment: scene.get().paused });

  const open = (): void => {
    clearTimeout(timer);
    timer = 0;
    hash = location.hash;
    // A link is about one effect, so the others keep their values.
    const before = scene.snapshot();
    scene.open(location.search + location.hash);
    scene.restore(before, { background: true });
    played = false;
    shown = undefined;
    opened = scene.get().fx ? settings() : undefined;
  };
  const write = (): void => {
    if (scene.busy && scene.get().paused) return void requestAnimationFrame(write);
    timer = 0;
    // An edit of the address is there before its event comes.
    if (untouched() || location.hash !== hash) return;
    const link = current();
    if (link === shown) return;
    try {
      history.replaceState(history.state, '', location.pathname + new URL(link).hash);
      hash = location.hash;
      shown = link;
    } catch {
      schedule(); // Other frames count towards Safari's limit too.
    }
  };
  const schedule = (): void => {
    opened ??= settings();
    timer ||= setTimeout(write, INTERVAL_MS);
  };

  open();
  if (recall(scene)) shown = '';
  addEventListener('hashchange', open);
  scene.addEventListener('pointerdown', () => (played = true));
  // A phone may drop a hidden tab without telling it.
  const leave = (): void => remember(scene, played || !untouched());
  document.addEventListener('visibilitychange', () => document.hidden && leave());
  addEventListener('pagehide', leave);
  scene.addEventListener('change', schedule);
  // Taps and scrubbing change the moment but no value.
  const beforeInput = (): void => {
    if (scene.get().paused && untouched()) shown = current();
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, beforeInput, { capture: true });
  for (const type of ['pointerup', 'keyup']) addEventListener(type, () => scene.get().paused && schedule());
}
