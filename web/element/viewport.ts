// Watches where a figure is and how many pixels it covers.
import { windowOf } from '../dom.ts';
import { NEED } from '../engine/pool.ts';
import type { Size } from '../types.ts';
import type { View } from './view.ts';

const MAX_PIXEL_RATIO = 3;
const NEAR_MARGIN = '300px';
/** Nothing reports a change of transform or opacity, so a figure in the viewport looks this often. */
const LOOK_MS = 200;

interface Watcher {
  /** One of NEED's none, near and visible. */
  setPlace(place: number): void;
  /** In device pixels. It is not called while the figure has no area. */
  setSize(size: Size, ratio: number): void;
}

export function watchViewport({ picture, corners }: View, watcher: Watcher, signal: AbortSignal): void {
  const view = windowOf(picture);
  const inside = { near: false, visible: false };
  let place: number = NEED.none;
  let box: ResizeObserverEntry | undefined;
  let [scale, latestScale, timer] = [1, 1, 0];

  const measureScale = (): number => Math.round(100 * corners.scale()) / 100 || scale;
  const reportSize = (): void => {
    if (!box || box.contentRect.width === 0 || box.contentRect.height === 0) return;
    const ratio = Math.min(view.devicePixelRatio, MAX_PIXEL_RATIO);
    // The browser's own snapped count is exact, but Safari has none and it ignores our cap.
    const snapped = box.devicePixelContentBoxSize?.[0];
    const pixels = (length: number, exact = 0): number =>
      Math.abs(exact - length * scale * ratio) < 1 ? exact : Math.max(1, Math.round(length * scale * ratio));
    const { width, height } = box.contentRect;
    watcher.setSize({ width: pixels(width, snapped?.inlineSize), height: pixels(height, snapped?.blockSize) }, ratio);
  };
  const look = (): void => {
    view.clearTimeout(timer);
    if (inside.visible) timer = view.setTimeout(look, LOOK_MS);
    // A scale counts once it has held still, so that a transition does not resize the canvas at every look.
    const before = latestScale;
    latestScale = measureScale();
    if (latestScale === before && latestScale !== scale) {
      scale = latestScale;
      reportSize();
    }
    const shows =
      inside.visible && picture.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) !== false;
    const now = shows ? NEED.visible : inside.near || inside.visible ? NEED.near : NEED.none;
    if (now !== place) watcher.setPlace((place = now));
  };

  // A figure that only touches the edge of what clips it intersects too, with no area.
  const options = { near: { rootMargin: NEAR_MARGIN, scrollMargin: NEAR_MARGIN }, visible: { threshold: 1e-6 } };
  const observers = (['near', 'visible'] as const).map(
    (level) =>
      new view.IntersectionObserver((entries) => {
        const entry = entries.at(-1) as IntersectionObserverEntry;
        inside[level] = level === 'near' ? entry.isIntersecting : entry.intersectionRatio > 0;
        look();
      }, options[level]),
  );
  for (const observer of observers) observer.observe(picture);

  const resizes = new view.ResizeObserver((entries) => {
    box = entries.at(-1);
    scale = measureScale();
    reportSize();
  });
  // Observing anew reports the size again.
  const observe = (): void => {
    resizes.disconnect();
    resizes.observe(picture);
    view
      .matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`)
      .addEventListener('change', observe, { once: true, signal });
  };
  observe();
  signal.addEventListener('abort', () => {
    for (const observer of [...observers, resizes]) observer.disconnect();
    view.clearTimeout(timer);
  });
}
