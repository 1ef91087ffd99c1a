// postMessage commands: {squall: name, args: [...], id} is answered by {squall: 'result' or 'error', id, ...}.
import { causeOf } from '../dom.ts';
import type { SquallScene } from '../element/element.ts';

type Kind = 'number' | 'string' | 'object' | 'blob';

function kindOf(value: unknown): string {
  if (value instanceof Blob) return 'blob';
  return value === null || Array.isArray(value) ? 'other' : typeof value;
}

function commands(scene: SquallScene): Map<string, [Kind[], (...args: never[]) => unknown]> {
  return new Map(
    Object.entries({
      open: [['string'], (link: string) => scene.open(link)],
      get: [[], () => scene.get()],
      set: [['object'], (values: {}) => scene.set(values)],
      rendering: [[], () => scene.rendering()],
      schema: [[], () => scene.schema()],
      link: [[], () => scene.link()],
      play: [[], () => scene.play()],
      pause: [[], () => scene.pause()],
      seek: [['number'], (seconds: number) => scene.seek(seconds)],
      tap: [['number', 'number'], (x: number, y: number) => scene.tap(x, y)],
      heightAt: [['number', 'number'], (x: number, z: number) => scene.heightAt(x, z)],
      bolts: [[], () => scene.bolts()],
      // A blob only: given a URL, the frame would fetch with its own origin's rights on the parent's behalf.
      setImage: [['blob'], (picture: Blob) => scene.setImage(picture)],
      toBlob: [[], () => scene.toBlob()],
      record: [['object'], (options: {}) => scene.record(options)],
      shaders: [[], () => scene.shaders()],
      exportShader: [['string'], (target: 'godot') => scene.exportShader(target)],
    }),
  );
}

export function listen(scene: SquallScene): void {
  const known = commands(scene);

  async function obey(name: string, args: unknown): Promise<unknown> {
    const [kinds, act] = known.get(name) ?? [];
    if (!kinds || !act) throw new Error(`There is no such command. There are: ${[...known.keys()].join(', ')}.`);
    if (!Array.isArray(args) || args.map(kindOf).join() !== kinds.join()) {
      throw new Error(`"${name}" takes args: [${kinds.join(', ')}].`);
    }
    return scene.keepAwake(() => act(...(args as never[])));
  }

  addEventListener('message', ({ source, origin, data }) => {
    if (source !== parent || typeof data?.squall !== 'string') return;
    // A sandboxed or file:// parent has no origin to name.
    const answer = (message: object): void =>
      parent.postMessage({ id: data.id, ...message }, origin === 'null' ? '*' : origin);
    obey(data.squall, data.args ?? []).then(
      (value) => answer({ squall: 'result', value, warnings: scene.warnings }),
      (error: unknown) => answer({ squall: 'error', message: causeOf(error) }),
    );
  });
  // These say nothing about the scene, so any parent may hear them.
  scene.addEventListener('load', () => parent.postMessage({ squall: 'load' }, '*'));
  scene.addEventListener('error', ({ message }) => parent.postMessage({ squall: 'error', message }, '*'));
}
