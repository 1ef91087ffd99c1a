import { causeOf, make } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import { byId, onClick, pickFile, save, setUpDialog, toast } from './page.ts';
import { MAX_FILE_BYTES, type Saved, Store, readFile, writeFile } from './store.ts';

const UNSTORED =
  "This browser's storage is full or blocked, so it lasts only until this page closes. Use Export to keep it.";

function card(label: string, thumbnail: string | undefined, choose: () => void): HTMLElement {
  const picture = thumbnail ? make('img', { src: thumbnail, alt: '', width: 320, height: 180 }) : make('i');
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
export function setUpGallery(scene: SquallScene): void {
  const store = new Store();
  const status = byId('presets-status');
  const dialog = setUpDialog('presets', 'open-presets', () => {
    showBuiltIn();
    showSaved();
  });

  function showBuiltIn(): void {
    const { fx } = scene.get();
    const presets = scene.effects().find(({ name }) => name === fx)?.presets ?? [];
    const cards = presets.map(({ name, label }) =>
      card(label, THUMBNAILS[`${fx}-${name}`], () => {
        scene.set({ preset: name });
        dialog.close();
      }),
    );
    byId('built-in').replaceChildren(...cards.map((each) => make('li', {}, each)));
  }

  function keep(preset: Saved, done: string, id?: string): void {
    status.textContent = store.put(preset, id) ? done : UNSTORED;
    showSaved();
  }

  function rename(item: HTMLElement, id: string, preset: Saved): void {
    const field = make('input', { 'aria-label': 'New name', value: preset.name, maxlength: 200, required: '' });
    const form = make('form', { class: 'row' }, field, make('button', {}, 'OK'));
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      keep({ ...preset, name: field.value }, 'Renamed.', id);
      byId('preset-name').focus();
    });
    item.lastElementChild?.replaceWith(form);
    field.focus();
    field.select();
  }

  function remove(id: string, preset: Saved): void {
    store.remove(id);
    showSaved();
    const undo = action('Undo', 'the deletion', () => keep(preset, 'Restored.', id));
    status.replaceChildren(`Deleted "${preset.name}". `, undo);
    undo.focus();
  }

  function showSaved(): void {
    const items = store.all().map(([id, preset]) => {
      const open = card(preset.name, preset.thumbnail, () => {
        scene.load(preset.link);
        dialog.close();
        if (scene.warnings.length > 0) toast(scene.warnings.join(' '));
      });
      const item = make('li', {}, open);
      const edits = [
        action('Rename', preset.name, () => rename(item, id, preset)),
        action('Delete', preset.name, () => remove(id, preset)),
      ];
      item.append(make('div', { class: 'row' }, ...edits));
      return item;
    });
    byId('saved').replaceChildren(...items);
    byId<HTMLButtonElement>('export-presets').disabled = items.length === 0;
  }

  async function saveCurrent(): Promise<void> {
    const field = byId<HTMLInputElement>('preset-name');
    const preset: Saved = { name: field.value, link: new URL(scene.link({ moment: false })).hash.slice(1) };
    field.value = '';
    const frame = await scene.toCanvas({ width: 256 }).catch(() => undefined);
    keep(frame ? { ...preset, thumbnail: frame.toDataURL('image/jpeg', 0.7) } : preset, 'Saved in this browser.');
  }

  async function importFile(file: File): Promise<void> {
    try {
      if (file.size > MAX_FILE_BYTES) throw new Error(`it is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`);
      const { presets, damaged } = readFile(await file.text());
      const known = new Set(store.all().map(([, { name, link }]) => `${link} ${name}`));
      const fresh = presets.filter(({ name, link }) => !known.has(`${link} ${name}`));
      const unstored = fresh.filter((preset) => !store.put(preset));
      status.textContent = [
        `Imported ${fresh.length}.`,
        fresh.length < presets.length ? `${presets.length - fresh.length} were here already.` : '',
        damaged.length > 0 ? `Skipped entry ${damaged.slice(0, 20).join(', ')}: each needs a "name" and a "link".` : '',
        unstored.length > 0 ? UNSTORED : '',
      ].join(' ');
      showSaved();
    } catch (error) {
      status.textContent = `"${file.name}" was not imported: ${causeOf(error)}. Your presets are unchanged.`;
    }
  }

  byId('save-preset').addEventListener('submit', (event) => {
    event.preventDefault();
    void saveCurrent();
  });
  onClick('export-presets', () => {
    save(
      new Blob([writeFile(store.all().map(([, preset]) => preset))], { type: 'application/json' }),
      'squall-presets.json',
    );
  });
  onClick('import-presets', () => pickFile('.json,application/json', importFile));
  addEventListener('storage', showSaved);
  addEventListener('beforeunload', (event) => store.unstored.size > 0 && event.preventDefault());
}
