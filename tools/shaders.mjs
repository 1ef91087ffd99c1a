// The shaders ship as they are written; the core expands their #includes (src/gfx/files.cpp).
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expandStage } from '../web/shaders/expand.ts';
import { root } from './shell.mjs';

export const shaderFolder = join(root, 'shaders');

/** @returns {Record<string, string>} The text of each file, by its path under shaders/. */
export function readShaders() {
  const paths = globSync('**/*.{glsl,vert,frag}', { cwd: shaderFolder }).toSorted();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(shaderFolder, path), 'utf8')]));
}

/** @returns {Record<string, string>} Each stage with its includes in place, for linters and tests. */
export function expandShaders() {
  const files = readShaders();
  const stages = Object.keys(files).filter((path) => !path.endsWith('.glsl'));
  return Object.fromEntries(stages.map((path) => [path, expandStage(path, (each) => files[each] ?? '')]));
}

/**
 * Without comments or needless spaces, and with one function to a line.
 * @param {string} text
 */
function bare(text) {
  const squeeze = (/** @type {string} */ code) =>
    code.replaceAll(/\s+/g, ' ').replaceAll(/ ?([,;(){}=*/<>?:&|]) ?|(?<![-+]) ([-+]) (?![-+])/g, '$1$2');
  const parts = text.replaceAll(/ *\/\/.*/g, '').split(/^(#.*)|\n(?=\w+ \w+\()/m);
  return parts
    .map((part, i) => (i % 2 ? part : squeeze(part).trim()))
    .filter(Boolean)
    .join('\n');
}

// Every material is among them, so that shaders() answers at once when the effect changes.
const EVERY_EFFECTS = ['passes/fullscreen.vert', 'passes/post/', 'passes/guard/', 'materials/'];

/**
 * What a core draws with. Only the materials, which people read and edit, keep their comments and indents.
 * @param {string[]} own How the paths of its own stages begin.
 * @returns {Record<string, string>}
 */
export function shadersOf(own) {
  const files = readShaders();
  const stages = Object.keys(files).filter((path) =>
    [...own, ...EVERY_EFFECTS].some((start) => path.startsWith(start)),
  );
  const used = new Set(stages);
  for (const path of stages.filter((each) => !each.endsWith('.glsl')))
    expandStage(path, (each) => (used.add(each), files[each] ?? ''));
  const kept = Object.entries(files).filter(([path]) => used.has(path));
  return Object.fromEntries(kept.map(([path, text]) => [path, path.startsWith('materials/') ? text : bare(text)]));
}
