// Watches where a figure is and how many pixels it covers.
import { NEED } from '../engine/pool.ts';
import type { Size } from '../types.ts';

const MAX_PIXEL_RATIO = 3;
const NEAR_MARGIN = '300px';

export function watchPlace(element: Element, signal: AbortSignal, report: (place: number) => void): void {
  const inside = new Map<number, boolean>();
  for (const [place, rootMargin] of [
    [NEED.near, NEAR_MARGIN],
    [NEED.visible, '0px'],
  ] as const) {
    const observer = new IntersectionObserver(
      (entries) => {
        inside.set(place, entries.at(-1)?.isIntersecting ?? false);
        report(Math.max(NEED.none, ...[...inside].map(([level, yes]) => (yes ? level : NEED.none))));
      },
      { rootMargin },
    );
    observer.observe(element);
    signal.addEventListener('abort', () => observer.disconnect());
  }
}

/** Reports device pixels, and nothing while the element has no area. */
export function watchSize(element: Element, signal: AbortSignal, report: (size: Size, ratio: number) => void): void {
  const observer = new ResizeObserver((entries) => {
    const { contentRect, devicePixelContentBoxSize } = entries.at(-1) as ResizeObserverEntry;
    if (contentRect.width === 0 || contentRect.height === 0) return;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    // The browser's own snapped count is exact, but Safari has none and it ignores our cap.
    const snapped = devicePixelContentBoxSize?.[0];
    const pixels = (length: number, exact = 0): number =>
      Math.abs(exact - length * ratio) < 1 ? exact : Math.round(length * ratio);
    const width = pixels(contentRect.width, snapped?.inlineSize);
    report({ width, height: pixels(contentRect.height, snapped?.blockSize) }, ratio);
  });
  // Observing anew reports the size again.
  const observe = (): void => {
    observer.disconnect();
    observer.observe(element);
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', observe, { once: true, signal });
  };
  observe();
  signal.addEventListener('abort', () => observer.disconnect());
}
