// Reads what a copy of the scene gave its shaders: uniform blocks and maps.
import { LOST, warmUp } from '../element/twin.ts';
import type { Engine } from '../engine/engine.ts';
import { nextTask } from '../engine/pace.ts';
import { type Pixels, readPixels } from '../engine/readback.ts';
import type { Settings, Size } from '../types.ts';
import type { Variable } from './translate/parse.ts';

/** As a picture: v is 1 along its top row. */
export interface TextureMap extends Pixels {
  repeats: boolean;
  mipmaps: boolean;
}

export const FRAME_SIZE: Size = { width: 1280, height: 720 };

export function flipped<T extends Pixels>(pixels: T): T {
  const row = 4 * pixels.width;
  const data = new Uint8Array(pixels.data.length);
  for (let at = 0; at < data.length; at += row) data.set(pixels.data.subarray(at, at + row), data.length - row - at);
  return { ...pixels, data };
}

/** Each texel is the mean of those that it covers. */
export function shrunk({ width, height, data }: Pixels, size: Size): Pixels {
  const made = new Uint8Array(4 * size.width * size.height);
  const span = (i: number, from: number, to: number): [number, number] => [
    Math.floor((i * from) / to),
    Math.ceil(((i + 1) * from) / to),
  ];
  for (let i = 0; i < made.length; i++) {
    const [left, right] = span((i >> 2) % size.width, width, size.width);
    const [top, bottom] = span(Math.floor((i >> 2) / size.width), height, size.height);
    let sum = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += data[4 * (y * width + x) + (i & 3)]!;
    made[i] = sum / ((right - left) * (bottom - top)) + 0.5;
  }
  return { ...size, data: made };
}

export class Capture {
  readonly twin: Engine;

  constructor(twin: Engine) {
    this.twin = twin;
  }

  /** Draws a frame with those settings, whose inputs can then be read. */
  async draw(settings: Settings, size: Size = FRAME_SIZE): Promise<void> {
    await nextTask();
    this.twin.set(settings);
    await warmUp(this.twin);
    this.twin.resize(size, 1, 'offscreen');
    if (!(await this.twin.read(size))) throw new Error(LOST);
  }

  /** The numbers of each field, by std140's layout. All are zero for a block that the frame did not set. */
  block(name: string, fields: Pick<Variable, 'type' | 'length'>[]): number[][] {
    const { gl } = this.twin;
    let end = 0;
    const spans = fields.map(({ type, length }) => {
      const size = Number(/\d/.exec(type)?.[0] ?? 1);
      const words = type.startsWith('mat') ? size * size : size * Number(length ?? 1);
      const alignment = Math.min(2 ** Math.ceil(Math.log2(size)), 4);
      const start = Math.ceil(end / alignment) * alignment;
      return { start, end: (end = start + words), whole: type.startsWith('i') };
    });
    const floats = new Float32Array(end);
    if (this.twin.withText(name, this.twin.core._squall_bind_block)) gl.getBufferSubData(gl.UNIFORM_BUFFER, 0, floats);
    return spans.map((span) => [
      ...(span.whole ? new Int32Array(floats.buffer) : floats).subarray(span.start, span.end),
    ]);
  }

  /** For a map of eight bits a channel. */
  async map(sampler: string): Promise<TextureMap> {
    const { core, gl } = this.twin;
    if (!this.twin.withText(sampler, core._squall_bind_map)) throw new Error(`The scene has no map for ${sampler}.`);
    const repeats = gl.getTexParameter(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S) === gl.REPEAT;
    const mipmaps = gl.getTexParameter(gl.TEXTURE_2D, gl.TEXTURE_IMMUTABLE_LEVELS) > 1;
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferTexture2D(
      gl.FRAMEBUFFER,
      gl.COLOR_ATTACHMENT0,
      gl.TEXTURE_2D,
      gl.getParameter(gl.TEXTURE_BINDING_2D),
      0,
    );
    const pixels = await readPixels(gl, core.reply as Size);
    if (!pixels) throw new Error(LOST);
    return { ...pixels, repeats, mipmaps };
  }
}
