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
