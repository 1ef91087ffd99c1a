import { make } from '../dom.ts';
import type { Param } from '../types.ts';

/** Positions of a logarithmic slider. */
const STOPS = 1000;
/** An arrow key moves one step, or where there are more than this many, a hundredth of the slider. */
const MOST_KEY_STEPS = 1000;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
/** CSS pixels that a finger moves sideways before it counts as sliding. */
const SLOP = 8;
/** The width of a browser's own thumb, in CSS pixels. */
const THUMB = 16;

/** From a value to 0..1 and back. The same curve as the overlay's sliders (core::Param::share). */
function curve({ min = 0, max = 1, knee }: Param): { share(value: number): number; value(share: number): number } {
  const origin = Math.max(min, 0);
  const warp = (x: number): number => (knee ? Math.sign(x - origin) * Math.log1p(Math.abs(x - origin) / knee) : x);
  const unwarp = (x: number): number => (knee ? origin + Math.sign(x) * knee * Math.expm1(Math.abs(x)) : x);
  const span = warp(max) - warp(min);
  return {
    share: (value) => (warp(value) - warp(min)) / span,
    value: (share) => Math.min(max, Math.max(min, unwarp(warp(min) + share * span))),
  };
}

/** Returns a function that tells whether a finger is on the slider that may only be scrolling past. */
function watchFinger(range: HTMLInputElement, tapped: (clientX: number) => void): () => boolean {
  let start: PointerEvent | undefined;
  range.addEventListener('pointerdown', (event) => (start = event.pointerType === 'touch' ? event : undefined));
  range.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (start && Math.abs(clientX - start.clientX) > Math.max(SLOP, Math.abs(clientY - start.clientY)))
      start = undefined;
  });
  range.addEventListener('pointerup', ({ clientX }) => start && tapped(clientX));
  // Unlike pointer events, these still come once the page has begun to scroll.
  for (const type of ['touchend', 'touchcancel']) range.addEventListener(type, () => (start = undefined));
  return () => start !== undefined;
}

export interface Slider {
  range: HTMLInputElement;
  show(value: number): void;
}

export function createSlider(param: Param, write: (value: number) => void): Slider {
  const { min = 0, max = 1, step = 1, logarithmic } = param;
  const scale = curve(param);
  const range = make('input', {
    type: 'range',
    part: 'slider',
    ...(logarithmic ? { max: STOPS } : { min, max, step }),
  });
  let shown = 0;
  const slide = (value: number): void => {
    range.focus({ preventScroll: true }); // A finger does not focus it, and its help shows only with the focus.
    write(value);
  };
  const mayBeScrolling = watchFinger(range, (clientX) => {
    const { left, width } = range.getBoundingClientRect();
    const share = (clientX - left - THUMB / 2) / (width - THUMB);
    const onThumb = Math.abs(share - scale.share(shown)) * width < THUMB;
    slide(onThumb ? shown : scale.value(share));
  });
  const show = (value: number): void => {
    shown = value;
    range.valueAsNumber = logarithmic ? scale.share(value) * STOPS : value;
  };

  range.addEventListener('input', () => {
    if (mayBeScrolling()) show(shown);
    else slide(logarithmic ? scale.value(range.valueAsNumber / STOPS) : range.valueAsNumber);
  });
  range.addEventListener('keydown', (event) => {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation(); // The playground steers with the arrows.
    const coarse = logarithmic || (max - min) / step > MOST_KEY_STEPS;
    const stride = coarse ? Math.abs(scale.value(scale.share(shown) + direction / 100) - shown) : 0;
    write(Math.min(max, Math.max(min, shown + direction * Math.max(step, stride))));
  });
  return { range, show };
}
