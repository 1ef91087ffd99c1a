// What browser tests share: a server for dist/, one Chromium, and frames as pixels.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import { launch } from '../../tools/browser.mjs';
import { root } from '../../tools/shell.mjs';

/** dist/ is served under this sub-path, as docs hosts do. */
export const BASE = '/site/squall/';

// Notes from the driver about speed, which reading frames back provokes.
const HARMLESS = /GPU stall due to ReadPixels|CONTEXT_LOST_WEBGL|willReadFrequently/;

/**
 * Sets up a test file. Pages close after each test, which fails on any console error, GL warning or exception that it
 * did not take out of `page.problems`.
 */
export function useBrowser(flags = []) {
  const site = { origin: '', url: '', routes: new Map(), browser: undefined, newPage, playground, host };
  const files = sirv(join(root, process.env.SQUALL_DIST ?? 'dist'), { dev: true });
  const server = createServer((request, response) => {
    const route = site.routes.get(request.url.replace(/\?.*/, ''));
    if (route) return response.writeHead(route.status ?? 200, route.headers).end(route.body);
    if (!request.url.startsWith(BASE)) return response.writeHead(request.url === '/favicon.ico' ? 204 : 404).end();
    request.url = request.url.slice(BASE.length - 1);
    return files(request, response);
  });
  const pages = [];

  async function start() {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.origin = `http://127.0.0.1:${server.address().port}`;
    site.url = site.origin + BASE;
    site.browser = await launch(flags);
  }

  let started;
  before(() => (started = start()));
  afterEach(async () => {
    const problems = pages.flatMap((page) => page.problems);
    await Promise.all(pages.splice(0).map((page) => page.context().close()));
    site.routes.clear();
    assert.deepEqual(problems, []);
  });
  after(async () => {
    await Promise.allSettled([started]); // When a filter leaves no test, the runner does not wait for it.
    await site.browser?.close();
    server.close();
  });

  /** `init` runs in the page before its scripts; other options go to Playwright's context. */
  async function newPage({ width = 320, height = 180, init, ...options } = {}) {
    const context = await site.browser.newContext({ viewport: { width, height }, ...options });
    const page = await context.newPage();
    pages.push(page);
    page.setDefaultTimeout(Number(process.env.TEST_TIMEOUT ?? 60_000));
    page.problems = [];
    page.on('pageerror', (error) => page.problems.push(error.message));
    page.on('console', (message) => {
      if (/error|warning/.test(message.type()) && !HARMLESS.test(message.text())) page.problems.push(message.text());
    });
    for (const script of [init ?? []].flat()) await page.addInitScript(script);
    page.scene = page.locator('squall-scene').first();
    return page;
  }

  /** Opens the playground at a link, and waits for its first frame. `page.scene` is the element. */
  async function playground(link, options) {
    const page = await newPage(options);
    await page.goto(link ? `${site.url}#${link}` : site.url);
    await page.scene.evaluate((scene) => scene.ready);
    return page;
  }

  /** Opens someone else's page that loads squall.js and holds `body`. */
  async function host(body, { headers, before: prepare, ...options } = {}) {
    site.routes.set('/site/page.html', {
      headers: { 'content-type': 'text/html; charset=utf-8', ...headers },
      body: `<!doctype html><html lang="en"><title>Host</title><script type="module" src="squall/squall.js"></script>${body}`,
    });
    const page = await newPage(options);
    await prepare?.(page);
    await page.goto(`${site.origin}/site/page.html`);
    return page;
  }

  return site;
}

/** Replaces the scene with a link's, paused and without chrome. Much quicker than a new page. */
export function show(page, link) {
  return page.scene.evaluate((scene, keys) => scene.open(`paused=1&ui=0&quality=medium&${keys}`), link);
}

/** The scene's current frame as `{ width, height, data }` in RGBA. */
export async function frame(page, size) {
  const url = await page.scene.evaluate(async (scene, wanted) => (await scene.toCanvas(wanted)).toDataURL(), size);
  return decodePng(url);
}

export const decodePng = (url) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));

/** What a page or locator shows on screen, overlay and all. */
export async function screen(target, options) {
  return PNG.sync.read(await target.screenshot(options));
}

/** The mean absolute difference of two frames' colour channels, 0 to 255. */
export function difference(a, b) {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  let sum = 0;
  for (let i = 0; i < a.data.length; i++) sum += Math.abs(a.data[i] - b.data[i]);
  return sum / (a.width * a.height * 3);
}

/** The standard deviation of a frame's green channel: near zero for a blank one. */
export function contrast({ width, height, data }) {
  let [sum, squares] = [0, 0];
  for (let i = 1; i < data.length; i += 4) [sum, squares] = [sum + data[i], squares + data[i] ** 2];
  const count = width * height;
  return Math.sqrt(Math.max(0, squares / count - (sum / count) ** 2));
}

export function pixel({ width, data }, x, y) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [...data.subarray(at, at + 3)];
}

export const get = (page) => page.scene.evaluate((scene) => scene.get());

/** Waits for that many animation frames. */
export function frames(page, count = 3) {
  return page.evaluate(async (n) => {
    for (let i = 0; i < n; i++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Drags a real finger, so that the browser may take it for scrolling. */
export async function swipe(page, [x, y], [dx, dy]) {
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (let i = 0; i <= 8; i++)
    await touch(i ? 'touchMove' : 'touchStart', { x: x + (dx * i) / 8, y: y + (dy * i) / 8 });
  await touch('touchEnd');
  await frames(page);
}
