// What a 1920 x 1080 frame would cost on a laptop's GPU, worked out without one. docs/performance.md has the limits.
import { launch } from '../../../tools/browser.mjs';
import { hook } from '../hook.mjs';
import { workOf } from './driver.mjs';
import { recorder } from './recorder.mjs';

// Peak rates a second of the Radeon Vega 7 in a 2020 laptop: 7 compute units at 1.6 GHz, with DDR4-3200.
const PEAK = { operations: 448 * 1.6e9, reads: 28 * 1.6e9, pixels: 8 * 1.6e9, triangles: 1.6e9, bytes: 51.2e9 };
const IDLE = { operations: 0, reads: 0 };

const sum = (values) => values.reduce((a, b) => a + b, 0);

async function record(url, clicks) {
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.addInitScript(recorder);
    await page.addInitScript(hook);
    await page.goto(url);
    await page.waitForFunction('window.__frameCost?.info()', null, { polling: 100, timeout: 120_000 });
    const run = async (frames) => {
      for (let i = 0; i < frames; i++) await page.evaluate('__frameCost.next()');
    };
    for (let i = 0; i < clicks; i++) await page.mouse.click(770 + 190 * i, 540);
    await run(2);
    await page.evaluate('recording.on = true');
    await run(1);
    return await page.evaluate('recording.rows');
  } finally {
    await browser.close();
  }
}

/** A program is named by the function before its fragment shader's main(). */
const nameOf = (sources) => (sources ? [...sources[1].matchAll(/^\w+ (\w+)\(.*\{/gm)].at(-2)?.[1] : 'blit');

/**
 * The frame's milliseconds, and those of its dearest programs. Each draw costs whichever of its amounts takes longest.
 * `tripsOf(fragmentSource)` is how often the loops of that program go round, and `lamps` how many are lit.
 */
export async function estimate({ url, clicks, lamps, tripsOf }) {
  const programs = Map.groupBy(await record(url, clicks), ({ sources }) => sources?.join());
  const passes = [...programs.values()].map((draws) => {
    // The driver unrolls a loop over the lamps to the array's whole length.
    const sources = draws[0].sources?.map((text) => text.replaceAll(/< ?lights\.lampCount/g, `< ${lamps}`));
    const [vertex, fragment] = sources ? workOf(sources, tripsOf(sources[1])) : [IDLE, IDLE];
    const seconds = draws.map(({ vertices, fragments, triangles, bytes }) => {
      const work = (kind) => vertex[kind] * vertices + fragment[kind] * fragments;
      const amounts = { operations: work('operations'), reads: work('reads'), pixels: fragments, triangles, bytes };
      return Math.max(...Object.entries(amounts).map(([kind, amount]) => amount / PEAK[kind]));
    });
    return { name: nameOf(sources), ms: 1000 * sum(seconds) };
  });
  return { ms: sum(passes.map(({ ms }) => ms)), passes: passes.toSorted((a, b) => b.ms - a.ms) };
}
