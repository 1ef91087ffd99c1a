// Waits for the GPU and reads its pixels without ever blocking the page.
import type { Size } from '../types.ts';
import { inSlices, nextTask } from './pace.ts';

/** RGBA, the top row first. A frame's colours are premultiplied. */
export interface Pixels extends Size {
  data: Uint8Array<ArrayBuffer>;
}

/** Resolves once the GPU has done all that it was given, or to false if the context is lost first. */
export async function finished(gl: WebGL2RenderingContext): Promise<boolean> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return false;
  gl.flush();
  let status: unknown = gl.UNSIGNALED;
  for (let polls = 0; status === gl.UNSIGNALED; polls++) {
    await (document.hidden && polls < 1000 ? nextTask() : new Promise((resume) => setTimeout(resume, 2)));
    status = gl.getSyncParameter(fence, gl.SYNC_STATUS);
  }
  if (status === gl.SIGNALED) gl.deleteSync(fence);
  return status === gl.SIGNALED;
}

/** Reads the bound framebuffer as it is now. Undefined if the context is lost. */
export async function readPixels(gl: WebGL2RenderingContext, { width, height }: Size): Promise<Pixels | undefined> {
  const row = 4 * width;
  const buffer = gl.createBuffer();
  const withBuffer = (action: () => void): void => {
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    action();
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  };
  withBuffer(() => {
    gl.bufferData(gl.PIXEL_PACK_BUFFER, row * height, gl.STREAM_READ);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
  });
  if (!(await finished(gl))) return undefined;
  const data = new Uint8Array(row * height);
  let rows: Uint8Array | undefined;
  await inSlices(height, row, (from, to) => {
    const slice = (rows ??= new Uint8Array((to - from) * row)).subarray(0, (to - from) * row);
    withBuffer(() => gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, from * row, slice));
    for (let y = from; y < to; y++)
      data.set(slice.subarray((y - from) * row, (y - from + 1) * row), (height - 1 - y) * row);
  });
  gl.deleteBuffer(buffer);
  return gl.isContextLost() ? undefined : { width, height, data };
}
