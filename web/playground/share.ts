import { make } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import { code } from './code.ts';
import { setUpExport } from './export/export.ts';
import { byId, copy, copyField, onClick, setUpDialog, toast } from './page.ts';
import { recipes } from './recipes.ts';
import { hasEdits } from './shader-memory.ts';
import { scriptTag, snippets } from './snippets.ts';

function copyRow(name: string, label: HTMLElement, field: HTMLInputElement | HTMLTextAreaElement): HTMLElement {
  field.addEventListener('focus', () => field.select());
  const button = make('button', { 'aria-label': `Copy ${name}` }, 'Copy');
  button.addEventListener('click', () => void copyField(field, byId('share-status')));
  return make('div', { class: 'row' }, label, field, button);
}

function snippetRow(name: string, text: string): HTMLElement {
  const id = `snippet-${name.toLowerCase()}`;
  const row = copyRow(name, make('label', { for: id }, name), make('input', { id, value: text, readonly: '' }));
  if (name === 'Link' && 'share' in navigator) {
    const send = make('button', { class: 'primary' }, 'Send…');
    // Closing the system's sheet rejects too, and is no fault.
    send.addEventListener('click', () => void navigator.share({ title: 'Squall', url: text }).catch(() => {}));
    row.append(send);
  }
  return row;
}

/** One row for several texts, with a menu in place of its label, or no row for none. */
function menuRow(name: string, about: string, all: Record<string, string>): HTMLElement[] {
  const [first] = Object.values(all);
  if (first === undefined) return [];
  const field = make('textarea', { rows: 1, wrap: 'off', readonly: '', 'aria-label': about }, first);
  const menu = make('select', { 'aria-label': name }, ...Object.keys(all).map((each) => make('option', {}, each)));
  menu.addEventListener('change', () => (field.value = all[menu.value] ?? ''));
  return [copyRow(name, menu, field)];
}

export function setUpShare(scene: SquallScene, showsOwnPicture: () => boolean): void {
  // Taken as the dialog opens, so the link is of the moment that the user was looking at.
  let links = { moment: '', settings: '' };
  const show = (): void => {
    const moment = document.querySelector<HTMLInputElement>('#scope :checked')?.value === 'moment';
    const label = scene.effects().find(({ name }) => name === scene.get().fx)?.label ?? '';
    const forms = Object.entries(snippets(moment ? links.moment : links.settings, label));
    const matching = recipes(links.settings, scene.get(), `${label}, in Squall`, scriptTag(links.settings));
    byId('snippets').replaceChildren(
      ...forms.map(([name, text]) => snippetRow(name, text)),
      ...menuRow('Recipe', "The recipe's code", matching),
      ...menuRow('Module', 'Code for your own scene', code(links.settings, scene.get())),
    );
    byId('share-status').textContent = '';
  };
  let wasPlaying = false;
  const resetExport = setUpExport(scene);
  const dialog = setUpDialog('share', 'open-share', () => {
    // The link then opens paused, and what is exported is that moment too.
    wasPlaying = !scene.get().paused;
    scene.pause();
    links = { moment: scene.link(), settings: scene.link({ moment: false }) };
    byId('picture-note').hidden = !showsOwnPicture();
    byId('shader-note').hidden = !hasEdits(scene);
    byId('local-note').hidden = !/^(localhost|127\.|\[::1\])/.test(location.hostname);
    resetExport();
    show();
  });
  dialog.addEventListener('close', () => wasPlaying && scene.play());
  byId('scope').addEventListener('change', show);

  onClick('copy-link', async () => {
    if (await copy(scene.link())) {
      const picture = showsOwnPicture() ? ' Your picture does not travel in it.' : '';
      toast(`Link copied.${picture}${hasEdits(scene) ? ' Your shader edits do not travel in it.' : ''}`);
      return;
    }
    byId('open-share').click();
    byId('share-status').textContent = 'The browser refused the clipboard. The link is selected: copy it by hand.';
    byId('snippet-link').focus();
  });
}
