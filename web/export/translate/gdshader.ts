// GLSL to Godot's shading language.
import { type Program, joined } from './link.ts';
import { declare } from './parse.ts';
import { namesIn, partner, rewriteCalls } from './text.ts';

/** Godot's keywords and constants, and the functions of its own that no variable may be named after. */
export const RESERVED: RegExp =
  /^(PI|TAU|E|io|State|global|instance|varying|light|sky|fog|start|process|length|distance|step|sign|cross|floor|mix|dot|min|max|round|reflect|refract|inverse|texture|noise|all|any|not|equal|log|exp|mod|\w+_(linear|nearest|enable|disable|color))$/;

const PROCESSORS = new Set(['vertex', 'fragment']);

/** Godot has no constructor that drops components, such as `vec3(colour)` of a vec4. */
function narrow(text: string): string {
  return rewriteCalls(text, 'vec[23]', (type, [only = '', ...others]) => {
    if (others.length > 0 || !/^\w+$/.test(only)) return undefined;
    const size = Number(new RegExp(`\\bvec(\\d) ${only}\\b`).exec(text)?.[1]);
    return size > Number(type[3]) ? `${only}.${'xyz'.slice(0, Number(type[3]))}` : undefined;
  });
}

/** Godot builds a matrix only from its columns. */
function byColumns(text: string): string {
  return rewriteCalls(text, 'mat[234]', (type, parts) => {
    const side = Number(type[3]);
    if (parts.length !== side * side) return undefined;
    const column = (i: number): string => `vec${side}(${parts.slice(i * side, (i + 1) * side).join(', ')})`;
    return `${type}(${Array.from({ length: side }, (_, i) => column(i)).join(', ')})`;
  });
}

/** Godot lets no local name hide a constant. Such a name changes from its declaration to the end of its block. */
function unshadow(text: string, constants: Set<string>): string {
  const declarations = text.matchAll(/(?<=\b(?:float|u?int|bool|[iub]?vec\d|mat\d)\s+)\w+|(?<=,\s*)\w+(?=\s*=[^=])/g);
  for (const { 0: name, index } of [...declarations].toReversed()) {
    if (!constants.has(name)) continue;
    let end = index;
    for (; end < text.length && text[end] !== '}'; end++) if (text[end] === '{') end = partner(text, end);
    const scope = text.slice(index, end).replace(new RegExp(`(?<![\\w.])${name}\\b`, 'g'), `${name}_local`);
    text = text.slice(0, index) + scope + text.slice(end);
  }
  return text;
}

/** Godot has no global variables, so the state is a struct that is handed to each function that needs it. */
export function toGodot({ code, state }: Program): string {
  const names = new Set(state.map(({ name }) => name));
  const constants = new Set(code.filter(({ kind }) => kind === 'const').map(({ name }) => name));
  const takers = new Set<string>();
  const threaded = code.map((each) => {
    const { kind, name } = each;
    let text = narrow(byColumns(kind === 'function' ? unshadow(each.text, constants) : each.text));
    if (kind !== 'function' || ![...namesIn(text)].some((used) => names.has(used) || takers.has(used))) {
      return { ...each, text };
    }
    const open = text.indexOf('{') + 1;
    let body = text.slice(open).replace(/(?<![\w.])\w+/g, (word) => (names.has(word) ? `io.${word}` : word));
    body = body.replace(/(?<![\w.])(\w+)\s*\((\s*\))?/g, (call, callee: string, closed?: string) =>
      takers.has(callee) ? `${callee}(io${closed ? ')' : ', '}` : call,
    );
    text = text.slice(0, open);
    takers.add(name);
    if (PROCESSORS.has(name)) return { ...each, text: `${text}\n  State io;${body}` };
    text = text.replace(/\((\s*(?:void)?\s*\))?/, (_, closed?: string) => `(inout State io${closed ? ')' : ', '}`);
    return { ...each, text: text + body };
  });
  const fields = state.map((variable) => `  ${declare(variable)};\n`).join('');
  const struct = `// What one step of the shader hands on to the next.\nstruct State {\n${fields}};`;
  const at = threaded.findIndex(({ kind }) => kind === 'function');
  return joined(threaded.toSpliced(at, 0, { kind: 'struct', name: 'State', text: struct }));
}
