// Makes one self-contained program of the shipped passes and materials, and an export's own code around them.
//
// Uniform blocks become parameters that hold the scene's values. What stages hand on becomes state. A sampler that
// the export defines as a function is called. Whatever the entry points do not reach is left out.
import preprocess from '@shaderfrog/glsl-parser/preprocessor/index.js';
import { nextTask } from '../../engine/pace.ts';
import { expand } from '../../shaders/expand.ts';
import { type Block, type Code, type Declaration, type Unit, type Variable, constant, parse } from './parse.ts';
import { Comments, literal, namesIn, rename, rewriteCalls, splitList } from './text.ts';

export interface Parameter extends Variable {
  /** The block that it was in. */
  group: string;
  key: string;
  numbers: number[];
}

export interface Program {
  /** Each after all that it uses. */
  code: Code[];
  parameters: Parameter[];
  state: Variable[];
  samplers: string[];
  comments: Comments;
}

/** The numbers of each of a block's fields, in order. `length` is then a number. */
export type ReadBlock = (block: Block) => number[][];

const isCode = (declaration: Declaration): declaration is Code => 'text' in declaration;
const allCode = ({ declarations }: Unit): Code[] => [...declarations.values()].flat().filter(isCode);

/** `pool.tint` becomes `pool_tint`. */
function flattenBlocks(unit: Unit): void {
  const fields = new Set(
    unit.blocks.flatMap(({ instance, fields: all }) => all.map(({ name }) => `${instance}.${name}`)),
  );
  for (const code of allCode(unit)) {
    code.text = code.text.replace(/(?<![\w.])\w+\.\w+/g, (path) => (fields.has(path) ? path.replace('.', '_') : path));
  }
}

/** A function that takes a sampler is copied for each that it is given, since a sampler may itself be a function. */
function specialise(unit: Unit): void {
  const header = (code: Code): string[] => splitList(/\(([^)]*)\)/.exec(code.text)?.[1] ?? '');
  const takesSampler = (code: Code): boolean => code.kind === 'function' && /\bsampler2D\b/.test(header(code).join());
  const generic = new Map(
    allCode(unit)
      .filter(takesSampler)
      .map((code) => [code.name, code]),
  );
  const pending = allCode(unit).filter((code) => !takesSampler(code));
  for (const caller of generic.size > 0 ? pending : []) {
    caller.text = rewriteCalls(caller.text, [...generic.keys()].join('|'), (name, args) => {
      const callee = generic.get(name) as Code;
      const parameters = header(callee);
      const isSampler = (i: number): boolean => /\bsampler2D\b/.test(parameters[i] ?? '');
      const given = new Map(
        args.flatMap((arg, i) => (isSampler(i) ? [[parameters[i]?.split(/\s+/).at(-1), arg]] : [])),
      );
      const copy = [name, ...given.values()].join('_');
      if (!unit.declarations.has(copy)) {
        const text = callee.text.replace(
          /\([^)]*\)/,
          () => `(${parameters.filter((_, i) => !isSampler(i)).join(', ')})`,
        );
        const code: Code = {
          kind: 'function',
          name: copy,
          text: rename(text, (word) => (word === name ? copy : given.get(word))),
        };
        unit.declarations.set(copy, [code]);
        pending.push(code);
      }
      return `${copy}(${args.filter((_, i) => !isSampler(i)).join(', ')})`;
    });
  }
}

/** Such a function takes the uv and the mip level. */
function callSamplers(unit: Unit): void {
  for (const code of allCode(unit)) {
    code.text = rewriteCalls(code.text, 'texture|textureLod|textureProjLod', (name, [sampler = '', place, level]) => {
      const uv = name === 'textureProjLod' ? `projected(${place})` : place;
      const isFunction = unit.declarations.get(sampler)?.[0]?.kind === 'function';
      if (isFunction) return `${sampler}(${uv}, ${name === 'texture' ? '0.0' : level})`;
      return name === 'textureProjLod' ? `textureLod(${sampler}, ${uv}, ${level})` : undefined;
    });
  }
}

function reached(unit: Unit, entries: string[]): Declaration[] {
  const order: Declaration[] = [];
  const seen = new Set<string>();
  const visit = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    for (const each of unit.declarations.get(name) ?? []) {
      const text = isCode(each) ? each.text : `${each.type} ${each.length} ${each.value}`;
      // A local variable may have a function's name.
      const calls = new Set(text.match(/\w+(?=\s*\()/g));
      for (const used of namesIn(text)) {
        if (calls.has(used) || unit.declarations.get(used)?.[0]?.kind !== 'function') visit(used);
      }
      order.push(each);
    }
  };
  entries.forEach(visit);
  return order;
}

