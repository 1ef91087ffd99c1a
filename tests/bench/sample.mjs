// One measurement of one page, in a fresh browser.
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

/** Ends early after `seconds`, but not before five frames. */
async function runFrames(page, count, seconds) {
  const rows = [];
  for (
    const deadline = Date.now() + seconds * 1000;
    rows.length < count && (rows.length < 5 || Date.now() < deadline);
  ) {
    const sum = Object.fromEntries(PER_FRAME.map((key) => [key, 0]));
    for (const frame of page.frames()) {
      const part = await frame.evaluate('window.__frameCost?.next()');
      for (const key of PER_FRAME) sum[key] += part?.[key] ?? 0;
    }
    rows.push(sum);
  }
  return rows;
}

/**
 * `clicks` land on the largest canvas before the warm-up. `prepare(frame)` runs before them. `shot` is a file for a
 * screenshot of what was timed.
 */
export async function sample({ url, size = [1280, 720], clicks = 0, prepare }, { frames, seconds, shot }) {
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: size[0], height: size[1] } });
    const responses = [];
    page.on('response', (response) => response.ok() && response.url().startsWith('http') && responses.push(response));
    page.on('pageerror', (error) => console.error(`${url}: ${error.message}`));
    await page.addInitScript(hook);
    await page.goto(url, { waitUntil: 'networkidle', timeout: 60_000 });
    const { frame, firstFrame } = await firstDrawing(page);
    const firstFrameMs = firstFrame - (await page.evaluate('performance.timeOrigin'));
    const bodies = await Promise.all(responses.map((response) => response.body()));
    const gzipBytes = bodies.reduce((sum, body) => sum + Math.min(body.length, gzipSync(body, { level: 9 }).length), 0);

    await runFrames(page, 2, seconds);
    await prepare?.(frame);
    for (let i = 0; i < clicks; i++) {
      const box = await (await frame.evaluateHandle('__frameCost.canvas()')).boundingBox();
      const scatter = (stride) => 0.35 + 0.3 * ((0.5 + i * stride) % 1);
      await page.mouse.click(box.x + box.width * scatter(0.7549), box.y + box.height * scatter(0.5698));
      await runFrames(page, 1, seconds);
    }
    await runFrames(page, frames / 2, seconds / 2);
    const rows = await runFrames(page, frames, seconds);
    if (shot) await page.screenshot({ path: shot });
    return { ...medians(rows), firstFrameMs, gzipBytes };
  } finally {
    await browser.close();
  }
}
