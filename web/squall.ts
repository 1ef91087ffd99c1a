import { define } from './element/define.ts';
import { SquallScene } from './element/element.ts';

export { SquallScene };

// The playground lies beside this file, unless a bundler has moved it.
define(/\/squall\.js(\?|$)/.test(import.meta.url) ? import.meta.url.replace(/squall\.js(\?.*)?$/, '') : undefined);

declare global {
  interface HTMLElementTagNameMap {
    'squall-scene': SquallScene;
  }
}
