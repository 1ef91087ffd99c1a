// The Shader panel's contents: a tab for each material, whose text runs as it is typed.
import type { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { causeOf, make } from '../../dom.ts';
import type { SquallScene } from '../../element/element.ts';
import { ShaderError } from '../../shaders/check.ts';
import { pathOf } from '../../shaders/materials.ts';
import { byId, onClick } from '../page.ts';
import { type ShaderEvent, drafts } from '../shader-memory.ts';
import { markFaults, replaceText, stateFor } from './code.ts';

const TYPING_PAUSE_MS = 250;

interface Sheet {
  name: string;
  state: EditorState;
  /** It may have hung the GPU, so it runs only on request. */
  held: boolean;
  /** Why its text does not run. */
  error?: unknown;
}

export class Editor {
  readonly #scene: SquallScene;
  readonly #files: Record<string, unknown>;
  readonly #view = new EditorView({ parent: byId('shader-code') });
  readonly #sheets = new Map<string, Sheet>();
  /** Those whose text has changed since it was last tried. */
  readonly #waiting = new Set<Sheet>();
  #sheet: Sheet | undefined;
  #names = '';
  #timer = 0;
  #running: Sheet | undefined;
  #stored = true;

  constructor(scene: SquallScene, files: Record<string, unknown>) {
    this.#scene = scene;
    this.#files = files;
    onClick('shader-run', () => this.#release());
    onClick('shader-reset', () => {
      replaceText(this.#view, this.#shipped(this.#sheet?.name ?? ''));
      this.#release();
    });
    scene.addEventListener('change', () => this.#showTabs());
    scene.addEventListener('shader', (event) => this.#follow((event as ShaderEvent).detail.name));
    scene.addEventListener('warning', () => this.#holdWithdrawn());
    this.#showTabs();
  }

  focus(): void {
    this.#view.focus();
  }

  #shipped(name: string): string {
    return String(this.#files[pathOf(name)]);
  }

  #drawnWith(name: string): string | undefined {
    return this.#scene.shaders().find((shader) => shader.name === name)?.source;
  }

  #textOf(sheet: Sheet): string {
    return String((sheet === this.#sheet ? this.#view : sheet).state.doc);
  }

  #showTabs(): void {
    const names = this.#scene.shaders().map(({ name }) => name);
    if (!names[0] || String(names) === this.#names) return;
    this.#names = String(names);
    const tabs = names.map((name) => make('button', { value: name }, name));
    for (const tab of tabs) tab.addEventListener('click', () => this.#select(tab.value));
    byId('shader-tabs').replaceChildren(...tabs);
    this.#select(names[0]);
  }

  #select(name: string): void {
    if (this.#sheet) this.#sheet.state = this.#view.state;
    const text = drafts.get(name) ?? this.#drawnWith(name) ?? '';
    const sheet: Sheet = this.#sheets.get(name) ?? {
      name,
      state: stateFor(text, `The material ${name}, in GLSL`, () => this.#typed(sheet)),
      held: text !== this.#drawnWith(name),
    };
    this.#sheets.set(name, (this.#sheet = sheet));
    this.#view.setState(sheet.state);
    this.#show();
  }

  /** A script has set that material. */
  #follow(name: string): void {
    if (this.#running?.name === name) return;
    this.#sheets.delete(name);
    if (this.#sheet?.name === name) this.#select(name);
  }

  #holdWithdrawn(): void {
    for (const sheet of this.#sheets.values()) {
      const settled = !sheet.error && sheet !== this.#running && !this.#waiting.has(sheet);
      if (settled && this.#textOf(sheet) !== (this.#drawnWith(sheet.name) ?? this.#textOf(sheet))) sheet.held = true;
    }
    this.#show();
  }

  #keep(sheet: Sheet): void {
    const text = this.#textOf(sheet);
    this.#stored = drafts.set(sheet.name, text === this.#shipped(sheet.name) ? null : text);
  }

  #typed(sheet: Sheet): void {
    this.#keep(sheet);
    if (sheet.held) return;
    this.#waiting.add(sheet);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#run(), TYPING_PAUSE_MS);
  }

  #release(): void {
    if (!this.#sheet) return;
    this.#sheet.held = false;
    this.#waiting.add(this.#sheet);
    this.focus();
    void this.#run();
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    for (const sheet of this.#waiting) {
      this.#waiting.delete(sheet);
      this.#running = sheet;
      this.#show();
      try {
        await this.#scene.setShader(sheet.name, this.#textOf(sheet));
        sheet.error = undefined;
      } catch (error) {
        sheet.error = error;
        sheet.held = !(error instanceof ShaderError);
        if (sheet.held) this.#waiting.delete(sheet);
      }
      this.#keep(sheet);
    }
    this.#running = undefined;
    this.#show();
  }

  #describe(sheet: Sheet, edited: boolean): string {
    if (sheet.error instanceof ShaderError) return `Line ${sheet.error.line}: ${sheet.error.faults[0]?.message}`;
    if (sheet.error) return causeOf(sheet.error);
    if (sheet.held) return 'This edit is not running. Look it over, then press Run.';
    if (!edited) return 'Change anything, and the picture follows as you type.';
    return this.#stored
      ? 'Running your edit. It stays in this browser.'
      : 'Running your edit. Storage refused it, so keep a copy.';
  }

  #show(): void {
    const sheet = this.#sheet;
    if (!sheet) return;
    const isEdited = (each?: Sheet): boolean => Boolean(each && this.#textOf(each) !== this.#shipped(each.name));
    for (const tab of byId('shader-tabs').querySelectorAll('button')) {
      const known = this.#sheets.get(tab.value);
      tab.ariaPressed = String(known === sheet);
      tab.classList.toggle('edited', known ? isEdited(known) : drafts.get(tab.value) !== undefined);
    }
    byId('shader-run').hidden = !sheet.held;
    byId<HTMLButtonElement>('shader-reset').disabled = !isEdited(sheet);
    byId('shader').ariaBusy = String(Boolean(this.#running));
    if (this.#running === sheet) return;
    const status = byId('shader-status');
    status.textContent = this.#describe(sheet, isEdited(sheet));
    status.classList.toggle('warn', Boolean(sheet.error) || sheet.held);
    markFaults(this.#view, sheet.error instanceof ShaderError ? sheet.error.faults : []);
  }
}
