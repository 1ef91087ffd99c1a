import { make } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import { setUpExport } from './export/export.ts';
import { byId, copy, copyField, onClick, setUpDialog, toast } from './page.ts';
import { recipes } from './recipes.ts';
import { hasEdits } from './shader-memory.ts';
import { scriptTag, snippets } from './snippets.ts';

function snippetRow(name: string, text: string): HTMLElement {
  const id = `snippet-${name.toLowerCase()}`;
  const field = make('input', { id, value: text, readonly: '' });
  field.addEventListener('focus', () => field.select());
  const button = make('button', { 'aria-label': `Copy ${name}` }, 'Copy');
  button.addEventListener('click', () => void copyField(field, byId('share-status')));
  const row = make('div', { class: 'row' }, make('label', { for: id }, name), field, button);
  if (name === 'Link' && 'share' in navigator) {
    const send = make('button', { class: 'primary' }, 'Send…');
    // Closing the system's sheet rejects too, and is no fault.
    send.addEventListener('click', () => void navigator.share({ title: 'Squall', url: text }).catch(() => {}));
    row.append(send);
  }
  return row;
}

/** One row for all the recipes, with a menu in place of its label. */
function recipeRow(all: Record<string, string>): HTMLElement {
  const row = snippetRow('Recipe', Object.values(all)[0] ?? '');
  const field = row.querySelector('input') as HTMLInputElement;
  const menu = make('select', { 'aria-label': 'Recipe' }, ...Object.keys(all).map((name) => make('option', {}, name)));
  menu.addEventListener('change', () => (field.value = all[menu.value] ?? ''));
  field.ariaLabel = "The recipe's code";
  row.firstChild?.replaceWith(menu);
  return row;
}

export function setUpShare(scene: SquallScene, showsOwnPicture: () => boolean): void {
  // Taken as the dialog opens, so the link is of the moment that the user was looking at.
  let links = { moment: '', settings: '' };
  const show = (): void => {
    const moment = document.querySelector<HTMLInputElement>('#scope :checked')?.value === 'moment';
    const label = scene.effects().find(({ name }) => name === scene.get().fx)?.label ?? '';
    const forms = Object.entries(snippets(moment ? links.moment : links.settings, label));
    const matching = recipes(links.settings, scene.get(), `${label}, in Squall`, scriptTag(links.settings));
    byId('snippets').replaceChildren(...forms.map(([name, text]) => snippetRow(name, text)), recipeRow(matching));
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
