import { icon } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import { byId, onClick } from './page.ts';

const SPAN_SECONDS = 60;

export function setUpTimeBar(scene: SquallScene): void {
  const pause = byId('pause');
  const scrub = byId<HTMLInputElement>('scrub');
  let scrubbing = false;
  let timer = 0;

  const showTime = (): void => {
    const { t, paused, ui } = scene.get();
    byId('clock').textContent = `${t.toFixed(paused ? 2 : 0)} s`;
    if (!scrubbing) {
      scrub.max = String(SPAN_SECONDS * (Math.floor(t / SPAN_SECONDS) + 1));
      scrub.valueAsNumber = t;
    }
    clearTimeout(timer);
    if (ui && !paused) timer = setTimeout(showTime, 250);
  };
  const show = (): void => {
    const { paused } = scene.get();
    const label = paused ? 'Play' : 'Pause';
    if (pause.ariaLabel !== label) pause.replaceChildren(icon(paused ? 'play' : 'pause'));
    pause.ariaLabel = label;
    byId('time').classList.toggle('paused', paused);
    showTime();
  };

  onClick('pause', () => scene.set({ paused: !scene.get().paused }));
  onClick('step', () => {
    scene.pause();
    scene.step(1 / 60);
    showTime();
  });
  scrub.addEventListener('input', () => {
    scrubbing = true;
    scene.set({ paused: true, t: scrub.valueAsNumber });
    showTime();
  });
  scrub.addEventListener('change', () => (scrubbing = false));
  scene.addEventListener('change', show);
  addEventListener('hashchange', show);
  show();
}
