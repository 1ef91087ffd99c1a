// Assembles the shaders: a header, each #include once, and no comments or spare space.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.mjs';

const folder = join(root, 'shaders');
const HEADER = '#version 300 es\nprecision highp float;precision highp int;precision highp sampler2D;\n';

/**
 * @param {string} path
 * @param {Set<string>} seen
 * @returns {string}
 */
function expand(path, seen) {
  if (seen.has(path)) return '';
  seen.add(path);
  return readFileSync(join(folder, path), 'utf8').replace(/^#include "(.+)"/gm, (_, name) => expand(name, seen));
}

/**
 * Drops the functions that a shader includes but never calls: drivers would parse them on every visit.
 * @param {string} source Formatted, so that a function starts in the first column and ends there or on the same line.
 * @returns {string}
 */
function withoutUnusedFunctions(source) {
  const lean = source.replace(/^\w+ (\w+)\([^{;]*\) \{(?:.*\}\s*$|[^]*?^\})/gm, (definition, name) =>
    name === 'main' || source.split(new RegExp(`\\b${name}\\(`)).length > 2 ? definition : '',
  );
  return lean === source ? source : withoutUnusedFunctions(lean);
}

/**
 * @param {string} source
 * @returns {string}
 */
function minify(source) {
  const lines = withoutUnusedFunctions(source.replace(/\/\/.*|\/\*[^]*?\*\//g, '')).split('\n');
  return lines
    .map((line) => line.trim())
    .map((line) => (line.startsWith('#') ? `\n${line}\n` : `${line} `))
    .join('')
    .replace(/^[^#\n].*/gm, (code) =>
      code
        .replace(/ +/g, ' ')
        .replace(/ ?([{}()[\];,=*/<>?:]) ?/g, '$1')
        .replace(/(?<=[\w)\]]) ([+-]) (?=[\w(])/g, '$1')
        .replace(/(?<![\w.])(?:0(\.\d*[1-9])|(\d+\.)0)(?![\w.])/g, '$1$2')
        .trim(),
    )
    .replace(/\n+/g, '\n');
}

/** @returns {Record<string, string>} Each vertex and fragment shader, by its path under shaders/. */
export function assembleShaders() {
  const paths = globSync('**/*.{vert,frag}', { cwd: folder });
  return Object.fromEntries(paths.toSorted().map((path) => [path, HEADER + minify(expand(path, new Set()))]));
}
