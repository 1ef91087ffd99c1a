import { type IconName, icon, make } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import { byId } from './page.ts';

/** The effect tabs, the icons and the hint. */
export function setUpBar(scene: SquallScene): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-icon]')) {
    button.prepend(icon(button.dataset.icon as IconName));
  }

  const effects = scene.effects();
  const tabs = effects.map(({ name, label }) => {
    const tab = make('button', { value: name }, label);
    tab.addEventListener('click', () => scene.set({ fx: name }));
    return tab;
  });
  byId('effects').append(...tabs);

  const hint = byId('hint');
  const tried = new Set<string>();
  const show = (): void => {
    const { fx } = scene.get();
    const effect = effects.find(({ name }) => name === fx);
    for (const tab of tabs) tab.setAttribute('aria-pressed', String(tab.value === fx));
    for (const part of document.querySelectorAll<HTMLElement>('[data-effects]')) {
      part.hidden = !part.dataset.effects?.split(' ').includes(fx);
    }
    byId('pick-picture').hidden = !effect?.takesPicture;
    const text = effect?.hint ?? '';
    hint.textContent = matchMedia('(pointer: coarse)').matches
      ? text.replace(/Click/g, 'Tap').replace(/click/g, 'tap')
      : text;
    hint.classList.toggle('done', tried.has(fx));
    scene.setAttribute('alt', `${effect?.label}. ${text.replace(/\.$/, '')}, or press Enter.`);
  };
  scene.addEventListener('pointerdown', () => {
    tried.add(scene.get().fx);
    show();
  });
  scene.addEventListener('change', show);
  show();
}
