import { causeOf } from '../../dom.ts';
import type { SquallScene } from '../../element/element.ts';
import type { Size } from '../../types.ts';
import { byId, onClick, save } from '../page.ts';
import { boltsJson, boltsSvg } from './bolts.ts';

export interface Job {
  size: Size;
  seconds: number;
  signal: AbortSignal;
  /** Takes 0 to 1, and lets the page draw. */
  progress(share: number): Promise<void>;
}

const EXTENSIONS: Record<string, string> = { 'image/svg+xml': 'svg' };

const EXPORTERS: Record<string, (scene: SquallScene, job: Job) => Blob | Promise<Blob>> = {
  png: (scene, { size }) => scene.toBlob(size),
  video: async (scene, job) => (await import('./video.ts')).record(scene, job),
  flipbook: async (scene, job) => (await import('./flipbook.ts')).flipbook(scene, job),
  svg: boltsSvg,
  json: boltsJson,
};

/** Returns a function that sets the form's size to the screen's. */
export function setUpExport(scene: SquallScene): () => void {
  const field = (name: string): HTMLInputElement => byId(`export-${name}`);
  const status = byId('export-status');
  let running: AbortController | undefined;

  async function run(kind: string): Promise<void> {
    if (running) return;
    const { signal } = (running = new AbortController());
    const bar = byId<HTMLProgressElement>('export-progress');
    bar.removeAttribute('value');
    byId('export-running').hidden = false;
    status.textContent = '';
    try {
      const blob = await EXPORTERS[kind]?.(scene, {
        size: { width: field('width').valueAsNumber, height: field('height').valueAsNumber },
        seconds: field('seconds').valueAsNumber,
        signal,
        async progress(share) {
          bar.value = share;
          await new Promise((resume) => setTimeout(resume));
          signal.throwIfAborted();
        },
      });
      signal.throwIfAborted();
      if (!blob) return;
      const name = `squall-${scene.get().fx}.${EXTENSIONS[blob.type] ?? blob.type.replace(/.*\//, '')}`;
      save(blob, name);
      status.textContent = `Saved ${name}.`;
    } catch (error) {
      status.textContent = signal.aborted ? 'Cancelled.' : `Nothing was saved. ${causeOf(error)}`;
    } finally {
      running = undefined;
      byId('export-running').hidden = true;
    }
  }

  byId('export').addEventListener('submit', (event) => {
    event.preventDefault();
    void run((event.submitter as HTMLButtonElement).value);
  });
  onClick('export-cancel', () => running?.abort());
  byId('share').addEventListener('close', () => running?.abort());

  return () => {
    const scale = Math.min(devicePixelRatio, 4096 / Math.max(innerWidth, innerHeight));
    field('width').valueAsNumber = Math.round(innerWidth * scale);
    field('height').valueAsNumber = Math.round(innerHeight * scale);
  };
}
