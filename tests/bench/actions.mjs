// Times what a user does between frames, at 1280x720 and medium quality.
import { launch } from '../../tools/browser.mjs';
import { hook } from './hook.mjs';

/** Runs in the page. Each action ends when its frame is finished; a block is one unbroken stretch of script. */
async function perform(seed) {
  const scene = document.querySelector('squall-scene');
  const { realNow, next, sync } = window.__frameCost;
  const rows = [];
  async function time(name, action, repeats = 1) {
    let [total, longest] = [0, 0];
    for (let i = 0; i < repeats; i++) {
      await next();
      const start = realNow();
      const pending = action(i);
      const call = realNow() - start;
      await pending;
      sync();
      total += realNow() - start;
      const { frameMs, mainMs } = await next();
      total += pending ? 0 : frameMs;
      longest = Math.max(longest, call, mainMs);
    }
    rows.push([name, Math.round(total / repeats), Math.round(longest)]);
  }

  for (const fx of ['water', 'lightning', 'storm', 'ripple', 'ocean']) {
    await time(`switch to ${fx}`, () => scene.set({ fx }));
    await time(`seek a day on, ${fx}`, () => scene.seek(86400 + (seed % 100)));
  }
  await time('one step of a drag of the wind', (i) => scene.set({ wind: 5 + i / 2 }), 20);
  await time('4K PNG of the ocean', () => scene.toBlob({ width: 3840, height: 2160 }));
  scene.set({ fx: 'ripple' });
  const photo = new OffscreenCanvas(4000, 3000);
  photo.getContext('2d', { willReadFrequently: true }).drawImage(await scene.toCanvas(), 0, 0, 4000, 3000);
  const blob = await photo.convertToBlob({ type: 'image/jpeg' });
  await time('load a 12-megapixel photo', () => scene.setImage(blob));
  return rows;
}

export async function timeActions(site, seed) {
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(hook);
    await page.goto(site.playground(`quality=medium&ui=0&seed=${seed}`));
    await page.locator('squall-scene').evaluate((scene) => scene.ready);
    return await page.evaluate(perform, seed);
  } finally {
    await browser.close();
  }
}
