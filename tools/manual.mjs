// The docs for users as one page, which ships beside the playground so that Help can link to it on any host.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Marked } from 'marked';
import { root } from './shell.mjs';

const PAGES = ['playground', 'links', 'embedding', 'recipes', 'modules', 'element', 'exports', 'parameters', 'support'];

/** @param {string} page */
const source = (page) => readFileSync(join(root, 'docs', `${page}.md`), 'utf8');

/** @param {string} page */
function render(page) {
  const marked = new Marked({
    renderer: {
      heading({ tokens, text, depth }) {
        const id = depth === 1 ? page : `${page}-${text.toLowerCase().match(/\w+/g)?.join('-')}`;
        return `<h${depth + 1} id="${id}">${this.parser.parseInline(tokens)}</h${depth + 1}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (/^https?:/.test(href)) return `<a href="${href}">${text}</a>`;
        const [file, heading] = href.split('#');
        const target = file?.replace('.md', '') || page;
        return PAGES.includes(target) ? `<a href="#${target}${heading ? `-${heading}` : ''}">${text}</a>` : text;
      },
    },
  });
  return marked.parse(source(page), { async: false });
}

/**
 * @param {string} stylesheet Its file name.
 * @returns {string} HTML.
 */
export function manual(stylesheet) {
  const contents = PAGES.map((page) => `<a href="#${page}">${/^# (.*)/.exec(source(page))?.[1]}</a>`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Squall manual</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${stylesheet}">
<script type="module" src="squall.js"></script>
<header><h1>Squall manual</h1><nav>${contents.join('')}</nav></header>
<main>${PAGES.map(render).join('')}</main>
</html>
`;
}

/** The page's stylesheet. */
export const manualStyle = () => readFileSync(join(root, 'web', 'playground', 'manual.css'));
