import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { inSlices } from '../engine/pace.ts';

/** A zip without the 64-bit extension ends at 4 GiB. */
const MAX_BYTES = 4e9;
/** Each new blob is a call to another process, so small pieces are gathered first. */
const BLOB_BYTES = 1 << 20;

/** A zip that is written as it goes, into blobs, which the browser may keep on disk. */
export class Archive {
  readonly #parts: Blob[] = [];
  readonly #loose: Uint8Array<ArrayBuffer>[] = [];
  #bytes = 0;
  #stored = 0;
  readonly #zip = new Zip((error, bytes, last) => {
    if (error) throw error;
    this.#loose.push(bytes as Uint8Array<ArrayBuffer>);
    this.#bytes += bytes.length;
    if (!last && this.#bytes - this.#stored < BLOB_BYTES) return;
    this.#parts.push(new Blob(this.#loose.splice(0)));
    this.#stored = this.#bytes;
  });

  /** A blob is taken to be compressed already. */
  async add(path: string, content: Blob | Uint8Array | string): Promise<void> {
    const packed = content instanceof Blob;
    const raw = packed ? new Uint8Array(await content.arrayBuffer()) : content;
    const bytes = typeof raw === 'string' ? new TextEncoder().encode(raw) : raw;
    if (this.#bytes + bytes.length > MAX_BYTES) throw new RangeError('The zip would pass its limit of 4 GB.');
    const file = packed ? new ZipPassThrough(path) : new ZipDeflate(path, { level: 1 });
    this.#zip.add(file);
    await inSlices(bytes.length, packed ? 0.25 : 8, (from, to) => file.push(bytes.subarray(from, to)));
    file.push(new Uint8Array(), true);
  }

  finish(): Blob {
    this.#zip.end();
    return new Blob(this.#parts, { type: 'application/zip' });
  }
}
