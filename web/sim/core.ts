// An instance of one of the modules of src/bridge. Each travels inside its script, so nothing is fetched.
import { inflateSync } from 'fflate';
import { describe } from './check.ts';

export type Address = number;

/** The functions of src/bridge/player.cpp and sea.cpp. */
export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  squall_scratch(bytes: number): Address;
  squall_warnings(): Address;
  squall_now(): number;
  squall_seek(time: number): void;
  squall_height_at(x: number, z: number): number;
  squall_sample(places: Address, count: number, heights: Address, normals: Address, velocities: Address): void;
}

/** From base64 of deflated bytes. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  return inflateSync(Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))) as Uint8Array<ArrayBuffer>;
}

export class Core<Own> {
  readonly call: Exports & Own;

  constructor(module: WebAssembly.Module) {
    const ignored = (): number => 0;
    const { exports } = new WebAssembly.Instance(module, {
      Math: Math as unknown as WebAssembly.ModuleImports,
      env: { emscripten_notify_memory_growth: ignored },
      // Only a debug build's assertions write.
      wasi_snapshot_preview1: { fd_close: ignored, fd_seek: ignored, fd_write: () => this.#abort() },
    });
    this.call = exports as unknown as Exports & Own;
    this.call._initialize();
  }

  #abort(): never {
    throw new Error('Squall: an assertion failed.');
  }

  /** A view of it lasts only until the next call, which may move the heap. */
  get heap(): ArrayBuffer {
    return this.call.memory.buffer;
  }

  text(address: Address): string {
    const bytes = new Uint8Array(this.heap, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  floats(address: Address, count?: number): Float32Array<ArrayBuffer> {
    return new Float32Array(this.heap, address, count);
  }

  words(address: Address, count: number): Uint32Array {
    return new Uint32Array(this.heap, address, count);
  }

  /** Copies numbers into the scratch space. */
  lend(numbers: ArrayLike<number>): Address {
    const address = this.call.squall_scratch(8 * numbers.length);
    new Float64Array(this.heap, address).set(numbers);
    return address;
  }

  /** Has `open` read a link, and gives the warnings. A link to another effect is refused. */
  open(link: unknown, open: (text: Address) => void): string[] {
    if (typeof link !== 'string' && !(link instanceof URL)) {
      throw new TypeError(`Squall: a link is text, such as "wind=12&seed=7", not ${describe(link)}.`);
    }
    const bytes = new TextEncoder().encode(`${String(link).replaceAll('\0', ' ')}\0`);
    const address = this.call.squall_scratch(bytes.length);
    new Uint8Array(this.heap, address).set(bytes);
    open(address);
    const warnings = this.text(this.call.squall_warnings()).split('\n').slice(0, -1);
    const [, fault] = /^"fx" was skipped: (.*)/m.exec(warnings.join('\n')) ?? [];
    if (fault) throw new RangeError(`Squall: this link is for another effect. Its fx ${fault}`);
    return warnings;
  }
}

/** The core of something that may have been disposed. */
export function alive<T>(core: T | undefined, name: string): T {
  if (core) return core;
  throw new Error(`Squall: this ${name} has been disposed.`);
}
