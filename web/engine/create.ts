import { make } from '../dom.ts';
import type { Engine } from './engine.ts';
import { type CoreName, instantiate, script } from './module.ts';

export const KEEPS_LOSING = 'The browser keeps taking the WebGL context away. Too many may be open.';

/** Starts every download that an engine needs at once. */
export async function createEngine(name: CoreName, attempts = 3): Promise<Engine> {
  const canvas = make('canvas', { width: 1, height: 1 });
  const keys = new EventTarget();
  const loading = Promise.all([instantiate(name, canvas, keys), script(import('./engine.ts'))]);
  loading.catch(() => {});
  // The core then adopts this context, with these attributes.
  const depth = name === 'figure' || name === 'playground'; // Only the sea needs it.
  const gl = canvas.getContext('webgl2', { alpha: true, antialias: false, depth });
  if (!gl) throw new Error('Squall needs WebGL2, which this browser lacks or has switched off.');
  try {
    const [instance, { Engine }] = await loading;
    if (!gl.isContextLost()) return new Engine(canvas, gl, keys, instance);
    if (attempts > 1) return await createEngine(name, attempts - 1);
    throw new Error(KEEPS_LOSING);
  } catch (error) {
    gl.getExtension('WEBGL_lose_context')?.loseContext();
    throw error;
  }
}
