// The published site: the playground, with the docs beside it under docs/.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.mjs';

/**
 * @param {string} base The path that the site is served under, such as /squall/.
 * @returns {string} The site's folder.
 */
export function buildSite(base) {
  const folder = join(root, 'build', 'site');
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(root, 'dist'), folder, { recursive: true });
  const env = { ...process.env, SQUALL_BASE: base.replace(/\/*$/, '/') };
  run(join(root, 'node_modules', '.bin', 'vitepress'), ['build', 'docs', '--outDir', join(folder, 'docs')], { env });
  return folder;
}
