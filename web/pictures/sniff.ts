// Tells a file's format from its bytes, and finds the faults that decoders pass over in silence.
import type { Size } from '../types.ts';

export interface Sniffed {
  format: string;
  /** Who can read it; nobody for a format that we only name. */
  decoder?: 'browser' | 'stb';
  cutOff?: boolean;
  size?: Size;
}

function jpeg(bytes: Uint8Array, data: DataView): Sniffed {
  const found: Sniffed = { format: 'JPEG', decoder: 'browser', cutOff: true };
  // Segments are skipped whole, because a thumbnail inside one has an end marker of its own.
  for (let at = bytes.indexOf(0xff, 2); at >= 0 && at + 1 < bytes.length; at = bytes.indexOf(0xff, at)) {
    const marker = data.getUint8(at + 1);
    if (marker === 0xd9) return { ...found, cutOff: false };
    if (marker === 0xff || marker < 0xc0 || (marker >= 0xd0 && marker <= 0xd8)) {
      at += 1;
      continue;
    }
    if (at + 9 > bytes.length) break;
    if (marker <= 0xc2) {
      if (data.getUint8(at + 4) !== 8) return { format: `${data.getUint8(at + 4)}-bit JPEG` };
      found.size = { height: data.getUint16(at + 5), width: data.getUint16(at + 7) };
    }
    at += 2 + data.getUint16(at + 2);
  }
  return found;
}

function png(bytes: Uint8Array, data: DataView): Sniffed {
  const IEND = 0x49454e44;
  let at = 8;
  while (at + 8 <= bytes.length && data.getUint32(at + 4) !== IEND) at += 12 + data.getUint32(at);
  if (at + 8 > bytes.length) return { format: 'PNG', decoder: 'browser', cutOff: true };
  return { format: 'PNG', decoder: 'browser', size: { width: data.getUint32(16), height: data.getUint32(20) } };
}

function avif(bytes: Uint8Array, data: DataView): Sniffed {
  let at = 0;
  while (at + 4 <= bytes.length && data.getUint32(at) >= 8) at += data.getUint32(at);
  return { format: 'AVIF', decoder: 'browser', cutOff: at > bytes.length };
}

/** Only the first frame is shown, so the file is whole enough once that has ended. */
function gifIsCutOff(bytes: Uint8Array): boolean {
  const [EXTENSION, IMAGE] = [0x21, 0x2c];
  const palette = (flags = 0): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  for (let at = 13 + palette(bytes[10]); at < bytes.length; at++) {
    const block = bytes[at];
    if (block !== EXTENSION && block !== IMAGE) continue;
    at += block === IMAGE ? 11 + palette(bytes[at + 9]) : 2;
    // Data comes in pieces that each start with their length, and ends with an empty one.
    while (bytes[at]) at += 1 + (bytes[at] ?? 0);
    if (block === IMAGE) return at >= bytes.length;
  }
  return true;
}

const PSD_MODES: Record<number, string> = {
  0: 'bitmap',
  1: 'greyscale',
  2: 'indexed-colour',
  4: 'CMYK',
  7: 'multichannel',
  8: 'duotone',
  9: 'Lab',
};

/** stb_image reads RGB only, and takes compressed 16-bit data for 8-bit. */
function psd(data: DataView): Sniffed {
  const RGB = 3;
  const found: Sniffed = { format: 'PSD', decoder: 'stb' };
  if (data.byteLength < 26) return { ...found, cutOff: true };
  const [depth, mode] = [data.getUint16(22), data.getUint16(24)];
  if (data.getUint16(4) === 2) return { format: 'PSB (large Photoshop)' };
  if (mode !== RGB) return { format: `${PSD_MODES[mode] ?? 'non-RGB'} PSD` };
  if (depth > 16) return { format: `${depth}-bit PSD` };
  // The colour table, the resources and the layers each start with their length. The compression follows them.
  let at = 26;
  for (let section = 0; section < 3 && at + 4 <= data.byteLength; section++) at += 4 + data.getUint32(at);
  if (at + 2 > data.byteLength) return { ...found, cutOff: true };
  const compression = data.getUint16(at);
  if (compression > 1) return { format: 'ZIP-compressed PSD' };
  if (compression === 1 && depth === 16) return { format: 'RLE-compressed 16-bit PSD' };
  return { ...found, size: { width: data.getUint32(18), height: data.getUint32(14) } };
}

/** TGA has no signature, so its header must make sense. */
function isTga(data: DataView): boolean {
  const [palette, type, depth] = [data.getUint8(1), data.getUint8(2), data.getUint8(16)];
  return palette <= 1 && [1, 2, 3, 9, 10, 11].includes(type) && [8, 15, 16, 24, 32].includes(depth);
}

export function sniff(bytes: Uint8Array): Sniffed | undefined {
  if (bytes.length < 18) return undefined;
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const head = String.fromCodePoint(...bytes.subarray(0, 512));
  const browser = (format: string, cutOff = false): Sniffed => ({ format, decoder: 'browser', cutOff });
  const stb = (format: string, width: number, height: number): Sniffed => ({
    format,
    decoder: 'stb',
    size: { width, height },
  });

  if (head.startsWith('\xff\xd8\xff')) return jpeg(bytes, data);
  if (head.startsWith('\x89PNG')) return png(bytes, data);
  if (/^RIFF.{4}WEBP/s.test(head)) return browser('WebP', data.getUint32(4, true) + 8 > bytes.length);
  if (head.startsWith('GIF8')) return browser('GIF', gifIsCutOff(bytes));
  // Text can start with "BM" too, but only a BMP has a small header size next.
  if (head.startsWith('BM') && data.getUint32(14, true) < 256)
    return browser('BMP', data.getUint32(2, true) > bytes.length);
  if (/^.{4}ftyp.{0,40}avi[fs]/s.test(head)) return avif(bytes, data);
  if (/^.{4}ftyp(hei|hev|mif1|msf1)/s.test(head)) return browser('HEIC');
  if (/^(II\*|MM.\*)/s.test(head)) return browser('TIFF');
  // A licence or a long doctype can come first.
  if (/^(\xef\xbb\xbf)?\s*<(svg|\?xml|!--|!doctype svg)/i.test(head)) return browser('SVG');
  if (head.startsWith('8BPS')) return psd(data);
  if (/^#\?(RADIANCE|RGBE)/.test(head)) {
    const [, height, width] = /-Y (\d+) \+X (\d+)/.exec(head) ?? [0, 0, 0];
    return stb('HDR', Number(width), Number(height));
  }
  return isTga(data) ? stb('TGA', data.getUint16(12, true), data.getUint16(14, true)) : undefined;
}
