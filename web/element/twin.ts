// A copy of a scene on an engine of its own. Exports work on one, so the scene itself never changes.
import type { Engine } from '../engine/engine.ts';
import { nextTask } from '../engine/pace.ts';
import { pool } from '../engine/pool.ts';
import type { Size, Values } from '../types.ts';
import type { Presenter } from './presenter.ts';

export const LOST = 'The browser took the WebGL context away.';

export interface Moment {
  snapshot: string;
  screen: Size;
  values: Values;
}

export function momentOf(engine: Engine): Moment {
  const { width, height } = engine.canvas;
  return { snapshot: engine.save(true), screen: { width, height }, values: engine.values() };
}

/** Runs `use` with a paused copy of that moment. A `whole` one has what exports call. */
export async function withTwin<T>(
  { figure, pictures, edits }: Presenter,
  { snapshot, screen, values }: Moment,
  use: (twin: Engine) => Promise<T>,
  whole = false,
): Promise<T> {
  // Making a context holds the page until the GPU is free.
  await (figure.engine?.finished() ?? nextTask());
  const twin = await pool.createPrivate(whole);
  try {
    await nextTask();
    twin.resize(screen, 1);
    twin.load(snapshot);
    await nextTask();
    // No frame rate has to be held, so auto is the best.
    twin.set({ paused: true, quality: values.quality === 'auto' ? 'high' : values.quality });
    twin.useEdits(edits);
    pictures.upload(twin);
    await nextTask();
    return await use(twin);
  } finally {
    twin.destroy();
  }
}

/** Replays the moment and compiles its shaders, a little at a time. */
export async function warmUp(twin: Engine, signal?: AbortSignal): Promise<void> {
  await nextTask();
  twin.core._squall_warm_up(false);
  if (!(await twin.finished())) throw new Error(LOST);
  while (!twin.core._squall_warm_up(true)) {
    signal?.throwIfAborted();
    await nextTask();
  }
  await nextTask();
}
