// Renders scenes to WebP files.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { launch } from './browser.mjs';
import { serve } from './serve.mjs';
import { root } from './shell.mjs';

/** @typedef {{ path: string, link: string, width: number }} Picture */

/** @type {Picture[]} The playground's poster, and the README's pictures. */
export const SHOWCASE = [
  { path: join(root, 'assets/poster.webp'), link: 'fx=ripple', width: 720 },
  { path: join(root, 'docs/pictures/storm.webp'), link: 'fx=storm&preset=tempest&t=0.1', width: 1600 },
  ...Object.entries({ ocean: 'preset=emerald', ripple: 't=0', water: 't=2', lightning: 't=0.5' }).map(
    ([fx, moment]) => ({
      path: join(root, `docs/pictures/${fx}.webp`),
      link: `fx=${fx}&${moment}`,
      width: 640,
    }),
  ),
];

/**
 * Each is 16:9, and drawn at twice its size.
 * @param {string} dist
 * @param {Picture[]} pictures
 */
export async function renderPictures(dist, pictures) {
  const { url, server } = await serve(dist, 0);
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 720, height: 405 } });
    await page.goto(`${url}#ui=0&paused=1`);
    for (const picture of pictures) {
      const data = await page.locator('squall-scene').evaluate(async (/** @type {any} */ scene, { link, width }) => {
        scene.open(`${link}&ui=0&paused=1&quality=high`);
        const small = Object.assign(document.createElement('canvas'), { width, height: (width * 9) / 16 });
        small.getContext('2d')?.drawImage(await scene.toCanvas({ width: 2 * width }), 0, 0, small.width, small.height);
        return small.toDataURL('image/webp', 0.84);
      }, picture);
      mkdirSync(dirname(picture.path), { recursive: true });
      writeFileSync(picture.path, data.replace(/.*,/, ''), 'base64');
    }
  } finally {
    await browser.close();
    server.close();
  }
}
