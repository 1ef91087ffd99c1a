// GLSL as text. While it is rewritten, each comment is one private-use character, so nothing in one is ever read as code.

const FIRST_MARK = 0xe000;
const MOST_COMMENTS = 6000;
export const MARKS: RegExp = /[\uE000-\uF8FF]/g;

/** One line of comment that no compiler, and nothing around Unity's HLSL, takes for more. */
export function comment(text: string): string {
  const inert = text
    .replace(/[\p{Cc}\p{Co}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/(END)(HLSL|CG|GLSL)|(HLSL|CG|GLSL)(PROGRAM|INCLUDE)/gi, '$1$3 $2$4')
    .replace(/\*(?=\/)|\/(?=\*)/g, '$& ')
    .replace(/[\\\s]+$/, '');
  return `// ${inert.trim()}`;
}

export class Comments {
  readonly #texts: string[] = [];

  /** Keeps those between statements, and drops those within one or on a directive's line. */
  hide(source: string): string {
    let last = ';';
    let directive = false;
    return source.replaceAll('\\\n', '').replace(/\/\/.*|\/\*[^]*?\*\/|#|\n|[^\s/#]+|\//g, (token) => {
      if (token === '#' || token === '\n') directive = token === '#';
      if (!/^\/[/*]/.test(token)) {
        if (!directive && token !== '\n') last = token.at(-1) ?? '';
        return token;
      }
      if (directive || !';{}'.includes(last) || this.#texts.length >= MOST_COMMENTS) return ' ';
      const lines = (token[1] === '/' ? token.slice(2) : token.slice(2, -2)).split('\n');
      this.#texts.push(lines.map(comment).join('\n') + (token[1] === '/' ? '' : '\n'));
      return String.fromCharCode(FIRST_MARK + this.#texts.length - 1);
    });
  }

  show(text: string): string {
    return text.replace(/[\uE000-\uF8FF](?=(\s*?\n)?)/g, (mark, ends?: string) => {
      return (this.#texts[mark.charCodeAt(0) - FIRST_MARK] ?? '') + (ends ? '' : '\n');
    });
  }
}

/** The index of the bracket that pairs with the one at `at`, before or after it. */
export function partner(text: string, at: number): number {
  const way = '([{'.includes(text[at] ?? '') ? 1 : -1;
  for (let depth = 0, i = at; i >= 0 && i < text.length; i += way) {
    depth += Number('([{'.includes(text[i] ?? '')) - Number(')]}'.includes(text[i] ?? ''));
    if (depth === 0) return i;
  }
  throw new Error('A bracket is left open.');
}

/** The pieces between the commas that are in no bracket. */
export function splitList(list: string): string[] {
  const pieces = [];
  let start = 0;
  for (let i = 0; i < list.length; i++) {
    if ('([{'.includes(list[i] ?? '')) i = partner(list, i);
    if (list[i] !== ',') continue;
    pieces.push(list.slice(start, i));
    start = i + 1;
  }
  return [...pieces, list.slice(start)].map((piece) => piece.trim()).filter(Boolean);
}

/** Rewrites each `name(…)` whose name matches, the last first. Where `rewrite` gives undefined, it stays. */
export function rewriteCalls(
  text: string,
  names: string,
  rewrite: (name: string, args: string[]) => string | undefined,
): string {
  for (const { 0: head, 1: name = '', index } of [
    ...text.matchAll(new RegExp(`(?<![\\w.])(${names})\\s*\\(`, 'g')),
  ].toReversed()) {
    const open = index + head.length - 1;
    const close = partner(text, open);
    const call = rewrite(name, splitList(text.slice(open + 1, close)));
    if (call !== undefined) text = text.slice(0, index) + call + text.slice(close + 1);
  }
  return text;
}

/** Renames identifiers and members. `called` is true before a bracket. */
export function rename(text: string, to: (name: string, called: boolean) => string | undefined): string {
  return text.replace(/\b[A-Za-z_]\w*(?=(\s*\()?)/g, (name, bracket?: string) => to(name, Boolean(bracket)) ?? name);
}

/** The names that a text uses, other than members. */
export const namesIn = (text: string): Set<string> => new Set(text.match(/(?<![\w.])[A-Za-z_]\w*/g));

/** The functions and variables that a text declares at the start of a line. */
export function declaredIn(text: string): string[] {
  return Array.from(text.matchAll(/^(?:const |uniform )?\w+ +(\w+(?:, \w+)*)\s*[(=;[]/gm), ([, names = '']) =>
    names.split(', '),
  ).flat();
}

/** Adds `Edited` to those names, but not in members, comments and paths. */
export function setApart(text: string, names: string[]): string {
  return text.replace(/\/\/.*|\/\*[^]*?\*\/|#include.*|(?<![\w.])\w+/g, (word) =>
    names.includes(word) ? `${word}Edited` : word,
  );
}

export function float(value: number): string {
  const text = String(Number((Number.isFinite(value) ? value : 0).toPrecision(6)));
  return /[.e]/.test(text) ? text : `${text}.0`;
}

/** A value of a scalar, vector or matrix type. */
export function literal(type: string, parts: number[]): string {
  const numbers = parts.map(/^(int|ivec)/.test(type) ? String : float);
  if (parts.length === 1 && /^(int|float)$/.test(type)) return numbers.join();
  if (!type.startsWith('mat')) return `${type}(${numbers.join(', ')})`;
  const side = Number(type.at(-1));
  const columns = Array.from({ length: side }, (_, i) => literal(`vec${side}`, parts.slice(i * side, (i + 1) * side)));
  return `${type}(${columns.join(', ')})`;
}

/** A constant array. */
export function table(name: string, type: string, rows: string[]): string {
  const perLine = Math.max(1, Math.floor(110 / (2 + Math.max(...rows.map(({ length }) => length)))));
  const listed = rows.map((row, i) => (i % perLine === 0 ? `\n  ${row}` : ` ${row}`));
  return `const ${type} ${name}[${rows.length}] = ${type}[](${listed.join()});\n`;
}

export function vectors(name: string, rows: number[][]): string {
  return table(
    name,
    'vec4',
    rows.map((row) =>
      literal(
        'vec4',
        row.map((value) => Number(value.toPrecision(4))),
      ),
    ),
  );
}
