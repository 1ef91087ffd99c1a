// The budgets that are limits rather than ratios.
import { launch } from '../../tools/browser.mjs';
import { links } from './cases.mjs';
import { hook } from './hook.mjs';
import { gzipped } from './sample.mjs';

const WEIGHTS = { 'ripple low': 160, 'water low': 160, 'lightning low': 160, 'ocean low': 350, 'storm medium': 350 };

async function drawsOverTenFrames(page) {
  let draws = 0;
  for (let i = 0; i < 10; i++) draws += (await page.evaluate('__frameCost.next()')).draws;
  return draws;
}

/** Follows one figure that starts far down its page. */
async function measureIdling(site, seed) {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    const responses = [];
    page.on('response', (response) => response.url().includes('/squall/') && responses.push(response));
    await page.addInitScript(hook);
    const link = links(seed)('ripple', 'medium');
    await page.goto(site.element(link, 1, 'width:480px;margin-top:4000px'), { waitUntil: 'networkidle' });
    const lazyBytes = await gzipped(responses);

    const scene = page.locator('squall-scene');
    await scene.evaluate((element) => (element.scrollIntoView(), element.ready));
    let draws = 0;
    for (const idle of [
      (element) => element.pause(),
      (element) => (element.play(), element.tap(0.5, 0.5), element.step(30)),
      (element) => (element.tap(0.5, 0.5), scrollTo(0, 0)),
    ]) {
      await scene.evaluate(idle);
      await drawsOverTenFrames(page); // The change itself is drawn.
      draws += await drawsOverTenFrames(page);
    }
    return { lazyBytes, draws };
  } finally {
    await browser.close();
  }
}

/** Rows of a name, what was measured and the limit. */
export async function measureBudgets(site, seed, results) {
  const weights = Object.entries(WEIGHTS).filter(([name]) => name in results);
  const { lazyBytes, draws } = await measureIdling(site, seed);
  return [
    ...weights.map(([name, limit]) => [`Gzipped kB to the first frame, ${name}`, results[name].gzipBytes / 1e3, limit]),
    ['Gzipped kB before a figure nears the viewport', lazyBytes / 1e3, 15],
    ['WebAssembly heap, MB', Math.max(...Object.values(results).map((row) => row.heapBytes)) / 1e6, 64],
    ['Draw calls while paused, settled or off screen', draws, 0],
  ];
}
