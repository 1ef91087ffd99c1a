// The recipes of docs/recipes.md, with a scene's own values.
import type { Values } from '../types.ts';

/** Made in an inert document, so that it does not come alive. The DOM does the escaping. */
export function figureTag(attributes: Record<string, string>): HTMLElement {
  const figure = document.implementation.createHTMLDocument().createElement('squall-scene');
  for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
  return figure;
}

/** Those that suit the effect, by name. `link` holds its settings, and `script` is the tag that loads Squall. */
export function recipes(link: string, { fx }: Values, alt: string, script: string): Record<string, string> {
  const params = (changes: Record<string, string> = {}): string => {
    const keys = new URLSearchParams(new URL(link).hash.slice(1));
    for (const name of ['v', 'end']) keys.delete(name);
    for (const [key, value] of Object.entries(changes)) keys.set(key, value);
    return decodeURIComponent(String(keys));
  };
  const tag = (attributes: Record<string, string>): string => figureTag({ params: params(), ...attributes }).outerHTML;
  const run = (code: string): string => `<script type="module">${code}</script>`;
  const found = (...ids: string[]): string =>
    ids.map((id) => `const ${id} = document.getElementById('${id}');`).join(' ');
  const pages: Record<string, string> = {};

  if (fx === 'ripple' || fx === 'water') {
    const hero = { backdrop: '', image: 'hero.jpg', poster: 'hero.jpg' };
    const centred = 'display: grid; place-items: center; min-height: 60vh; color: white';
    pages.Hero = tag({ ...hero, style: centred }).replace('></', '><h1>Your headline</h1></');
    const logo = { image: 'logo.svg', poster: 'logo.svg', fit: 'contain', pointer: 'hover', alt: 'Our logo' };
    pages.Logo = tag({ params: params({ ui: '0' }), ...logo, style: 'width: 240px; height: 120px' });
    pages['Video under water'] =
      '<video id="clip" src="clip.webm" autoplay muted loop playsinline hidden></video>' +
      tag({ id: 'pool', pointer: 'hover', alt }) +
      run(
        `${found('clip', 'pool')} pool.addEventListener('change', () => (pool.get().paused ? clip.pause() : clip.play())); await pool.setImage(clip);`,
      );
  }
  if (fx === 'lightning') {
    const over = 'position: fixed; inset: 0; width: 100%; height: 100%; z-index: 10';
    pages['Between buttons'] =
      '<button id="from">Charge</button><button id="to" style="margin-left: 40vw">Ground</button>' +
      tag({ id: 'bolts', params: params({ stage: '0', rate: '0' }), pointer: 'none', style: over }) +
      run(`${found('from', 'to', 'bolts')} from.addEventListener('click', () => bolts.strike(from, to));`);
  }
  pages['Page-wide backdrop'] = tag({ backdrop: '', style: 'position: fixed; inset: 0; z-index: -1' });
  pages['reveal.js slide'] =
    `<section>${tag({ alt, 'data-prevent-swipe': '', style: 'width: 720px; margin: auto' })}</section>`;

  const jsx = `<squall-scene params={${JSON.stringify(params())}} alt={${JSON.stringify(alt)}} />`;
  return {
    ...Object.fromEntries(Object.entries(pages).map(([name, html]) => [name, script + html])),
    React: `import 'squall-scene/react'; export const Scene = () => ${jsx};`,
  };
}
