import { causeOf, make } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import { byId, onClick, pickFile, save, setUpDialog, toast } from './page.ts';
import { type Saved, readFile, writeFile } from './presets-file.ts';
import { Previews } from './previews.ts';
import { Store } from './store.ts';

/** Only the latest are listed until the user asks for all. */
const FIRST_LISTED = 120;

function unstored(what: string): string {
  return `${what}: this browser's storage is full or blocked. Use Export before you close this page.`;
}

function card(label: string, picture: HTMLElement, choose: () => void): HTMLElement {
  const button = make('button', { class: 'card' }, picture, make('span', {}, label));
  button.addEventListener('click', choose);
  return button;
}

function action(label: string, name: string, act: () => void): HTMLElement {
  const button = make('button', { 'aria-label': `${label} ${name}` }, label);
  button.addEventListener('click', act);
  return button;
}

/** The built-in presets of the current effect, and the user's own. */
export function setUpGallery(scene: SquallScene, showsOwnPicture: () => boolean): void {
  const store = new Store();
  const previews = new Previews();
  const status = byId('presets-status');
  let listed = FIRST_LISTED;
  const dialog = setUpDialog('presets', 'open-presets', () => {
    listed = FIRST_LISTED;
    showBuiltIn();
    showSaved();
  });

  function leave(): void {
    dialog.close();
    scene.focus();
  }

  function say(message: string, isFault = false): void {
    status.textContent = message;
    status.classList.toggle('warn', isFault);
  }

  function showBuiltIn(): void {
    const { fx } = scene.get();
    const presets = scene.effects().find(({ name }) => name === fx)?.presets ?? [];
    const cards = presets.map(({ name, label }) =>
      card(label, make('img', { src: THUMBNAILS[`${fx}-${name}`] ?? '', alt: '', width: 320, height: 180 }), () => {
        scene.set({ preset: name });
        leave();
      }),
    );
    byId('built-in').replaceChildren(...cards.map((each) => make('li', {}, each)));
  }

  function open({ link }: Saved): void {
    scene.load(link, { clear: true });
    if (scene.warnings.length > 0) toast(scene.warnings.join(' '));
    scene.set({ t: 0 }); // Where its picture is taken, as for a built-in preset.
    leave();
  }

  function keep(id: string, preset: Saved, done: string): void {
    const stored = store.put(id, preset);
    say(stored ? done : unstored('Not stored'), !stored);
    showSaved();
    byId('saved')
      .querySelector<HTMLElement>(`[data-id="${CSS.escape(id)}"] .card`)
      ?.focus();
  }

  function rename(item: HTMLElement, id: string, preset: Saved): void {
    const field = make('input', { 'aria-label': 'New name', value: preset.name, maxlength: 200, required: '' });
    const form = make('form', { class: 'row' }, field, make('button', {}, 'OK'));
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      keep(id, { ...preset, name: field.value }, 'Renamed.');
    });
    item.lastElementChild?.replaceWith(form);
    field.focus();
    field.select();
  }

  function remove(id: string, preset: Saved): void {
    store.remove(id);
    showSaved();
    const undo = action('Undo', 'the deletion', () => keep(id, preset, 'Restored.'));
    say(`Deleted "${preset.name}". `);
    status.append(undo);
    undo.focus({ preventScroll: true });
  }

  function savedItem([id, preset]: [string, Saved]): HTMLElement {
    const item = make(
      'li',
      { 'data-id': id },
      card(preset.name, previews.of(preset.link), () => open(preset)),
    );
    const edits = [
      action('Rename', preset.name, () => rename(item, id, preset)),
      action('Delete', preset.name, () => remove(id, preset)),
    ];
    item.append(make('div', { class: 'row' }, ...edits));
    if (store.unstored.has(id)) item.firstElementChild?.append(make('span', { class: 'warn' }, 'Not stored'));
    return item;
  }

  function showSaved(): void {
    const all = store.all();
    previews.clear();
    byId('saved').replaceChildren();
    for (const entry of all.slice(-listed)) byId('saved').append(savedItem(entry));
    Object.assign(byId('list-all-presets'), { hidden: all.length <= listed, textContent: `Show all ${all.length}` });
    byId<HTMLButtonElement>('export-presets').disabled = all.length === 0;
  }

  function saveCurrent(): void {
    const field = byId<HTMLInputElement>('preset-name');
    // The quality suits a device, not a look.
    const link = new URL(scene.link({ moment: false })).hash.slice(1).replace(/&quality=\w+/, '');
    try {
      if (store.add([{ name: field.value, link }]) > 0) say(unstored('Not stored'), true);
      else say(`Saved in this browser${showsOwnPicture() ? ', without your picture' : ''}.`);
      field.value = '';
      showSaved();
      byId('saved').lastElementChild?.scrollIntoView({ block: 'nearest' });
    } catch (error) {
      say(`Not saved: ${causeOf(error)}.`, true);
    }
  }

  async function importFile(file: File): Promise<void> {
    try {
      const { presets, damaged } = await readFile(file);
      const known = new Set(store.all().map(([, preset]) => JSON.stringify(preset)));
      const fresh = presets.filter((preset) => !known.has(JSON.stringify(preset)));
      const refused = store.add(fresh);
      const skipped = damaged.slice(0, 20).join(', ') + (damaged.length > 20 ? ` and ${damaged.length - 20} more` : '');
      const report = [
        `Imported ${fresh.length}.`,
        fresh.length < presets.length && `${presets.length - fresh.length} were here already.`,
        skipped && `Skipped entry ${skipped}: each needs a "name" and a "link".`,
        refused > 0 && unstored(`${refused} could not be stored`),
      ];
      say(report.filter(Boolean).join(' '), refused + damaged.length > 0);
      showSaved();
    } catch (error) {
      say(`"${file.name}" was not imported: ${causeOf(error)}. Your presets are unchanged.`, true);
    }
  }

  byId('save-preset').addEventListener('submit', (event) => {
    event.preventDefault();
    saveCurrent();
  });
  onClick('export-presets', () => save(writeFile(store.all().map(([, preset]) => preset)), 'squall-presets.json'));
  onClick('import-presets', () => pickFile('.json,application/json', importFile));
  onClick('list-all-presets', () => {
    listed = Infinity;
    showSaved();
    byId('saved').querySelector('button')?.focus();
  });
  dialog.addEventListener('close', () => dialog.open || previews.stop());
  // Another tab's import sends an event for each preset.
  let timer = 0;
  addEventListener('storage', () => {
    clearTimeout(timer);
    timer = setTimeout(() => dialog.open && showSaved(), 100);
  });
  addEventListener('beforeunload', (event) => store.unstored.size > 0 && event.preventDefault());
}
