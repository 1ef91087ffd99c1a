// PNG around a quick compressor. A canvas cannot write 16 bits, and holds the page up while it encodes.
import { Zlib } from 'fflate';
import { inSlices } from '../engine/pace.ts';
import type { Pixels } from '../engine/readback.ts';
import type { Size } from '../types.ts';

/** RGBA with straight alpha, the top row first. */
export interface Image extends Size {
  data: Uint8Array | Uint8ClampedArray | Uint16Array;
}

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
/** By the number of channels. */
const COLOUR_TYPES = { 3: 2, 4: 6 };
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

export async function isOpaque({ data }: Image): Promise<boolean> {
  const full = 256 ** data.BYTES_PER_ELEMENT - 1;
  let least = full;
  await inSlices(data.length / 4, 1, (from, to) => {
    for (let i = from; i < to; i++) least &= data[4 * i + 3]!;
  });
  return least === full;
}

/** Each byte less the same one of the pixel to its left. */
function filtered({ width, data }: Image, channels: number, from: number, to: number): Uint8Array {
  const wide = data.BYTES_PER_ELEMENT === 2;
  const rows = new Uint8Array((to - from) * (channels * width * data.BYTES_PER_ELEMENT + 1));
  for (let y = from, at = 0; y < to; y++) {
    rows[at++] = FILTER_SUB;
    for (let x = 0, start = 4 * width * y; x < width; x++, start += 4) {
      for (let i = start; i < start + channels; i++) {
        const left = x === 0 ? 0 : data[i - 4]!;
        if (wide) rows[at++] = (data[i]! >> 8) - (left >> 8);
        rows[at++] = data[i]! - left;
      }
    }
  }
  return rows;
}

export async function encodePng(image: Image): Promise<Blob> {
  const { width, height, data } = image;
  const channels = (await isOpaque(image)) ? 3 : 4;
  const form = [8 * data.BYTES_PER_ELEMENT, COLOUR_TYPES[channels], 0, 0, 0];
  const parts: BlobPart[] = [
    SIGNATURE,
    chunk('IHDR', Uint8Array.of(...bigEndian(width), ...bigEndian(height), ...form)),
  ];
  const zlib = new Zlib({ level: 1 }, (bytes) => parts.push(chunk('IDAT', bytes)));
  // Compressing takes about four times as long as simple code does.
  await inSlices(height, 4 * (data.byteLength / height), (from, to) =>
    zlib.push(filtered(image, channels, from, to), to === height),
  );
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
