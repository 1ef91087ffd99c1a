import type { SquallScene } from '../element/element.ts';

/** Safari throws past 100 changes of the address in 30 s. */
const INTERVAL_MS = 400;

/** Opens the address, applies edits to it, and keeps it in step with the values without adding to the history. */
export function followAddress(scene: SquallScene): void {
  let timer = 0;
  let shown: string | undefined;
  // A paused scene is one moment, so a reload should bring that moment back.
  const current = (): string => scene.link({ moment: scene.get().paused });

  const open = (): void => {
    clearTimeout(timer);
    timer = 0;
    scene.setAttribute('params', location.search + location.hash);
    // The link stays as it was opened until something is changed.
    shown = scene.get().fx ? current() : undefined;
  };
  const write = (): void => {
    timer = 0;
    const link = current();
    if (link === shown) return;
    try {
      history.replaceState(history.state, '', location.pathname + new URL(link).hash);
      shown = link;
    } catch {
      schedule(); // Other frames count towards Safari's limit too.
    }
  };
  const schedule = (): void => {
    shown ??= current();
    timer ||= setTimeout(write, INTERVAL_MS);
  };

  open();
  addEventListener('hashchange', open);
  scene.addEventListener('change', schedule);
  // Taps and scrubbing change the moment but no value.
  for (const type of ['pointerup', 'keyup']) addEventListener(type, () => scene.get().paused && schedule());
}
