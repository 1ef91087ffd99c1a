// Edited materials. Their text is kept in this browser; only a reload of the same tab runs them again by itself.
import { causeOf } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';
import { editsOf } from '../shaders/edits-of.ts';
import { byId, toast } from './page.ts';
import { attempt } from './store.ts';

const DRAFT = 'squall.shader.';
const RUNNING = 'squall.shaders';
/** Stands in for the edits until the page is seen to be left in good health, so a hang cannot follow a reload. */
const UNSAFE = 'unsafe';

export type ShaderEvent = CustomEvent<{ name: string; source: string | null }>;

/** The latest text of each edited material, whether it runs or not. */
export const drafts = {
  get: (name: string): string | undefined => attempt(() => localStorage.getItem(DRAFT + name)) ?? undefined,
  /** Returns whether it was stored. */
  set: (name: string, text: string | null): boolean =>
    attempt(
      () => (text === null ? localStorage.removeItem(DRAFT + name) : localStorage.setItem(DRAFT + name, text)) ?? true,
    ) ?? false,
};

export const hasEdits = (scene: SquallScene): boolean => Boolean(editsOf.get(scene)?.sources.size);

export function keepShaders(scene: SquallScene): void {
  const note = (text: string): void => attempt(() => sessionStorage.setItem(RUNNING, text));
  const stored = attempt(() => sessionStorage.getItem(RUNNING)) ?? '';
  const restoring = new Map(Object.entries<string>(attempt(() => JSON.parse(stored)) ?? {}));
  const show = (): void => {
    byId('open-shader').classList.toggle('edited', hasEdits(scene));
    note(hasEdits(scene) || restoring.size > 0 ? UNSAFE : '');
  };
  const leave = (): void => {
    const edits = editsOf.get(scene);
    if (edits && !edits.hanging && restoring.size === 0) note(JSON.stringify(Object.fromEntries(edits.proven)));
  };

  show();
  if (stored === UNSAFE)
    toast('Your shader edits were not run again, in case they hung the GPU. They are under Shader.');
  for (const [name, source] of restoring) {
    scene
      .setShader(name, source)
      .catch((error: unknown) => toast(`Your edit of "${name}" no longer runs. ${causeOf(error)}`))
      .finally(() => restoring.delete(name));
  }
  scene.addEventListener('shader', (event) => {
    const { name, source } = (event as ShaderEvent).detail;
    if (!restoring.has(name)) drafts.set(name, source);
    show();
  });
  scene.addEventListener('warning', () => byId('open-shader').classList.toggle('edited', hasEdits(scene)));
  // A phone may drop a hidden tab without telling it.
  document.addEventListener('visibilitychange', () => (document.hidden ? leave() : show()));
  addEventListener('pagehide', leave);
}
