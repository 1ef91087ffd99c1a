// Cuts preprocessed GLSL into its declarations.
import { MARKS, partner, splitList } from './text.ts';

/** What follows this word is the export's own, and replaces any earlier declaration of the same name. */
export const OWN = 'EXPORT_OWN;';

export interface Variable {
  name: string;
  type: string;
  /** Of an array, as it is written. */
  length?: string | undefined;
  value?: string | undefined;
  /** The marks of its comments. */
  note: string;
}

export interface Code {
  kind: 'struct' | 'const' | 'function';
  name: string;
  text: string;
}

/** `state` is what stages hand on, and any other global that changes. */
export type Declaration = Code | (Variable & { kind: 'sampler' | 'uniform' | 'state' });

export interface Block {
  name: string;
  instance: string;
  fields: Variable[];
}

export interface Unit {
  /** More than one only for an overloaded function. */
  declarations: Map<string, Declaration[]>;
  blocks: Block[];
}

/** Each statement with the comments just above it and the one beside it. */
function statements(source: string): string[] {
  const found = [];
  for (let start = 0, i = 0; i < source.length; i++) {
    const body = source[i] === '{' && source.slice(start, i).trimEnd().endsWith(')');
    if (source[i] === '{') i = partner(source, i);
    if (!body && source[i] !== ';') continue;
    const end = i + 1 + (/^ *[\uE000-\uF8FF]/.exec(source.slice(i + 1, i + 80))?.[0].length ?? 0);
    found.push(
      source
        .slice(start, end)
        .replace(/^[\s\uE000-\uF8FF]*\n *\n/, '')
        .trim(),
    );
    start = end;
    i = end - 1;
  }
  return found;
}

const bare = (text: string): string => text.replace(MARKS, '').trim();

/** The variables of `vec3 a, b[2] = c;`. */
export function variablesOf(statement: string): Variable[] {
  const [, type = '', shared, list = ''] = /^(\w+)\s*(?:\[(\w*)\])?\s+([^]*);$/.exec(bare(statement)) ?? [];
  return splitList(list).map((declarator, i) => {
    const [, name = '', length = shared, value] = /^(\w+)\s*(?:\[(.*?)\])?\s*(?:=\s*([^]*))?$/.exec(declarator) ?? [];
    return { name, type, length, value, note: i === 0 ? (statement.match(MARKS) ?? []).join('\n') : '' };
  });
}

export const fieldsOf = (text: string): Variable[] =>
  statements(text.slice(text.indexOf('{') + 1, text.lastIndexOf('}'))).flatMap(variablesOf);

export const declare = ({ type, name, length }: Variable): string =>
  `${type} ${name}${length === undefined ? '' : `[${length}]`}`;

export function constant(variable: Variable): Code {
  const text = `${variable.note}\nconst ${declare(variable)} = ${variable.value};`.trim();
  return { kind: 'const', name: variable.name, text };
}

function declarationsOf(text: string): Declaration[] {
  const code = bare(text);
  const struct = /^struct\s+(\w+)/.exec(code)?.[1];
  if (struct) return [{ kind: 'struct', name: struct, text }];
  const called = /^\w+\s+(\w+)\s*\(/.exec(code)?.[1];
  // Functions are put in the order of their use, so a prototype is not needed.
  if (called) return code.endsWith('}') ? [{ kind: 'function', name: called, text }] : [];
  if (/^(precision|invariant|;)/.test(code)) return [];
  const qualifier = /^(?:layout\s*\(.*?\)\s*)?(?:(const|uniform|in|out)\s)?/.exec(code) ?? [''];
  return variablesOf(text.replace(qualifier[0], '')).map((variable) => {
    if (qualifier[1] === 'const') return constant(variable);
    if (qualifier[1] !== 'uniform') return { ...variable, kind: 'state' };
    return { ...variable, kind: variable.type.includes('sampler') ? 'sampler' : 'uniform' };
  });
}

export function parse(source: string): Unit {
  const unit: Unit = { declarations: new Map(), blocks: [] };
  let own = false;
  for (const text of statements(source.replace(/\b(highp|mediump|lowp)\s+/g, '').replace(/\bgl_(?=[A-Z])/g, 'gl'))) {
    const [, name, instance] = /\buniform\s+(\w+)\s*\{[^]*\}\s*(\w+)\s*;$/.exec(bare(text)) ?? [];
    if (name && instance) {
      unit.blocks.push({ name, instance, fields: fieldsOf(text) });
    } else if (bare(text) === OWN) {
      own = true;
    } else {
      for (const each of declarationsOf(text)) {
        const overloads = !own && each.kind === 'function' ? (unit.declarations.get(each.name) ?? []) : [];
        unit.declarations.set(each.name, [...overloads, each]);
      }
    }
  }
  return unit;
}
