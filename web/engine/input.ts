// Carries a figure's pointer events to its engine, taking from the page only what the mode allows.
import { CURSORS, PHASE } from './abi.ts';
import type { Engine } from './engine.ts';

export interface InputHost {
  /** Runs against the engine, borrowing one if need be, and schedules a frame. */
  act(action: (engine: Engine) => void): void;
  /** `playground` owns the wheel and arrow keys; `backdrop` only watches. */
  mode(): 'playground' | 'figure' | 'backdrop';
}

/** `source` is the element, which also hears its children's events; `picture` is the part that shows the scene. */
export function bindPointers(source: HTMLElement, picture: HTMLElement, host: InputHost): void {
  /** Fingers that may be scrolling the page. The scene hears of one only when it lifts and so proves a tap. */
  const undecided = new Map<number, PointerEvent>();
  const down = new Set<number>();
  const send = (event: PointerEvent, phase: number): void => {
    if (undecided.has(event.pointerId)) return;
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
    const press = undecided.get(event.pointerId);
    undecided.delete(event.pointerId);
    if (press && phase === PHASE.up) send(press, PHASE.down);
    else if (press) down.delete(event.pointerId);
    if (down.has(event.pointerId)) send(event, phase);
    down.delete(event.pointerId);
  };

  source.addEventListener('pointerdown', (event) => {
    const backdrop = host.mode() === 'backdrop';
    if (event.button !== 0 || (!backdrop && event.composedPath()[0] !== picture)) return;
    down.add(event.pointerId);
    const mayScroll =
      event.pointerType === 'touch' && getComputedStyle(backdrop ? source : picture).touchAction !== 'none';
    if (mayScroll) undecided.set(event.pointerId, event);
    // Capture would keep clicks from a backdrop's content. A synthetic event has no pointer to capture.
    if (!backdrop && event.isTrusted) picture.setPointerCapture(event.pointerId);
    send(event, PHASE.down);
  });
  source.addEventListener('pointermove', (event) => send(event, down.has(event.pointerId) ? PHASE.move : PHASE.hover));
  source.addEventListener('pointerup', (event) => end(event, PHASE.up));
  source.addEventListener('pointercancel', (event) => end(event, PHASE.cancel));
  source.addEventListener('pointerleave', (event) => {
    end(event, PHASE.cancel);
    if (event.pointerType !== 'touch') send(event, PHASE.hover);
  });
}

/** Apart from the rest because a listener that may cancel the wheel slows the page's scrolling by being there. */
export function bindWheel(picture: HTMLElement, host: InputHost, signal: AbortSignal): void {
  const zoom = (event: WheelEvent): void => {
    if (event.ctrlKey) return;
    event.preventDefault();
    host.act(({ core }) =>
      core._squall_wheel(-event.deltaY / (event.deltaMode === 0 ? 100 : 3), event.timeStamp / 1000),
    );
  };
  picture.addEventListener('wheel', zoom, { passive: false, signal });
}
