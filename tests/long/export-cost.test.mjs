// What shader edits and exports cost the page, on a small input and a large one. docs/exports.md quotes these figures.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser } from '../browser/harness.mjs';

const site = useBrowser();
const LONGEST_TASK_MS = 50;

async function open(link) {
  const page = await site.playground(`${link}&paused=1&ui=0&quality=low`);
  page.setDefaultTimeout(600_000);
  return page;
}

async function processes() {
  const session = await site.browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo;
}

async function cpuSeconds(type) {
  return (await processes()).reduce((sum, each) => sum + (each.type === type ? each.cpuTime : 0), 0);
}

/** `work` is the thread's own time, which other programs cannot stretch. `held` adds its waits, as for the GPU. */
async function measure(context, page, what, action) {
  await site.browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  const [before, start] = [[await cpuSeconds('renderer'), await cpuSeconds('GPU')], performance.now()];
  await action();
  const seconds = (performance.now() - start) / 1000;
  const [own, drawing] = [(await cpuSeconds('renderer')) - before[0], (await cpuSeconds('GPU')) - before[1]];
  const { traceEvents } = JSON.parse(await site.browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  const tasks = traceEvents.filter(({ tid }) => threads.includes(tid));
  const [work, held] = ['tdur', 'dur'].map(
    (key) => tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000,
  );
  context.diagnostic(
    `${what}: ${seconds.toFixed(2)} s; CPU ${own.toFixed(2)} s in the page, ${drawing.toFixed(2)} s drawing; ` +
      `longest task ${work.toFixed(0)} ms of work, ${held.toFixed(0)} ms held`,
  );
  return { what, work };
}

function expectShortTasks(results) {
  assert.deepEqual(
    results.filter(({ work }) => !(work > 0 && work < LONGEST_TASK_MS)),
    [],
  );
}

const call = (page, method, ...args) =>
  page.scene.evaluate((scene, [name, given]) => scene[name](...given).then(() => {}), [method, args]);

/** Functions that bring a material close to its limit of 100,000 characters. */
const PADDING = Array.from(
  { length: 1700 },
  (_, i) => `float extra${i}(float x) { return sin(x * ${i}.5) + x; }\n`,
).join('');

for (const fx of ['water', 'ripple', 'lightning', 'ocean', 'storm']) {
  test(`editing and exporting the shader of ${fx} leave the page answering`, async (context) => {
    const page = await open(`fx=${fx}`);
    const [{ name, source }] = await page.scene.evaluate((scene) => scene.shaders());
    const results = [];
    const time = async (what, ...args) => results.push(await measure(context, page, what, () => call(page, ...args)));
    for (const target of ['godot', 'unity', 'shadertoy']) await time(target, 'exportShader', target);
    await time('first edit', 'setShader', name, `${source}const float EDIT = 1.0;\n`);
    await time('next edit', 'setShader', name, `${source}const float EDIT = 2.0;\n`);
    await time('longest edit', 'setShader', name, source + PADDING);
    await time('godot, longest edit', 'exportShader', 'godot');
    expectShortTasks(results);
  });
}

test('pictures and clips leave the page answering', async (context) => {
  const page = await open('fx=water');
  const results = [];
  const time = async (what, ...args) => results.push(await measure(context, page, what, () => call(page, ...args)));
  for (const [width, height] of [
    [640, 360],
    [3840, 2160],
  ]) {
    await time(`PNG at ${width}`, 'toBlob', { width, height });
  }
  for (const [width, height] of [
    [640, 360],
    [1920, 1080],
  ]) {
    for (const format of ['mp4', 'webm', 'gif', 'png']) {
      await time(`${format} at ${width}`, 'record', { format, width, height, seconds: 1 });
    }
  }
  await time('loop', 'record', { format: 'webm', width: 640, height: 360, seconds: 1, loop: true });
  expectShortTasks(results);
});

test('wave maps leave the page answering', async (context) => {
  const page = await open('fx=ocean');
  await page.scene.evaluate((scene) => scene.set({ ui: true }));
  await page.getByRole('button', { name: 'Share' }).click();
  const results = [];
  for (const [pixels, deep] of [
    ['64', false],
    ['512', true],
  ]) {
    await page.locator('#export-pixels').selectOption(pixels);
    await page.getByLabel('16 bits').setChecked(deep);
    const save = () =>
      Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Wave maps' }).click()]);
    results.push(await measure(context, page, `64 frames at ${pixels}`, save));
  }
  expectShortTasks(results);
});

/** Megabytes that the page's process holds for itself. */
async function resident() {
  const sizes = (await processes())
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1] / 1000);
  return Math.max(...sizes);
}

for (const format of ['mp4', 'webm', 'gif', 'png']) {
  test(`memory stays level through a long ${format} clip`, { skip: process.platform !== 'linux' }, async (context) => {
    const page = await open('fx=water');
    const sizes = [];
    await page.exposeFunction('weigh', async () => sizes.push(await resident()));
    const options = { format, width: 640, height: 360, seconds: 20 };
    await page.scene.evaluate(
      (scene, given) => scene.record({ ...given, onProgress: window.weigh }).then(() => {}),
      options,
    );
    // Garbage comes and goes, so it is the low points that would rise. Kept frames would add 300 MB between these thirds.
    const [early, late] = [sizes.slice(100, 250), sizes.slice(450)].map((part) => Math.min(...part));
    context.diagnostic(
      `${early.toFixed(0)} MB early, ${late.toFixed(0)} MB late, ${Math.max(...sizes).toFixed(0)} MB at most`,
    );
    assert.ok(late - early < 40);
  });
}
