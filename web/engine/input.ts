// Carries a figure's pointer events to its engine, taking from the page only what the mode allows.
import type { Point } from '../types.ts';
import { CURSORS, PHASE } from './abi.ts';
import type { Engine } from './engine.ts';

export interface InputHost {
  /** Runs against the engine, borrowing one if need be, and schedules a frame. */
  act(action: (engine: Engine) => void): void;
  /** `playground` owns the wheel and arrow keys; a `watcher` lies behind or over the page, and takes nothing from it. */
  readonly mode: 'playground' | 'figure' | 'watcher';
  /** What stirs the scene. */
  readonly pointer: string;
  /** Whether keys steer the current effect. */
  steers(): boolean;
  /** Where a point of the viewport lies in the picture; undefined while the picture does not show. */
  locate(point: Point): Point | undefined;
}

const OUTSIDE = { x: -1, y: -1 };

const isInside = ({ x, y }: Point): boolean => x >= 0 && x <= 1 && y >= 0 && y <= 1;

/** A watcher hears the whole document, because events over it go to whatever else is there. */
export function bindPointers(picture: HTMLElement, host: InputHost, signal: AbortSignal): void {
  const watching = host.mode === 'watcher';
  const source = watching ? picture.ownerDocument : picture;
  /** Fingers that may be scrolling the page. The scene hears of one only when it lifts and so proves a tap. */
  const undecided = new Map<number, PointerEvent>();
  const down = new Set<number>();
  let wasOver = false;

  /** Undefined when the pointer is not the scene's. */
  const placeOf = (event: PointerEvent): Point | undefined => {
    const place = host.locate({ x: event.clientX, y: event.clientY });
    if (!watching || down.has(event.pointerId)) return place;
    const onOwnButton = (event.composedPath()[0] as Node).getRootNode() === picture.getRootNode();
    return place && isInside(place) && !onOwnButton ? place : undefined;
  };
  const send = (event: PointerEvent, phase: number, place = placeOf(event)): void => {
    if (!place || undecided.has(event.pointerId)) return;
    host.act(({ core }) => {
      const [touch, stirs] = [event.pointerType === 'touch', host.pointer === 'hover' && place !== OUTSIDE];
      const cursor = core._squall_pointer(
        phase,
        event.pointerId,
        place.x,
        place.y,
        touch,
        stirs,
        event.timeStamp / 1000,
      );
      picture.style.cursor = CURSORS[cursor] ?? '';
    });
  };
  const end = (event: PointerEvent, phase: number): void => {
    const press = undecided.get(event.pointerId);
    undecided.delete(event.pointerId);
    if (press && phase === PHASE.up) send(press, PHASE.down);
    else if (press) down.delete(event.pointerId);
    if (down.has(event.pointerId)) send(event, phase, placeOf(event) ?? OUTSIDE);
    down.delete(event.pointerId);
  };
  const hover = (event: PointerEvent, place: Point | undefined): void => {
    if (event.pointerType !== 'touch' && (place || wasOver)) send(event, PHASE.hover, place ?? OUTSIDE);
    wasOver = Boolean(place);
  };
  const on = (type: string, listener: (event: PointerEvent) => void): void =>
    source.addEventListener(type, listener as EventListener, { signal, capture: watching, passive: true });

  picture.style.cursor = '';
  if (host.pointer === 'none') return;
  on('pointerdown', (event) => {
    if (event.button !== 0 || !placeOf(event)) return;
    down.add(event.pointerId);
    const touched = watching ? (picture.getRootNode() as ShadowRoot).host : picture;
    if (event.pointerType === 'touch' && getComputedStyle(touched).touchAction !== 'none')
      undecided.set(event.pointerId, event);
    // Capture would keep clicks from the page's content. A synthetic event has no pointer to capture.
    if (!watching && event.isTrusted) picture.setPointerCapture(event.pointerId);
    send(event, PHASE.down);
  });
  on('pointermove', (event) => (down.has(event.pointerId) ? send(event, PHASE.move) : hover(event, placeOf(event))));
  on('pointerup', (event) => end(event, PHASE.up));
  on('pointercancel', (event) => end(event, PHASE.cancel));
  on('pointerout', (event) => {
    if (watching && event.relatedTarget) return;
    end(event, PHASE.cancel);
    hover(event, undefined);
  });
  // No finger stays in the water when the figure moves or its mode changes.
  signal.addEventListener('abort', () => {
    for (const id of down) host.act(({ core }) => core._squall_pointer(PHASE.cancel, id, -1, -1, false, false, 0));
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
