import { causeOf, make } from '../dom.ts';
import type { Engine } from '../engine/engine.ts';
import { sniff } from './sniff.ts';

const MAX_MEGABYTES = 100;
const MAX_MEGAPIXELS = { browser: 210, stb: 36 };
/** More than any screen shows of it. */
const KEPT_SIDE = 3072;
/** Shows through where a picture is transparent. */
const MATTE = '#e8e4da';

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

async function decode(blob: Blob, hold: Hold): Promise<ImageBitmap> {
  if (blob.size > MAX_MEGABYTES * 1e6) throw tooLarge();
  if (blob.size === 0) throw new Error('the file is empty (0 bytes).');
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const found = sniff(bytes);
  if (!found)
    throw new Error('it is not a picture in a known format (JPEG, PNG, WebP, AVIF, GIF, BMP, TGA, HDR or PSD).');
  const { format, decoder, cutOff, size } = found;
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
  try {
    return await createImageBitmap(
      decoder === 'stb' ? await hold((engine) => engine.decode(bytes)) : new Blob([bytes]),
    );
  } catch (error) {
    if (format === 'HEIC' || format === 'TIFF') throw unreadable;
    throw new Error(`the ${format} file is damaged (${causeOf(error).replace(/\.$/, '')}).`, { cause: error });
  }
}

/** Decodes a user's picture, upright, opaque and no larger than the device allows. It never leaves the browser. */
export async function readPicture(source: Blob | string | URL, hold: Hold): Promise<HTMLCanvasElement> {
  try {
    const bitmap = await decode(source instanceof Blob ? source : await download(source), hold);
    const limit = Math.min(KEPT_SIDE, await hold((engine) => engine.maxSide));
    const scale = Math.min(1, limit / Math.max(bitmap.width, bitmap.height));
    const [width, height] = [Math.ceil(bitmap.width * scale - 1e-6), Math.ceil(bitmap.height * scale - 1e-6)];
    const canvas = make('canvas', { width, height });
    // Kept in main memory, so that it outlives a reset of the GPU.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('there is not enough memory.');
    context.fillStyle = MATTE;
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return canvas;
  } catch (error) {
    const name = source instanceof File ? `"${source.name}"` : 'The picture';
    throw new Error(`${name} was not loaded: ${causeOf(error)}`, { cause: error });
  }
}
