import { causeOf, make } from '../dom.ts';
import type { Slot } from '../engine/abi.ts';
import type { Engine } from '../engine/engine.ts';
import { pool } from '../engine/pool.ts';
import type { PictureSource } from '../types.ts';
import { type Drawable, readElement, readSvg } from './elements.ts';
import { NOT_SHARED, Picture, scaledTo } from './picture.ts';
import { sniff } from './sniff.ts';

const MAX_MEGABYTES = 100;
const MAX_MEGAPIXELS = { browser: 210, stb: 36 };
/** More than any screen shows of it. */
const KEPT_SIDE = 3072;
/** Stands in where a noise texture is transparent. */
const NOISE_MATTE = '#e8e4da';

type Hold = <T>(use: (engine: Engine) => T) => Promise<T>;

function tooLarge(): Error {
  return new Error(`it is larger than the limit of ${MAX_MEGABYTES} MB.`);
}

async function download(address: string | URL): Promise<Blob> {
  const url = new URL(address, document.baseURI);
  const response = await fetch(url).catch(() => {
    throw new Error(
      url.origin === location.origin || !url.host
        ? 'it did not download.'
        : `${url.host} cannot be reached, or does not allow other sites to read it (CORS).`,
    );
  });
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  if (Number(response.headers.get('content-length')) <= MAX_MEGABYTES * 1e6) return response.blob();
  await response.body?.cancel();
  throw tooLarge();
}

async function decode(blob: Blob): Promise<Drawable> {
  if (blob.size > MAX_MEGABYTES * 1e6) throw tooLarge();
  if (blob.size === 0) throw new Error('the file is empty (0 bytes).');
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const found = sniff(bytes);
  if (!found)
    throw new Error('it is not a picture in a known format (JPEG, PNG, WebP, AVIF, GIF, SVG, BMP, TGA, HDR or PSD).');
  const { format, decoder, cutOff, size } = found;
  if (format === 'SVG') return readSvg(bytes);
  const unreadable = new Error(
    `${decoder ? 'this browser' : 'Squall'} cannot read ${format} files. Save it as an ordinary JPEG or PNG first.`,
  );
  if (!decoder) throw unreadable;
  if (cutOff) throw new Error(`the ${format} file is cut off before its end.`);
  if (size && size.width * size.height > MAX_MEGAPIXELS[decoder] * 1e6) {
    throw new Error(
      `${size.width} × ${size.height} is over the limit of ${MAX_MEGAPIXELS[decoder]} megapixels for ${format}.`,
    );
  }
  // On an engine of its own, because a heap never shrinks.
  const stb = decoder === 'stb' ? await pool.createPrivate(true) : undefined;
  try {
    const source = await createImageBitmap(stb?.decode(bytes) ?? new Blob([bytes]));
    return { source, natural: { width: source.width, height: source.height } };
  } catch (error) {
    if (format === 'HEIC' || format === 'TIFF') throw unreadable;
    throw new Error(`the ${format} file is damaged (${causeOf(error).replace(/\.$/, '')}).`, { cause: error });
  } finally {
    stb?.destroy();
  }
}

function read(source: PictureSource): Promise<Drawable> {
  // These tests hold for the objects of any window.
  const kind = Object.prototype.toString.call(source);
  if (/HTML(Image|Video|Canvas)Element/.test(kind)) return readElement(source as HTMLImageElement);
  if (/Blob|File\]/.test(kind)) return decode(source as Blob);
  if (/String|URL\]/.test(kind)) return download(source as string).then(decode);
  throw new Error('it is not a Blob, a URL, an <img>, a <video> or a <canvas>.');
}

/** Decodes a user's picture, upright and no larger than the device allows. It never leaves the browser. */
export async function readPicture(from: PictureSource, slot: Slot, hold: Hold): Promise<Picture> {
  try {
    const { source, natural, vector, live } = await read(from);
    const limit = Math.min(KEPT_SIDE, await hold((engine) => engine.maxSide));
    const { width, height } = scaledTo(
      natural,
      vector ? limit : Math.min(limit, Math.max(natural.width, natural.height)),
    );
    const canvas = make('canvas', { width, height });
    // Kept in main memory, so that it outlives a reset of the GPU.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('there is not enough memory.');
    context.fillStyle = NOISE_MATTE;
    if (slot === 'noise') context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(source, 0, 0, width, height);
    if (source instanceof ImageBitmap) source.close();
    context.getImageData(0, 0, 1, 1); // Throws unless the page may read it.
    return new Picture(canvas, natural, limit, live);
  } catch (error) {
    const name = from instanceof File ? `"${from.name}"` : 'The picture';
    const cause = (error as Error).name === 'SecurityError' ? NOT_SHARED : causeOf(error);
    throw new Error(`${name} was not loaded: ${cause}`, { cause: error });
  }
}
