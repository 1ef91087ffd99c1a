// Pictures that the browser draws for us: SVG, and the page's own images, videos and canvases.
import { make } from '../dom.ts';
import type { Size } from '../types.ts';
import { type Live, isVideo, sizeOf } from './picture.ts';

const VIDEO_WAIT_MS = 30_000;
/** CSS's size for a picture that has none. */
const DEFAULT_SIZE = { width: 300, height: 150 };

export interface Drawable {
  source: CanvasImageSource;
  /** In CSS pixels. */
  natural: Size;
  /** It can be drawn sharply at any size. */
  vector?: boolean;
  live?: Live;
}

/** An image runs no script and fetches nothing, whatever the file holds. */
export async function readSvg(bytes: Uint8Array): Promise<Drawable> {
  const parsed = new DOMParser().parseFromString(new TextDecoder().decode(bytes), 'image/svg+xml');
  const svg = parsed.documentElement;
  if (parsed.querySelector('parsererror')) throw new Error('the SVG file is damaged or cut off: it is not valid XML.');
  if (!(svg instanceof SVGSVGElement)) throw new Error('it is not an SVG file, or lacks the xmlns attribute.');
  // Browsers disagree on the size of one that gives only a viewBox.
  const box = svg.viewBox.baseVal?.width ? svg.viewBox.baseVal : DEFAULT_SIZE;
  const [wide, high] = [svg.width.baseVal, svg.height.baseVal].map((side) =>
    /%|e[mx]/.test(side.valueAsString) ? 0 : side.value,
  );
  const width = wide || (high ? (high * box.width) / box.height : box.width);
  const natural = { width, height: high || (width * box.height) / box.width };
  for (const [side, pixels] of Object.entries(natural)) svg.setAttribute(side, String(pixels));
  const text = new XMLSerializer().serializeToString(svg);
  const source = make('img', { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await source.decode().catch(() => {
    throw new Error("the SVG cannot be drawn. A Content Security Policy must allow 'img-src data:'.");
  });
  return { source, natural, vector: true };
}

async function readImage(image: HTMLImageElement): Promise<Drawable> {
  if (!image.currentSrc && !image.src && !image.srcset) throw new Error('the <img> has no src.');
  image.loading = 'eager'; // A lazy one that is hidden would never load.
  await image.decode().catch(() => {
    throw new Error(`the <img> did not load${image.crossOrigin === null ? '' : ', or its site does not allow CORS'}.`);
  });
  const natural = image.naturalWidth ? { width: image.naturalWidth, height: image.naturalHeight } : DEFAULT_SIZE;
  // One from a srcset has more pixels than its natural size says.
  const vector =
    /\.svg($|[?#])|^data:image\/svg/.test(image.currentSrc) || image.currentSrc !== image.src || image.srcset !== '';
  return { source: image, natural, vector };
}

function firstFrame(video: HTMLVideoElement): Promise<void> {
  const over = new AbortController();
  const { signal } = over;
  return new Promise<void>((resolve, reject) => {
    const check = (): void => {
      const hasSource = video.src || video.srcObject || video.querySelector('source');
      const cors = video.crossOrigin === null ? '' : ', or its site does not allow CORS';
      if (video.readyState >= video.HAVE_CURRENT_DATA) resolve();
      else if (!hasSource) reject(new Error('the <video> has no source.'));
      else if (video.error || video.networkState === video.NETWORK_NO_SOURCE) {
        reject(new Error(`the <video> did not load, or this browser cannot play its format${cors}.`));
      }
    };
    // The error of a <source> does not bubble. A new source takes a task to be noticed.
    for (const type of ['loadeddata', 'seeked', 'error'])
      video.addEventListener(type, () => setTimeout(check), { signal, capture: true });
    setTimeout(check);
    const timer = setTimeout(
      () => reject(new Error('the <video> has no frame yet. Play or preload it first.')),
      VIDEO_WAIT_MS,
    );
    signal.addEventListener('abort', () => clearTimeout(timer));
  }).finally(() => over.abort());
}

export async function readElement(element: HTMLImageElement | Live): Promise<Drawable> {
  if ('naturalWidth' in element) return readImage(element);
  if (isVideo(element)) await firstFrame(element);
  const natural = sizeOf(element);
  if (natural.width * natural.height === 0)
    throw new Error(`the <${element.localName}> has no picture: its size is zero.`);
  return { source: element, natural, live: element };
}
