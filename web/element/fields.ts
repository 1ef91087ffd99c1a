// Typing into the overlay: a real text field is laid over the box that was clicked.
import { make } from '../dom.ts';
import type { Field } from '../engine/abi.ts';
import type { SquallScene } from './element.ts';
import type { Figure } from './figure.ts';

/** `warn` shows what was wrong with a typed value. */
export function bindFields(scene: SquallScene, picture: HTMLElement, figure: Figure, warn: () => void): void {
  const input = make('input', { type: 'text', class: 'entry', autocomplete: 'off', spellcheck: 'false', hidden: '' });
  picture.after(input);
  let editing: { key: string; fx: string; text: string } | undefined;

  /** In CSS pixels. */
  const fields = (): Field[] => {
    const { engine } = figure;
    const scale = picture.clientWidth / (engine?.canvas.width ?? 1);
    return (engine?.fields() ?? []).map(({ key, left, top, right, bottom }) => ({
      key,
      left: left * scale,
      top: top * scale,
      right: right * scale,
      bottom: bottom * scale,
    }));
  };
  const commit = (): void => {
    const edit = editing;
    editing = undefined;
    if (!edit || input.value === edit.text || scene.get().fx !== edit.fx) return;
    scene.set({ [edit.key]: input.value });
    warn();
  };
  const close = (): void => {
    commit();
    if (input.matches(':focus')) picture.focus();
    input.hidden = true;
  };
  const open = ({ key, left, top, right, bottom }: Field): void => {
    commit();
    const values = scene.get();
    editing = { key, fx: values.fx, text: String(values[key]) };
    const box = { left, top, width: right - left, height: bottom - top };
    for (const [side, pixels] of Object.entries(box)) input.style.setProperty(side, `${pixels}px`);
    input.ariaLabel = scene.schema().find((param) => param.key === key)?.label ?? key;
    input.value = editing.text;
    input.hidden = false;
    input.focus();
    input.select();
  };

  picture.addEventListener('mousedown', (event) => {
    const { offsetX: x, offsetY: y } = event;
    const field = fields().find(({ left, top, right, bottom }) => x >= left && x < right && y >= top && y < bottom);
    if (!field || event.button !== 0) return;
    event.preventDefault(); // The picture would take the focus back.
    open(field);
  });
  // The value goes in before whatever the press goes on to do.
  for (const type of ['pointerdown', 'wheel']) picture.addEventListener(type, close, { passive: true });
  input.addEventListener('blur', () => {
    commit();
    input.hidden = true;
  });
  input.addEventListener('keydown', (event) => {
    if (event.isComposing || !['Enter', 'Escape', 'Tab'].includes(event.key)) return;
    event.preventDefault();
    const all = event.key === 'Tab' ? fields() : [];
    const next = all[all.findIndex(({ key }) => key === editing?.key) + (event.shiftKey ? -1 : 1)];
    if (event.key === 'Escape') editing = undefined;
    if (next) open(next);
    else close();
  });
  scene.addEventListener('change', () => editing && editing.fx !== scene.get().fx && close());
  new ResizeObserver(close).observe(picture);
}
