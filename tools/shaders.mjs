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

/** @returns {Record<string, string>} Each stage with its includes in place, for linters and tests. */
export function expandShaders() {
  const files = readShaders();
  /** @type {(text: string, seen: Set<string>) => string} */
  const expand = (text, seen) =>
    text
      .replace('#pragma once\n', '')
      .replaceAll(/^#include "(.+)"$/gm, (_, path) =>
        seen.has(path) ? '' : expand(files[path] ?? '', seen.add(path)),
      );
  const stages = Object.entries(files).filter(([path]) => !path.endsWith('.glsl'));
  const start = '#version 300 es\n#include "passes/prelude.glsl"\n';
  return Object.fromEntries(stages.map(([path, text]) => [path, expand(start + text, new Set())]));
}
