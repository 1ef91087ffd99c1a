// The gallery's pictures. They are kept in assets/thumbnails/, so that a build renders only the new or changed presets.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from './browser.mjs';
import { serve } from './serve.mjs';
import { announce, root } from './shell.mjs';

export const thumbnailFolder = join(root, 'assets', 'thumbnails');

/** @param {import('./catalog.mjs').Entry[]} catalog */
function wanted(catalog) {
  return catalog.flatMap(({ name, presets }) =>
    presets.map((preset) => {
      const stamp = createHash('sha256').update(preset.values).digest('hex').slice(0, 6);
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
  const { url, server } = await serve(dist, 0);
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 720, height: 405 } });
    await page.goto(`${url}#ui=0&paused=1`);
    for (const { file, link } of missing) {
      const picture = await page.locator('squall-scene').evaluate(async (/** @type {any} */ scene, keys) => {
        scene.setAttribute('params', `${keys}&ui=0&paused=1&quality=high&t=0.1`);
        const small = Object.assign(document.createElement('canvas'), { width: 360, height: 202 });
        small.getContext('2d')?.drawImage(await scene.toCanvas(), 0, 0, small.width, small.height);
        return small.toDataURL('image/webp', 0.8);
      }, link);
      writeFileSync(join(thumbnailFolder, file), picture.replace(/.*,/, ''), 'base64');
    }
  } finally {
    await browser.close();
    server.close();
  }
  return true;
}
