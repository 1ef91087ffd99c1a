import { icon, make } from '../dom.ts';
import type { Param, Value } from '../types.ts';

/** Slider positions of a logarithmic control. */
const STOPS = 200;

let lastId = 0;

/** Sets a value, and returns what was wrong with it. */
export type Write = (value: Value) => string[];

export interface Control {
  readonly row: HTMLElement;
  show(value: Value, active: boolean): void;
}

interface Widget {
  /** The first is what the label names. */
  parts: [HTMLInputElement | HTMLSelectElement, ...(HTMLInputElement | HTMLSelectElement)[]];
  show(value: Value): void;
}

function slider(param: Param, write: (value: Value) => void): Widget {
  const { min = 0, max = 1, step = 1, logarithmic, unit } = param;
  // The same curve as the overlay's sliders (core::Param::share).
  const knee = min > 0 ? min : 10 * step;
  const span = Math.log1p((max - min) / knee);
  const range = make('input', {
    type: 'range',
    part: 'slider',
    ...(logarithmic ? { max: STOPS } : { min, max, step }),
  });
  // A text field, because a number field refuses a decimal comma in some languages and a point in others.
  const field = make('input', { type: 'text', part: 'field', 'aria-label': `${param.label}, exact value` });
  if (min >= 0) field.inputMode = 'decimal';
  let sliding = false;
  range.addEventListener('input', () => {
    sliding = true;
    write(
      logarithmic ? Math.min(max, min + knee * Math.expm1((range.valueAsNumber / STOPS) * span)) : range.valueAsNumber,
    );
  });
  range.addEventListener('blur', () => (sliding = false));
  range.addEventListener('change', () => setTimeout(() => (sliding = false), 100));
  field.addEventListener('change', () => write(field.value));
  field.addEventListener('focus', () => field.select());
  let shown: Value | undefined;
  return {
    parts: [range, field],
    show(value) {
      const text = `${value}${unit && !/^[°×]/.test(unit) ? ' ' : ''}${unit}`;
      const position = logarithmic ? (Math.log1p((Number(value) - min) / knee) / span) * STOPS : Number(value);
      // Moving the thumb to the rounded value would undo each small key press.
      if (!sliding || !logarithmic) range.valueAsNumber = position;
      range.setAttribute('aria-valuetext', text);
      if (value !== shown || !field.matches(':focus')) field.value = text;
      shown = value;
    },
  };
}

function widget(param: Param, write: (value: Value) => void): Widget {
  if (param.type === 'number') return slider(param, write);
  if (param.type === 'boolean') {
    const box = make('input', { type: 'checkbox', part: 'checkbox' });
    box.addEventListener('change', () => write(box.checked));
    return { parts: [box], show: (value) => void (box.checked = Boolean(value)) };
  }
  const input = param.options
    ? make('select', { part: 'select' }, ...param.options.map((option) => make('option', {}, option)))
    : make('input', { type: param.type === 'color' ? 'color' : 'text', part: param.type });
  input.addEventListener(param.type === 'color' ? 'input' : 'change', () => write(input.value));
  const text = (value: Value): string =>
    Array.isArray(value) ? value.map((item) => item.join('x')).join('/') : String(value);
  return { parts: [input], show: (value) => void (input.value = text(value)) };
}

/** A labelled HTML control for one parameter, with its help, a reset button and a place for its warning. */
export function createControl(param: Param, write: Write): Control {
  const id = `control-${++lastId}`;
  const warning = make('p', { class: 'warning', part: 'warning', role: 'status' });
  const set = (value: Value): void => void (warning.textContent = write(value).join(' '));
  const { parts, show } = widget(param, set);
  parts[0].id = id;
  parts[0].setAttribute('aria-describedby', `${id}-help`);
  const reset = make('button', { type: 'button', part: 'reset', 'aria-label': `Reset ${param.label}` }, icon('reset'));
  reset.addEventListener('click', () => {
    set(param.default);
    parts[0].focus();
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
    show(value, active) {
      show(value);
      for (const part of parts) part.disabled = !active;
      row.classList.toggle('changed', JSON.stringify(value) !== JSON.stringify(param.default));
    },
  };
}
