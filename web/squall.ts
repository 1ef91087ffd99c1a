import { SquallScene } from './element/element.ts';

export { SquallScene };

if (globalThis.customElements && !customElements.get('squall-scene')) {
  customElements.define('squall-scene', SquallScene);
}

declare global {
  interface HTMLElementTagNameMap {
    'squall-scene': SquallScene;
  }
}
