// One figure for an iframe. The address gives its link; `?alt=` and `?controls=` give those attributes.
import { define } from '../element/define.ts';
import { listen } from './commands.ts';

define(new URL('../', location.href).href);
const scene = document.querySelector('squall-scene') as HTMLElementTagNameMap['squall-scene'];

function open(): void {
  const query = new URLSearchParams(location.search.replaceAll('&amp;', '&'));
  for (const name of ['alt', 'controls']) {
    const value = query.get(name);
    if (value !== null) scene.setAttribute(name, value);
    query.delete(name);
  }
  scene.open(`?${query}${location.hash}`);
}

open();
addEventListener('hashchange', open);
if (parent !== window) listen(scene);
