// Opens and closes the Shader panel. Its editor is downloaded when it first opens.
import { causeOf } from '../../dom.ts';
import type { SquallScene } from '../../element/element.ts';
import type { ShaderTarget } from '../../types.ts';
import { byId, onClick, save, toast } from '../page.ts';
import type { Editor } from './editor.ts';

async function exportFor(scene: SquallScene, target: ShaderTarget): Promise<void> {
  const buttons = byId<HTMLFieldSetElement>('shader-exports');
  const name = `squall-${scene.get().fx}-${target}.zip`;
  if (buttons.ariaBusy === 'true') return;
  buttons.ariaBusy = 'true';
  toast(`Making ${name}…`);
  try {
    save(await scene.exportShader(target), name);
    toast(`Saved ${name}.`);
  } catch (error) {
    toast(`Nothing was saved. ${causeOf(error)}`);
  }
  buttons.ariaBusy = 'false';
}

export function setUpShaderPanel(scene: SquallScene): void {
  const panel = byId('shader');
  let editor: Editor | undefined;

  async function setOpen(open: boolean): Promise<void> {
    panel.hidden = !open;
    byId('open-shader').ariaPressed = String(open);
    if (!open) return scene.focus();
    try {
      const [{ Editor }, files] = await Promise.all([import('./editor.ts'), import('squall:files')]);
      editor ??= new Editor(scene, files.default);
      // On a phone the keyboard would cover the picture.
      if (matchMedia('(pointer: fine)').matches) editor.focus();
    } catch (error) {
      byId('shader-status').textContent = `The editor did not download: ${causeOf(error)}`;
    }
  }

  onClick('open-shader', () => setOpen(Boolean(panel.hidden)));
  onClick('close-shader', () => setOpen(false));
  onClick('share-shader', () => {
    byId<HTMLDialogElement>('share').close();
    return setOpen(true);
  });
  panel.addEventListener('keydown', ({ key, defaultPrevented }) => {
    if (key === 'Escape' && !defaultPrevented) void setOpen(false);
  });
  scene.addEventListener('change', () => scene.get().ui || panel.hidden || void setOpen(false));
  for (const button of byId('shader-exports').querySelectorAll('button')) {
    button.addEventListener('click', () => void exportFor(scene, button.value as ShaderTarget));
  }
}
