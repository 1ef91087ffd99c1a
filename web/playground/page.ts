// Small services that the parts of the playground share.
import { icon, make } from '../dom.ts';

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function onClick(id: string, action: () => unknown): void {
  byId(id).addEventListener('click', () => void action());
}

/** Gives a dialog its close button, closes it on a click outside, and opens it from `opener`. */
export function setUpDialog(id: string, opener: string, onOpen: () => void = () => {}): HTMLDialogElement {
  const dialog = byId<HTMLDialogElement>(id);
  const close = make('button', { class: 'close', 'aria-label': 'Close' }, icon('close'));
  close.addEventListener('click', () => dialog.close());
  dialog.prepend(close);
  dialog.addEventListener('pointerdown', ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) dialog.close();
  });
  onClick(opener, () => {
    for (const status of dialog.querySelectorAll('.status')) status.textContent = '';
    onOpen();
    dialog.showModal();
  });
  return dialog;
}

let toastTimer = 0;

export function toast(message: string): void {
  const element = byId('toast');
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ''), 2000 + 60 * message.length);
}

/** Resolves to whether the text really reached the clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies a field's text and says so; where that is refused, selects it for copying by hand. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement, status: HTMLElement): Promise<void> {
  const copied = await copy(field.value);
  status.textContent = copied ? 'Copied.' : 'The browser refused the clipboard. The text is selected: copy it by hand.';
  if (copied) return;
  field.focus();
  field.select();
}

export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile(accept: string, use: (file: File) => unknown): void {
  // iOS may never answer an input that is not in the document. An open dialog makes all outside it inert.
  document.getElementById('file-picker')?.remove();
  const input = make('input', { id: 'file-picker', type: 'file', accept, hidden: '' });
  (document.querySelector('dialog[open]') ?? document.body).append(input);
  input.addEventListener('change', () => input.files?.[0] && use(input.files[0]));
  input.click();
}
