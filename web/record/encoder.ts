// Hands a clip's frames to workers, and puts their answers together. Drawing goes on while they encode.
import scripts from 'squall:workers';
import type { Pixels } from '../engine/readback.ts';
import type { Clip } from './clip.ts';
import type { Job } from './workers/serve.ts';
import { Archive } from './zip.ts';

const MOST_WORKERS = 4;
/** Of all the frames that workers hold at once. */
const MOST_PIXELS = 4096 * 4096;

/** A worker's script has to be of the page's origin, so one from another is run by way of a blob. */
function start(script: URL): Worker {
  if (script.origin === origin) return new Worker(script);
  const url = URL.createObjectURL(new Blob([`importScripts(${JSON.stringify(script)})`], { type: 'text/javascript' }));
  const worker = new Worker(url);
  URL.revokeObjectURL(url);
  return worker;
}

export class Encoder {
  readonly #clip: Clip;
  readonly #workers: Worker[];
  /** The answers that are owed, the earliest first. */
  readonly #owed: Promise<Blob | string>[] = [];
  readonly #parts: Blob[] = [];
  readonly #archive: Archive | undefined;
  /** Rejects when a worker breaks or the clip is cancelled. */
  readonly #stopped: Promise<never>;
  #given = 0;

  constructor(clip: Clip, signal?: AbortSignal) {
    const { format, frames, width, height } = clip;
    const video = format === 'mp4' || format === 'webm';
    const room = Math.min(MOST_WORKERS, navigator.hardwareConcurrency, frames, MOST_PIXELS / (width * height));
    const script = scripts[video ? 'video' : format]();
    this.#clip = clip;
    this.#archive = format === 'png' ? new Archive() : undefined;
    // A video's frames depend on each other.
    this.#workers = Array.from({ length: video ? 1 : room }, () => start(script));
    this.#stopped = new Promise((_, stop) => {
      signal?.addEventListener('abort', () => stop(signal.reason));
      for (const worker of this.#workers) {
        worker.addEventListener('error', (event) => {
          event.preventDefault();
          const cause = event.message || "it did not download, or this page's Content Security Policy needs worker-src";
          stop(new Error(`The encoder stopped: ${cause}.`));
        });
      }
    });
    this.#stopped.catch(() => {});
  }

  /** Takes the frames in order, with their memory. Resolves once a worker has this one. */
  async add(frame: Pixels): Promise<void> {
    if (this.#owed.length === this.#workers.length) await this.#collect();
    const job: Job = { clip: this.#clip, frame, index: this.#given++ };
    const worker = this.#workers[job.index % this.#workers.length]!;
    this.#owed.push(
      new Promise((done) => worker.addEventListener('message', ({ data }) => done(data), { once: true })),
    );
    worker.postMessage(job, [frame.data.buffer]);
  }

  async finish(): Promise<Blob> {
    while (this.#owed.length > 0) await this.#collect();
    const { format } = this.#clip;
    return (
      this.#archive?.finish() ?? new Blob(this.#parts, { type: `${format === 'gif' ? 'image' : 'video'}/${format}` })
    );
  }

  /** Frees what it holds, finished or not. */
  close(): void {
    for (const worker of this.#workers) worker.terminate();
  }

  async #collect(): Promise<void> {
    const index = this.#given - this.#owed.length;
    const answer = await Promise.race([this.#stopped, this.#owed.shift()!]);
    if (typeof answer === 'string') throw new Error(answer);
    if (this.#archive) await this.#archive.add(`frame-${String(index).padStart(4, '0')}.png`, answer);
    else if (answer.size > 0) this.#parts.push(answer);
  }
}
