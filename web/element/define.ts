import { mirrorAttributes } from './attributes.ts';
import { SquallScene } from './element.ts';

/** Registers the element, where there is a DOM and no other copy has. */
export function define(playground: string | undefined): void {
  if (!globalThis.customElements || customElements.get('squall-scene')) return;
  SquallScene.playground = playground;
  mirrorAttributes(SquallScene.prototype);
  customElements.define('squall-scene', SquallScene);
}
