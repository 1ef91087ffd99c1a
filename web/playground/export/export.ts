import { causeOf } from '../../dom.ts';
import type { SquallScene } from '../../element/element.ts';
import type { Recording, Size } from '../../types.ts';
import { byId, onClick, save } from '../page.ts';
import { boltsJson, boltsSvg } from './bolts.ts';

export interface Job {
  signal: AbortSignal;
  /** Takes 0 to 1. */
  onProgress(share: number): void;
}

const EXTENSIONS: Record<string, string> = { 'image/svg+xml': 'svg' };
/** Pixels along the longer side. A GIF of a whole screen runs to hundreds of megabytes. */
const GIF_SIDE = 640;

const field = (name: string): HTMLInputElement => byId(`export-${name}`);
const number = (name: string): number => Number(field(name).value);
const size = (): Size => ({ width: number('width'), height: number('height') });

function showSize({ width, height }: Size, scale: number): void {
  field('width').valueAsNumber = Math.round(width * scale);
  field('height').valueAsNumber = Math.round(height * scale);
}

const EXPORTERS: Record<string, (scene: SquallScene, job: Job) => Blob | Promise<Blob>> = {
  png: (scene) => scene.toBlob(size()),
  clip(scene, job) {
    const format = field('format').value as Recording['format'];
    const timing = { seconds: number('seconds'), fps: number('fps'), loop: field('loop').checked };
    return scene.record({ format, ...size(), ...timing, ...job });
  },
  async flipbook(scene, job) {
    const options = {
      pixels: number('pixels'),
      frames: number('frames'),
      bits: field('deep').checked ? 16 : 8,
    } as const;
    return (await import('./flipbook.ts')).flipbook(scene, options, job);
  },
  svg: boltsSvg,
  json: boltsJson,
};

/** Returns a function that sets the form's size to the screen's. */
export function setUpExport(scene: SquallScene): () => void {
  const status = byId('export-status');
  let running: AbortController | undefined;

  async function run(button: HTMLButtonElement): Promise<void> {
    if (running) return;
    const { signal } = (running = new AbortController());
    const bar = byId<HTMLProgressElement>('export-progress');
    bar.removeAttribute('value');
    byId('export-running').hidden = false;
    byId('export-running').scrollIntoView({ block: 'nearest' });
    status.textContent = '';
    try {
      const blob = await EXPORTERS[button.value]?.(scene, { signal, onProgress: (share) => (bar.value = share) });
      signal.throwIfAborted();
      if (!blob) return;
      const name = `squall-${scene.get().fx}.${EXTENSIONS[blob.type] ?? blob.type.replace(/.*\//, '')}`;
      save(blob, name);
      status.textContent = `Saved ${name}.`;
    } catch (error) {
      status.textContent = signal.aborted ? 'Cancelled.' : `Nothing was saved. ${causeOf(error)}`;
    } finally {
      running = undefined;
      if (document.activeElement === byId('export-cancel')) button.focus();
      byId('export-running').hidden = true;
      status.scrollIntoView({ block: 'nearest' });
    }
  }

  byId('export').addEventListener('submit', (event) => {
    event.preventDefault();
    void run(event.submitter as HTMLButtonElement);
  });
  onClick('export-cancel', () => running?.abort());
  byId('share').addEventListener('close', () => running?.abort());

  const fitGif = (): void => {
    if (field('format').value === 'gif')
      showSize(size(), Math.min(1, GIF_SIDE / Math.max(number('width'), number('height'))));
  };
  field('format').addEventListener('change', fitGif);

  return () => {
    showSize(
      { width: innerWidth, height: innerHeight },
      Math.min(devicePixelRatio, 4096 / Math.max(innerWidth, innerHeight)),
    );
    fitGif();
  };
}
