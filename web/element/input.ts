// Connects a figure to the pointer and the keys. It is loaded with the figure's first engine.
import { windowOf } from '../dom.ts';
import { type InputHost, bindPointers, bindWheel } from '../engine/input.ts';
import { bindKeys, keepControlKeys } from '../engine/keys.ts';
import type { SquallScene } from './element.ts';
import type { Presenter } from './presenter.ts';

export function bindInput(scene: SquallScene, presenter: Presenter, signal: AbortSignal): void {
  const { view, figure, watches } = presenter;
  const { picture } = view;
  const ownsPage = scene.hasAttribute('overlay');
  const host: InputHost = {
    act(action) {
      figure.touch();
      figure.ask(action);
    },
    mode: watches ? 'watcher' : ownsPage ? 'playground' : 'figure',
    pointer: presenter.pointer(),
    steers: () => 'wind' in scene.get(),
    locate: (point) => (figure.visible || !watches ? view.corners.locate(point) : undefined),
  };
  bindPointers(picture, host, signal);
  bindKeys(ownsPage ? windowOf(scene) : picture, picture, host, signal);
  keepControlKeys(view.root, signal);
  if (ownsPage) bindWheel(picture, host, signal);
}
