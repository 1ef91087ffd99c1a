// The shaders ship as they are written; the core expands their #includes (src/gfx/files.cpp).
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.mjs';

export const shaderFolder = join(root, 'shaders');

/** @returns {Record<string, string>} The text of each file, by its path under shaders/. */
export function readShaders() {
  const paths = globSync('**/*.{glsl,vert,frag}', { cwd: shaderFolder }).toSorted();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(shaderFolder, path), 'utf8')]));
}
