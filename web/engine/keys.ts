// Carries the keys that steer to a figure's engine.
import type { InputHost } from './input.ts';

const HELM_KEYS = /^Key[WASDQE]$/;
const PLAYGROUND_KEYS = /^(Arrow|Delete|Backspace)/;

/** Whether the key is meant for a control or a dialog. */
function isTaken(event: KeyboardEvent): boolean {
  return event.composedPath().some((node) => (node as Element).matches?.('input, select, textarea, dialog[open]'));
}

/** `source` is the picture, or for a page that is only this scene its window, so that steering needs no focus. */
export function bindKeys(source: EventTarget, picture: HTMLElement, host: InputHost, signal: AbortSignal): void {
  const held = new Set<string>();
  // SDL gets copies, so it cannot cancel the originals.
  const forward = (event: KeyboardEvent): void =>
    host.act(({ core, keys }) => {
      keys.dispatchEvent(new KeyboardEvent(event.type, event));
      core._squall_poll_keys();
    });
  const press = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTaken(event)) return;
    if (event.key === 'Enter' && event.composedPath()[0] === picture) host.act((engine) => engine.tap(0.5, 0.5));
    if (!HELM_KEYS.test(event.code) && !(host.mode === 'playground' && PLAYGROUND_KEYS.test(event.code))) return;
    // A deck or a theme may have shortcuts on the same keys.
    if (host.mode !== 'playground' && host.steers()) event.stopPropagation();
    held.add(event.code);
    forward(event);
  };
  const release = (event: KeyboardEvent): void => void (held.delete(event.code) && forward(event));
  const releaseAll = (): void => {
    if (held.size > 0) host.act(({ core }) => core._squall_release_keys());
    held.clear();
  };
  source.addEventListener('keydown', press as EventListener, { signal });
  source.addEventListener('keyup', release as EventListener, { signal });
  source.addEventListener('blur', releaseAll, { signal });
}

/** Keeps the keys that work a figure's own controls from the page, which sees only the element and may turn with them. */
export function keepControlKeys(root: ShadowRoot, signal: AbortSignal): void {
  const keep = ({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => {
    const control = target as Element;
    if (ctrlKey || metaKey || altKey || /^(Tab|Escape|F\d+)$/.test(key)) return false;
    if (control.matches('[type=range]')) return /^(Arrow|Page|Home|End)/.test(key);
    return (
      control.matches('[type=text], select') || (control.matches('input, button, a') && [' ', 'Enter'].includes(key))
    );
  };
  for (const type of ['keydown', 'keypress', 'keyup']) {
    root.addEventListener(type, (event) => keep(event as KeyboardEvent) && event.stopPropagation(), { signal });
  }
}