function valueOf({ type, length }: Variable, numbers: number[]): string {
  if (!length) return literal(type, numbers);
  const size = numbers.length / Number(length);
  const items = Array.from({ length: Number(length) }, (_, i) =>
    literal(type, numbers.slice(i * size, (i + 1) * size)),
  );
  return `${type}[](${items.join(', ')})`;
}

/** A field that the export writes to is state, and starts as the scene has it. Engines' materials hold no matrix or array. */
function bindBlocks(unit: Unit, code: string, read: ReadBlock, program: Program): void {
  const used = namesIn(code);
  for (const block of unit.blocks) {
    if (!block.fields.some(({ name }) => used.has(`${block.instance}_${name}`))) continue;
    for (const field of block.fields) {
      const [size] = unit.declarations.get(field.length ?? '') ?? [];
      if (size && isCode(size)) field.length = /= (\d+);/.exec(size.text)?.[1];
    }
    const values = read(block);
    for (const [i, field] of block.fields.entries()) {
      const numbers = values[i] ?? [];
      const variable = { ...field, name: `${block.instance}_${field.name}`, value: valueOf(field, numbers) };
      if (!used.has(variable.name)) continue;
      if (new RegExp(`\\b${variable.name}(\\.\\w+|\\[\\w+\\])*\\s*[-+*/]?=(?!=)`).test(code)) {
        program.state.push(variable);
      } else if (field.length || field.type.startsWith('mat')) {
        program.code.unshift(constant(variable));
      } else {
        program.parameters.push({ ...variable, group: block.instance, key: field.name, numbers });
      }
    }
  }
}

/** Preprocesses an export's source, whose #includes `read` answers. */
export async function readUnit(source: string, read: (path: string) => string): Promise<[Unit, Comments]> {
  const comments = new Comments();
  const whole = comments.hide(expand(`#include "passes/prelude.glsl"\n${source}`, read));
  await nextTask();
  const plain = preprocess(whole, { preserveComments: true }).replace(/^\s*#.*/gm, '');
  await nextTask();
  return [parse(plain), comments];
}

/** The entry points call begin(), which sets the state up. */
export async function link([unit, comments]: [Unit, Comments], entries: string[], read: ReadBlock): Promise<Program> {
  flattenBlocks(unit);
  specialise(unit);
  callSamplers(unit);
  await nextTask();
  const program: Program = { code: [], parameters: [], state: [], samplers: [], comments };
  for (const each of reached(unit, entries)) {
    if (isCode(each)) program.code.push(each);
    else if (each.kind === 'sampler') program.samplers.push(each.name);
    else if (each.kind === 'state') program.state.push(each);
    else program.parameters.push({ ...each, group: 'own', key: each.name, numbers: [] });
  }
  bindBlocks(unit, program.code.map(({ text }) => text).join('\n'), read, program);

  const settings = program.state
    .filter(({ length, type }) => !length && /^(float|int|[iu]?vec\d|mat\d)$/.test(type))
    .map(({ name, type, value }) => `  ${name} = ${value ?? literal(type, [0])};\n`);
  const first = program.code.findIndex(({ name }) => entries.includes(name));
  program.code.splice(first, 0, { kind: 'function', name: 'begin', text: `void begin() {\n${settings.join('')}}` });
  const rank = ({ kind }: Code): number => Number(kind === 'function');
  program.code.sort((a, b) => rank(a) - rank(b));
  return program;
}

/** Gives names that a language reserves, or that a variable shares with a function, an underscore. `wanted` renames. */
export function renameAll(program: Program, reserved: RegExp, wanted: Map<string, string> = new Map()): void {
  const taken = new Set(wanted.values());
  const functions = new Set(program.code.filter(({ kind }) => kind === 'function').map(({ name }) => name));
  const to = (name: string, called: boolean): string | undefined => {
    if (called && !functions.has(name)) return undefined;
    const clashes = reserved.test(name) || taken.has(name) || (!called && functions.has(name));
    return wanted.get(name) ?? (clashes ? `${name}_` : undefined);
  };
  for (const code of program.code) {
    code.text = rename(code.text, to);
    code.name = to(code.name, code.kind === 'function') ?? code.name;
  }
  for (const variable of [...program.parameters, ...program.state])
    variable.name = to(variable.name, false) ?? variable.name;
}

/** The code, with a blank line around whatever is longer than a line. */
export function joined(code: Code[]): string {
  const spaced = code.map(({ kind, text }) =>
    kind === 'const' && !text.includes('\n') ? `${text}\n` : `\n${text}\n\n`,
  );
  return spaced
    .join('')
    .replace(/\n\s*\n/g, '\n\n')
    .trim();
}
