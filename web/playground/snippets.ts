import { make } from '../dom.ts';
import { figureTag } from './recipes.ts';

export function scriptTag(link: string): string {
  return make('script', { type: 'module', src: new URL('squall.js', link).href }).outerHTML;
}

/** A link in each of the forms that people paste. The DOM does the escaping. */
export function snippets(link: string, label: string): Record<string, string> {
  const { hash } = new URL(link);
  const title = `${label}, in Squall`;
  const frame = make('iframe', {
    src: new URL(`embed/${hash}`, link).href,
    title,
    width: 640,
    height: 360,
    loading: 'lazy',
    frameborder: 0,
  });
  const figure = figureTag({ params: hash.slice(1), alt: title });
  // Another site can load the script only if this host sends CORS headers. Where it does not, the child shows instead.
  figure.append(frame);
  return {
    Link: link,
    Iframe: frame.outerHTML,
    Element: scriptTag(link) + figure.outerHTML,
    Markdown: `[${title}](${link.replaceAll('(', '%28').replaceAll(')', '%29')})`,
  };
}
