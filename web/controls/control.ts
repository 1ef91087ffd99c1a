import { icon, make } from '../dom.ts';
import type { Param, Value } from '../types.ts';
import { createSlider } from './slider.ts';

let lastId = 0;

/** Sets a value, and returns what was wrong with it. Writes in a row with one `gesture` are one undo step. */
export type Write = (value: Value, gesture: string) => string[];

export interface Control {
  readonly row: HTMLElement;
  /** `initial` is what the reset button returns to. */
  show(value: Value, initial: Value, active: boolean): void;
  clearWarning(): void;
}

interface Widget {
  /** The first is what the label names. */
  parts: [HTMLInputElement | HTMLSelectElement, ...(HTMLInputElement | HTMLSelectElement)[]];
  show(value: Value): void;
}

/** `drag` is for values that come in a stream, and `write` for those that stand alone. */
interface Writers {
  write(value: Value): void;
  drag(value: Value): void;
}

/** A field that writes when editing ends, and keeps what is being typed when it is shown the same value again. */
function textField(
  attributes: Record<string, string>,
  write: Writers['write'],
): [HTMLInputElement, (text: string) => void] {
  const field = make('input', { type: 'text', autocomplete: 'off', spellcheck: 'false', ...attributes });
  let shown = '';
  field.addEventListener('change', () => write(field.value));
  field.addEventListener('focus', () => field.select());
  field.addEventListener('blur', () => (field.value = shown));
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || field.value === shown) return;
    event.stopPropagation();
    field.value = shown;
  });
  const show = (text: string): void => {
    if (text !== shown || !field.matches(':focus')) field.value = text;
    shown = text;
  };
  return [field, show];
}

function numberWidget(param: Param, { write, drag }: Writers): Widget {
  const { min = 0, unit } = param;
  const slider = createSlider(param, drag);
  // A text field, because a number field refuses a decimal comma in some languages and a point in others.
  const [field, showText] = textField({ part: 'field', 'aria-label': `${param.label}, exact value` }, write);
  if (min >= 0) field.inputMode = 'decimal';
  return {
    parts: [slider.range, field],
    show(value) {
      const text = `${value}${unit && !/^[°×]/.test(unit) ? ' ' : ''}${unit}`;
      slider.show(Number(value));
      slider.range.setAttribute('aria-valuetext', text);
      showText(text);
    },
  };
}

function widget(param: Param, writers: Writers): Widget {
  const { type, options = [], labels = options } = param;
  if (type === 'number') return numberWidget(param, writers);
  if (type === 'list') {
    const [field, show] = textField({ part: 'list' }, writers.write);
    return { parts: [field], show: (items) => show((items as number[][]).map((item) => item.join('x')).join('/')) };
  }
  if (type === 'boolean') {
    const box = make('input', { type: 'checkbox', part: 'checkbox' });
    box.addEventListener('change', () => writers.write(box.checked));
    return { parts: [box], show: (value) => void (box.checked = Boolean(value)) };
  }
  const input =
    type === 'color'
      ? make('input', { type, part: type })
      : make('select', { part: 'select' }, ...options.map((value, i) => make('option', { value }, labels[i] ?? value)));
  input.addEventListener(type === 'color' ? 'input' : 'change', () =>
    type === 'color' ? writers.drag(input.value) : writers.write(input.value),
  );
  return { parts: [input], show: (value) => void (input.value = String(value)) };
}

/** A labelled HTML control for one parameter, with its help, a reset button and a place for its warning. */
export function createControl(param: Param, write: Write): Control {
  const id = `control-${++lastId}`;
  const warning = make('p', { class: 'warning', part: 'warning', role: 'status' });
  let presses = 0;
  let resetTo = param.default;
  const set = (value: Value, gesture = ''): void => void (warning.textContent = write(value, gesture).join(' '));
  const { parts, show } = widget(param, { write: set, drag: (value) => set(value, `${id} ${presses}`) });
  const [main] = parts;
  main.id = id;
  // A drag or a held key is one undo step.
  for (const type of ['pointerdown', 'keyup', 'blur']) main.addEventListener(type, () => presses++);
  main.setAttribute('aria-describedby', `${id}-help`);
  const reset = make('button', { type: 'button', part: 'reset', 'aria-label': `Reset ${param.label}` }, icon('reset'));
  reset.addEventListener('click', () => {
    set(resetTo);
    main.focus();
  });
  const row = make(
    'div',
    { class: 'control', part: 'control', 'data-key': param.key },
    make('label', { for: id, part: 'label', title: param.help }, param.label),
    ...parts,
    reset,
    make('p', { id: `${id}-help`, class: 'help', part: 'help' }, param.help),
    warning,
  );
  return {
    row,
    show(value, initial, active) {
      show(value);
      resetTo = initial;
      for (const part of [...parts, reset]) part.disabled = !active;
      row.classList.toggle('changed', JSON.stringify(value) !== JSON.stringify(initial));
    },
    clearWarning: () => warning.replaceChildren(),
  };
}
