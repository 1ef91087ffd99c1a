// What the address cannot hold, kept for as long as the tab lives: the other effects, the moment and the undo history.
import type { SquallScene } from '../element/element.ts';
import { byId } from './page.ts';

const KEY = 'squall.tab';

interface Memory {
  snapshot: string;
  /** Whether the user had done anything since the address was opened. */
  touched: boolean;
  /** Whether they had hidden the controls, which a reload brings back. */
  hidUi: boolean;
}

function read(): Memory | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '') ?? undefined;
  } catch {
    return undefined; // Nothing is stored, or storage is blocked.
  }
}

/** Call once the address is opened. Returns whether the scene went back to how it was before a reload. */
export function recall(scene: SquallScene): boolean {
  const memory = read();
  if (!memory) return false;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const resumes = memory.touched && arrival?.type === 'reload';
  scene.restore(memory.snapshot, { background: !resumes });
  if (resumes && memory.hidUi) scene.set({ ui: true });
  return resumes;
}

export function remember(scene: SquallScene, touched: boolean): void {
  const memory: Memory = { snapshot: scene.snapshot(), touched, hidUi: !byId('show-ui').hidden };
  if (!memory.snapshot) return;
  try {
    // An older memory must not outlive a write that fails. The address then still has the effect that is showing.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(memory));
  } catch {}
}
