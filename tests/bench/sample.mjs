// One measurement of some pages, each in a fresh browser. They take turns frame by frame, so that when the machine
// slows down, it does so for all of them.
import { gzipSync } from 'node:zlib';
import { launch } from '../../tools/browser.mjs';
import { hook } from './hook.mjs';

const PER_FRAME = ['frameMs', 'mainMs', 'draws', 'calls'];

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function medians(rows) {
  return Object.fromEntries(Object.keys(rows[0]).map((key) => [key, median(rows.map((row) => row[key]))]));
}

export async function gzipped(responses) {
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + Math.min(body.length, gzipSync(body, { level: 9 }).length), 0);
}

async function firstDrawing(page) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await page.waitForTimeout(50)) {
    const found = page
      .frames()
      .map(async (frame) => ({ frame, ...(await frame.evaluate('window.__frameCost?.info()')) }));
    const drawing = (await Promise.all(found)).filter(({ firstFrame }) => firstFrame);
    if (drawing.length > 0) return drawing[0];
  }
  throw new Error(`${page.url()} drew nothing`);
}

async function nextFrame(page) {
  const sum = Object.fromEntries(PER_FRAME.map((key) => [key, 0]));
  for (const frame of page.frames()) {
    const part = await frame.evaluate('window.__frameCost?.next()');
    for (const key of PER_FRAME) sum[key] += part?.[key] ?? 0;
  }
  // Showing that frame must not overlap the next page's.
  await page.evaluate('__frameCost.shown()');
  return sum;
}

/** Each page's frames. Ends early after `seconds` for each page, but not before five turns. */
async function takeTurns(pages, count, seconds) {
  const rows = pages.map(() => []);
  const deadline = Date.now() + pages.length * seconds * 1000;
  for (let turn = 0; turn < count && (turn < 5 || Date.now() < deadline); turn++) {
    for (const [i, page] of pages.entries()) rows[i].push(await nextFrame(page));
  }
  return rows;
}

/** Loads a page while nothing else runs. `prepare(frame)` follows, and then `clicks` land on the largest canvas. */
async function open(browser, { url, size = [1280, 720], clicks = 0, prepare }) {
  const page = await browser.newPage({ viewport: { width: size[0], height: size[1] } });
  const responses = [];
  page.on('response', (response) => response.ok() && response.url().startsWith('http') && responses.push(response));
  page.on('pageerror', (error) => console.error(`${url}: ${error.message}`));
  await page.addInitScript(hook);
  await page.goto(url, { waitUntil: 'networkidle', timeout: 60_000 });
  const { frame, firstFrame } = await firstDrawing(page);
  const firstFrameMs = firstFrame - (await page.evaluate('performance.timeOrigin'));
  const gzipBytes = await gzipped(responses);

  await takeTurns([page], 2, 1);
  await prepare?.(frame);
  for (let i = 0; i < clicks; i++) {
    const box = await (await frame.evaluateHandle('__frameCost.canvas()')).boundingBox();
    const scatter = (stride) => 0.35 + 0.3 * ((0.5 + i * stride) % 1);
    await page.mouse.click(box.x + box.width * scatter(0.7549), box.y + box.height * scatter(0.5698));
    await nextFrame(page);
  }
  return { page, frame, load: { firstFrameMs, gzipBytes } };
}

/** `shot(name)` may give a file for a screenshot of what was timed. */
export async function sample(cases, { frames, seconds, shot }) {
  const browsers = [];
  try {
    const opened = [];
    for (const each of cases) {
      browsers.push(await launch());
      opened.push(await open(browsers.at(-1), each));
    }
    const pages = opened.map(({ page }) => page);
    await takeTurns(pages, frames / 2, seconds / 2);
    const rows = await takeTurns(pages, frames, seconds);
    const results = {};
    for (const [i, { page, frame, load }] of opened.entries()) {
      const path = shot(cases[i].name);
      if (path) await page.screenshot({ path });
      results[cases[i].name] = { ...medians(rows[i]), ...load, heapBytes: await frame.evaluate('__frameCost.heap()') };
    }
    return results;
  } finally {
    await Promise.all(browsers.map((browser) => browser.close()));
  }
}
