// Times what a user does between frames, at 1280x720 and medium quality.
import { join } from 'node:path';
import { launch } from '../../tools/browser.mjs';
import { hook } from './hook.mjs';
import { folder } from './site.mjs';

/** Runs in the page. Each action ends when its frame is finished; a block is one unbroken stretch of script. */
async function perform(seed) {
  const scene = document.querySelector('squall-scene');
  const { realNow, next, sync } = window.__frameCost;
  performance.now = realNow; // Replays are cut into blocks by the real clock.
  let compiling = 0;
  const [gl] = window.__frameCost.contexts;
  for (const name of ['getProgramParameter', 'checkFramebufferStatus']) {
    const ask = gl[name];
    gl[name] = function (...args) {
      const start = realNow();
      const answer = ask.apply(this, args);
      compiling += realNow() - start;
      return answer;
    };
  }

  const rows = [];
  async function time(name, action, repeats = 1) {
    let [total, longest, waited] = [0, 0, 0];
    const block = (ms) => {
      longest = Math.max(longest, ms - compiling);
      [waited, compiling] = [waited + compiling, 0];
    };
    for (let i = 0; i < repeats; i++) {
      await next();
      const start = realNow();
      const pending = action(i);
      block(realNow() - start);
      await pending;
      sync();
      total += realNow() - start;
      for (let drawn = Boolean(pending); !drawn;) {
        const { frameMs, mainMs, draws } = await next();
        total += frameMs;
        block(mainMs);
        drawn = draws > 0;
      }
    }
    rows.push([name, ...[total / repeats, longest, waited].map(Math.round)]);
  }

  for (const fx of ['water', 'lightning', 'storm', 'ripple', 'ocean']) {
    await time(`switch to ${fx}`, () => scene.set({ fx }));
    await time(`seek a day on, ${fx}`, () => scene.seek(86400 + (seed % 100)));
  }
  await time('one step of a drag of the wind', (i) => scene.set({ wind: 5 + i / 2 }), 20);
  await time('one step of a drag of the clouds', (i) => scene.set({ clouds: 0.2 + i / 20 }), 5);
  await time('one step of a drag of the sun', (i) => scene.set({ sun: 5 + i }), 5);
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
    const rows = await page.evaluate(perform, seed);
    await page.screenshot({ path: join(folder, 'shots', 'actions.png') });
    return rows;
  } finally {
    await browser.close();
  }
}
