// GLSL to HLSL. A matrix keeps GLSL's columns as its rows, so indexing is the same and products are reversed.
import { type Program, joined } from './link.ts';
import { type Code, declare, fieldsOf } from './parse.ts';
import { partner, rename, rewriteCalls } from './text.ts';

/** HLSL's keywords and functions, and the macros of Unity's Core.hlsl. */
export const RESERVED: RegExp =
  /^(\w*PI|(END)?(HLSL|CG|GLSL)\w*|FLT_\w+|Attributes|Varyings|vert|frag|real\d?|line|point|triangle|sample|sampler|linear|vector|matrix|pass|technique|shared|register|string|texture|compile|export|precise|snorm|unorm|clip|lit|dst|noise|lerp|frac|mul|mad|rcp|saturate|fmod|ddx|ddy|sincos|rsqrt|atan2|length|distance|step|(float|int|uint|bool|half)\d\w*)$/;

const FUNCTIONS: Record<string, string> = {
  mix: 'lerp',
  fract: 'frac',
  inversesqrt: 'rsqrt',
  dFdx: 'ddx',
  dFdy: 'ddy',
  roundEven: 'round',
  floatBitsToInt: 'asint',
  floatBitsToUint: 'asuint',
  intBitsToFloat: 'asfloat',
  uintBitsToFloat: 'asfloat',
};
const COMPARISONS: Record<string, string> = {
  lessThan: '<',
  lessThanEqual: '<=',
  greaterThan: '>',
  greaterThanEqual: '>=',
  equal: '==',
  notEqual: '!=',
};
const SCALARS: Record<string, string> = { '': 'float', i: 'int', u: 'uint', b: 'bool' };

export const hlslTypes = (text: string): string =>
  text
    .replace(/\b([iub]?)vec([234])\b/g, (_, scalar: string, size: string) => SCALARS[scalar] + size)
    .replace(/\bmat([234])\b/g, 'float$1x$1');

/** The end of the operand that starts at `at`, with its calls, indices and members. */
function operandEnd(text: string, at: number): number {
  at += /^\s*-?/.exec(text.slice(at))?.[0].length ?? 0;
  while (/[\w.([]/.test(text[at] ?? '')) at = /[([]/.test(text[at] ?? '') ? partner(text, at) + 1 : at + 1;
  return at;
}

function operandStart(text: string, end: number): number {
  while (/[\w.)\]]/.test(text[end - 1] ?? ''))
    end = /[)\]]/.test(text[end - 1] ?? '') ? partner(text, end - 1) : end - 1;
  return end;
}

/** `matrices` names the variables that hold one and the functions that give one. */
function products(text: string, matrices: string[]): string {
  const pattern = new RegExp(`(?<![\\w.])(mat[234](?=\\s*\\()|${matrices.join('|') || 'mat0'})\\b(?!\\s*\\[)`, 'g');
  for (const { index } of [...text.matchAll(pattern)].toReversed()) {
    const end = operandEnd(text, index);
    const matrix = text.slice(index, end);
    const after = /^\s*\*(?!=)/.exec(text.slice(end))?.[0];
    const before = /\s*\*=?\s*$/.exec(text.slice(0, index))?.[0];
    if (after) {
      const last = operandEnd(text, end + after.length);
      text = `${text.slice(0, index)}mul(${text.slice(end + after.length, last).trim()}, ${matrix})${text.slice(last)}`;
    } else if (before) {
      const first = operandStart(text, index - before.length);
      const left = text.slice(first, index - before.length);
      text = `${text.slice(0, first)}${before.includes('=') ? `${left} = ` : ''}mul(${matrix}, ${left})${text.slice(end)}`;
    }
  }
  return text;
}

function calls(text: string): string {
  text = rewriteCalls(text, '\\w+\\[\\w*\\]', (_, items) => `{${items.join(items.length > 4 ? ',\n  ' : ', ')}}`);
  text = rewriteCalls(text, '[iub]?vec[234]|mat[234]', (type, [only, second]) =>
    second ? undefined : `((${type})(${only}))`,
  );
  text = rewriteCalls(text, 'mod', (_, [a, b]) => `((${a}) - (${b}) * floor((${a}) / (${b})))`);
  text = rewriteCalls(text, 'atan', (_, [y, x]) => (x ? `atan2(${y}, ${x})` : undefined));
  text = rewriteCalls(
    text,
    Object.keys(COMPARISONS).join('|'),
    (name, [a, b]) => `((${a}) ${COMPARISONS[name]} (${b}))`,
  );
  return rewriteCalls(text, 'texture|textureLod', (name, [map, uv, level]) => {
    if (!level) return `${map}.Sample(sampler${map}, ${uv})`;
    return `${map}.${name === 'texture' ? 'SampleBias' : 'SampleLevel'}(sampler${map}, ${uv}, ${level})`;
  });
}

/** HLSL's structs have no constructors. */
function maker({ name, text }: Code): Code {
  const fields = fieldsOf(text);
  const settings = fields.map((field) => `  made.${field.name} = ${field.name};\n`).join('');
  const body = `{\n  ${name} made;\n${settings}  return made;\n}`;
  return {
    kind: 'function',
    name: `make${name}`,
    text: `${name} make${name}(${fields.map(declare).join(', ')}) ${body}`,
  };
}

export function toHlsl({ code, state }: Program): string {
  const globals = state.map((variable): Code => ({
    kind: 'const',
    name: variable.name,
    text: `${declare(variable)};`,
  }));
  const structs = new Set(code.filter(({ kind }) => kind === 'struct').map(({ name }) => name));
  const at = code.findIndex(({ kind }) => kind === 'function');
  const whole = code
    .toSpliced(at, 0, ...globals)
    .flatMap((each) => (each.kind === 'struct' ? [each, maker(each)] : [each]));
  const matricesIn = (text: string): string[] =>
    Array.from(text.matchAll(/\bmat[234]\s+(\w+)/g), (match) => match[1] ?? '');
  const shared = whole.flatMap(({ name, text }) => matricesIn(text).filter((matrix) => matrix === name));
  const translated = whole.map((each) => {
    let text = calls(products(each.text, [...shared, ...matricesIn(each.text)])).replace(/\(\s*void\s*\)/, '()');
    text = rename(text, (name, called) => {
      if (!called) return undefined;
      return structs.has(name) ? `make${name}` : Object.hasOwn(FUNCTIONS, name) ? FUNCTIONS[name] : undefined;
    });
    return { ...each, text: hlslTypes(each.kind === 'const' ? text.replace(/\w/, 'static $&') : text) };
  });
  return joined(translated);
}
