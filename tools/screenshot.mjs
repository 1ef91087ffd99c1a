// Takes screenshots of the playground in dist/:
//   node tools/screenshot.mjs [--size 1280x720] [--ratio 1] [--frames 1] [--step 0.0167] FILE.png=LINK...
// Each link opens paused, at medium quality and without the overlay, unless it says otherwise.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launch } from './browser.mjs';
import { serve } from './serve.mjs';
import { root } from './shell.mjs';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '1280x720' },
    ratio: { type: 'string', default: '1' },
    frames: { type: 'string', default: '1' },
    step: { type: 'string', default: '0.0167' },
  },
});
const [width = 0, height = 0] = options.size.split('x').map(Number);
const { url, server } = await serve(join(root, 'dist'), 0);
const browser = await launch();
try {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: Number(options.ratio) });
  page.setDefaultTimeout(120_000);
  page.on('console', (message) => /ReadPixels/.test(message.text()) || console.error(message.text()));
  page.on('pageerror', (error) => console.error(error));
  const scene = page.locator('squall-scene');
  for (const [i, shot] of positionals.entries()) {
    const [file = '', link] = shot.split(/=(.*)/s);
    const params = `paused=1&ui=0&quality=medium&${link}`;
    if (i === 0) await page.goto(`${url}#${params}`);
    await scene.evaluate(async (/** @type {any} */ element, keys) => {
      await element.ready;
      element.open(keys);
      await element.seek(element.get().t);
      for (const warning of element.warnings) console.warn(warning);
    }, params);
    for (let frame = 0; frame < Number(options.frames); frame++) {
      if (frame > 0) await scene.evaluate((/** @type {any} */ element, by) => element.step(by), Number(options.step));
      await page.screenshot({ path: options.frames === '1' ? file : file.replace(/\.\w+$/, `-${frame}$&`) });
    }
  }
} finally {
  await browser.close();
  server.close();
}
