// PNG around the browser's own compressor. A canvas cannot write 16 bits, and holds the page up while it encodes.
import { inSlices } from '../engine/pace.ts';
import type { Pixels } from '../engine/readback.ts';
import type { Size } from '../types.ts';

/** RGBA with straight alpha, the top row first. */
export interface Image extends Size {
  data: Uint8Array | Uint8ClampedArray | Uint16Array;
}

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
const RGBA = 6;
const FILTER_SUB = 1;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
  return byte;
});

const bigEndian = (word: number): number[] => [word >>> 24, word >>> 16, word >>> 8, word];

function chunk(type: string, body: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(body.length + 12);
  bytes.set([...bigEndian(body.length), ...new TextEncoder().encode(type)]);
  bytes.set(body, 8);
  let crc = -1;
  for (let i = 4; i < bytes.length - 4; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]!) & 255]!;
  bytes.set(bigEndian(~crc), bytes.length - 4);
  return bytes;
}

/** Each byte less the same one of the pixel to its left. */
function filtered({ width, data }: Image, from: number, to: number): Uint8Array<ArrayBuffer> {
  const wide = data.BYTES_PER_ELEMENT === 2;
  const rows = new Uint8Array((to - from) * (4 * width * data.BYTES_PER_ELEMENT + 1));
  for (let y = from, at = 0; y < to; y++) {
    rows[at++] = FILTER_SUB;
    for (let start = 4 * width * y, i = 0; i < 4 * width; i++) {
      const value = data[start + i]!;
      const left = i < 4 ? 0 : data[start + i - 4]!;
      if (wide) rows[at++] = (value >> 8) - (left >> 8);
      rows[at++] = value - left;
    }
  }
  return rows;
}

export async function encodePng(image: Image): Promise<Blob> {
  const { width, height, data } = image;
  const header = Uint8Array.of(...bigEndian(width), ...bigEndian(height), 8 * data.BYTES_PER_ELEMENT, RGBA, 0, 0, 0);
  const parts: BlobPart[] = [SIGNATURE, chunk('IHDR', header)];
  const { readable, writable } = new CompressionStream('deflate');
  const gathered = readable.pipeTo(new WritableStream({ write: (bytes) => void parts.push(chunk('IDAT', bytes)) }));
  const writer = writable.getWriter();
  // Compressing takes about four times as long as simple code does.
  await inSlices(height, 4 * (data.byteLength / height), (from, to) => writer.write(filtered(image, from, to)));
  await Promise.all([writer.close(), gathered]);
  parts.push(chunk('IEND', new Uint8Array()));
  const blobs: Blob[] = [];
  await inSlices(parts.length, 1 << 14, (from, to) => blobs.push(new Blob(parts.slice(from, to))));
  return new Blob(blobs, { type: 'image/png' });
}

/** Divides a frame's colours by its alpha, in place. */
export async function straighten(frame: Pixels): Promise<Pixels> {
  const data = new Uint8ClampedArray(frame.data.buffer);
  await inSlices(data.length / 4, 4, (from, to) => {
    for (let i = 4 * from; i < 4 * to; i += 4) {
      const alpha = data[i + 3]!;
      if (alpha === 255 || alpha === 0) continue;
      for (let channel = i; channel < i + 3; channel++) data[channel] = (data[channel]! * 255) / alpha;
    }
  });
  return frame;
}

export async function frameToPng(frame: Pixels): Promise<Blob> {
  return encodePng(await straighten(frame));
}
