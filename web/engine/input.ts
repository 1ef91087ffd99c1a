// Carries a figure's pointer and key events to its engine, taking from the page only what the mode allows.
import { CURSORS, PHASE } from './abi.ts';
import type { Engine } from './engine.ts';

export interface InputHost {
  /** Runs against the engine, borrowing one if need be, and schedules a frame. */
  act(action: (engine: Engine) => void): void;
  /** `playground` owns the wheel and arrow keys; `backdrop` only watches. */
  mode(): 'playground' | 'figure' | 'backdrop';
}

const HELM_KEYS = /^Key[WASDQE]$/;
const PLAYGROUND_KEYS = /^(Arrow|Delete|Backspace)/;

function bindPointers(source: HTMLElement, picture: HTMLElement, host: InputHost): void {
  const down = new Set<number>();
  const send = (event: PointerEvent, phase: number): void => {
    if (host.mode() !== 'backdrop' && !down.has(event.pointerId) && event.composedPath()[0] !== picture) {
      if (event.type !== 'pointerleave') return;
    }
    const box = picture.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) return;
    const gone = event.type === 'pointerleave';
    const x = gone ? -1 : (event.clientX - box.left) / box.width;
    const y = gone ? -1 : (event.clientY - box.top) / box.height;
    host.act(({ core }) => {
      const touch = event.pointerType === 'touch';
      const cursor = core._squall_pointer(phase, event.pointerId, x, y, touch, event.timeStamp / 1000);
      picture.style.cursor = CURSORS[cursor] ?? '';
    });
  };
  const end = (event: PointerEvent, phase: number): void => {
    if (down.has(event.pointerId)) send(event, phase);
    down.delete(event.pointerId);
  };

  source.addEventListener('pointerdown', (event) => {
    const backdrop = host.mode() === 'backdrop';
    if (event.button !== 0 || (!backdrop && event.composedPath()[0] !== picture)) return;
    down.add(event.pointerId);
    // Capture would keep clicks from a backdrop's content. A synthetic event has no pointer to capture.
    if (!backdrop && event.isTrusted) picture.setPointerCapture(event.pointerId);
    send(event, PHASE.down);
  });
  source.addEventListener('pointermove', (event) => send(event, down.has(event.pointerId) ? PHASE.move : PHASE.hover));
  source.addEventListener('pointerup', (event) => end(event, PHASE.up));
  source.addEventListener('pointercancel', (event) => end(event, PHASE.cancel));
  source.addEventListener('pointerleave', (event) => {
    end(event, PHASE.cancel);
    send(event, PHASE.hover);
  });
}

function bindKeys(picture: HTMLElement, host: InputHost): void {
  // SDL gets copies, so it cannot cancel the originals.
  const forward = (event: KeyboardEvent): void =>
    host.act(({ core, keys }) => {
      const chord = event.ctrlKey || event.metaKey || event.altKey;
      const typing = core._squall_typing() && event.key !== 'Tab' && !/^F\d/.test(event.key);
      const playground = host.mode() === 'playground';
      const steering = !chord && (HELM_KEYS.test(event.code) || (playground && PLAYGROUND_KEYS.test(event.code)));
      if (event.type === 'keydown' && event.key === 'Enter' && !typing && !event.repeat) core._squall_tap(0.5, 0.5);
      if (!typing && !steering && event.type !== 'keyup') return;
      keys.dispatchEvent(new KeyboardEvent(event.type, event));
      core._squall_poll_keys();
      // The page's shortcuts must not fire on what is typed into the overlay.
      if (typing) event.stopPropagation();
      if (typing && (event.type === 'keypress' || (chord && /^[azy]$/.test(event.key)))) event.preventDefault();
    });
  for (const type of ['keydown', 'keypress', 'keyup'] as const) picture.addEventListener(type, forward);
  picture.addEventListener('blur', () => host.act(({ core }) => core._squall_release_keys()));
}

/** `source` is the element, which also hears its children's events; `picture` is the part that shows the scene. */
export function bindInput(source: HTMLElement, picture: HTMLElement, host: InputHost): void {
  bindPointers(source, picture, host);
  bindKeys(picture, host);
}

/** Apart from the rest because a listener that may cancel the wheel slows the page's scrolling by being there. */
export function bindWheel(picture: HTMLElement, host: InputHost, signal: AbortSignal): void {
  const zoom = (event: WheelEvent): void => {
    if (event.ctrlKey) return;
    event.preventDefault();
    host.act(({ core }) => core._squall_wheel(-event.deltaY / (event.deltaMode === 0 ? 100 : 3)));
  };
  picture.addEventListener('wheel', zoom, { passive: false, signal });
}
