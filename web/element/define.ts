import { SquallScene } from './element.ts';

const TEXT_ATTRIBUTES = ['params', 'alt', 'poster', 'loading', 'controls', 'image'];

/** Registers the element, where there is a DOM and no other copy has. */
export function define(playground: string | undefined): void {
  if (!globalThis.customElements || customElements.get('squall-scene')) return;
  SquallScene.playground = playground;
  for (const name of TEXT_ATTRIBUTES) {
    Object.defineProperty(SquallScene.prototype, name, {
      get(this: SquallScene) {
        return this.getAttribute(name) ?? '';
      },
      set(this: SquallScene, value: string | null | undefined) {
        if (value) this.setAttribute(name, value);
        else if (name === 'alt' && value === '') this.setAttribute(name, '');
        else this.removeAttribute(name);
      },
    });
  }
  customElements.define('squall-scene', SquallScene);
}
