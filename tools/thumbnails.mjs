// The gallery's pictures. They are kept in assets/thumbnails/, so that a build renders only the new or changed presets.
import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { renderPictures } from './pictures.mjs';
import { announce, root } from './shell.mjs';

export const thumbnailFolder = join(root, 'assets', 'thumbnails');

/** @param {import('./catalog.mjs').Entry[]} catalog */
function wanted(catalog) {
  return catalog.flatMap(({ name, presets }) =>
    presets.map((preset) => {
      const stamp = hash('sha256', preset.values).slice(0, 6);
      return { file: `${name}-${preset.name}.${stamp}.webp`, link: `fx=${name}&preset=${preset.name}` };
    }),
  );
}

/** @returns {string[]} Their file names. */
export function listThumbnails() {
  mkdirSync(thumbnailFolder, { recursive: true });
  return readdirSync(thumbnailFolder);
}

/**
 * @param {import('./catalog.mjs').Entry[]} catalog
 * @param {string} dist
 * @param {boolean} all Also those that exist, after a change of look.
 * @returns {Promise<boolean>} Whether any was rendered.
 */
export async function renderThumbnails(catalog, dist, all) {
  const present = listThumbnails();
  const presets = wanted(catalog);
  for (const file of present) if (!presets.some((preset) => preset.file === file)) rmSync(join(thumbnailFolder, file));
  const missing = presets.filter(({ file }) => all || !present.includes(file));
  if (missing.length === 0) return false;

  announce(`Rendering ${missing.length} thumbnails`);
  await renderPictures(
    dist,
    missing.map(({ file, link }) => ({ path: join(thumbnailFolder, file), link: `${link}&t=0.1`, width: 360 })),
  );
  return true;
}
