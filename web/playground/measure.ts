import { causeOf, make } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import { byId, copyField, onClick } from './page.ts';

const QUALITIES = ['low', 'medium', 'high'];
const SIZE = { width: 1280, height: 720 };

/** "Measure this device": times each effect in a figure of its own, so the user's scene is left as it was. */
export function setUpMeasure(scene: SquallScene, dialog: HTMLDialogElement): void {
  const table = byId<HTMLTextAreaElement>('measure-table');
  const status = byId('measure-status');
  const button = byId<HTMLButtonElement>('measure');

  async function measure(probe: SquallScene): Promise<void> {
    table.value = `Milliseconds a frame at ${SIZE.width} × ${SIZE.height}\n\n| Scene | ${QUALITIES.join(' | ')} |\n|---|---|---|---|\n`;
    for (const { name, label } of scene.effects()) {
      status.textContent = `Timing ${label}…`;
      const cells = [];
      for (const quality of QUALITIES) {
        if (!dialog.open) return;
        probe.open(`fx=${name}&quality=${quality}&paused=1`);
        cells.push((await probe.measure(SIZE)).toFixed(1));
      }
      table.value += `| ${label} | ${cells.join(' | ')} |\n`;
    }
    byId('copy-measure').hidden = false;
    status.textContent = 'Done.';
  }

  onClick('measure', async () => {
    const probe = document.body.appendChild(make('squall-scene', { hidden: '' }));
    const { paused } = scene.get();
    scene.pause();
    button.disabled = true;
    table.hidden = false;
    await measure(probe).catch((error: unknown) => (status.textContent = causeOf(error)));
    probe.remove();
    button.disabled = false;
    scene.set({ paused });
  });
  onClick('copy-measure', () => copyField(table, status));
}
