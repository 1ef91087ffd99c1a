// Edited shaders, through the element and through the playground's panel.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readShaders } from '../../tools/shaders.mjs';
import { MATERIALS, pathOf } from '../../web/shaders/materials.ts';
import { difference, frame, frames, pixel, screen, show, useBrowser } from './harness.mjs';

const site = useBrowser();
const WATER = readShaders()['materials/water.glsl'];
const RED = [255, 0, 0];
const inRed = (source) => source.replace(/(vec3 waterMaterial\(.*\{)/, '$1 return vec3(1.0, 0.0, 0.0);');
const LINK = 'fx=water&level=1&paused=1&quality=low';

/** Undefined once it runs, or else the error. */
const setShader = (page, name, source) =>
  page.scene.evaluate(
    (scene, args) => scene.setShader(...args).catch(({ message, line }) => ({ message, line })),
    [name, source],
  );
const middle = async (page) => pixel(await frame(page, { width: 32, height: 18 }), 16, 9);
const running = (page) => page.scene.evaluate(async (scene) => (await scene.ready, scene.shaders()[0].source));

/** While `gpu.hung` is set no fence is passed, as when a shader never ends. */
function stallableGpu() {
  const gl = WebGL2RenderingContext.prototype;
  const { getSyncParameter } = gl;
  const gpu = (window.gpu = { hung: false });
  gl.getSyncParameter = function (...args) {
    return gpu.hung && !this.isContextLost() ? this.UNSIGNALED : getSyncParameter.apply(this, args);
  };
}

const loseContext = (page) =>
  page.scene.evaluate(async (scene) => {
    const canvas = scene.shadowRoot.querySelector('canvas');
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const heard = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done, 50)));
    await Promise.all([heard('webglcontextlost'), extension.loseContext()]);
    await Promise.all([heard('webglcontextrestored'), extension.restoreContext()]);
  });

test('every shipped material can be edited', () => {
  const shipped = Object.keys(readShaders()).filter((path) => path.startsWith('materials/'));
  assert.deepEqual(MATERIALS.map(pathOf).toSorted(), shipped);
});

test('an edit shows, a fault names its line and keeps the picture, and null restores it exactly', async () => {
  const page = await site.host(`<squall-scene params="${LINK}"></squall-scene>`, { init: stallableGpu });
  assert.equal(await running(page), WATER);
  const [before, link] = [await frame(page), await page.scene.evaluate((scene) => scene.link())];

  assert.equal(await setShader(page, 'water', inRed(WATER).replaceAll('\n', '\r\n')), undefined);
  assert.deepEqual(pixel(await screen(page.scene), 150, 90), RED);
  assert.equal(await page.scene.evaluate((scene) => scene.link()), link);

  const lines = WATER.trimEnd().split('\n');
  const line = lines.findIndex((text) => text.includes('vec3 waterMaterial(')) + 2;
  for (const [source, expected, cause] of [
    [lines.toSpliced(line - 1, 0, '  float a = missing;').join('\n'), line, /missing.*undeclared/],
    [`\n\nvec3 early = nowhere;\n${WATER}`, 3, /nowhere/],
    [lines.slice(0, line).join('\n'), line, /./],
    [`#include "lib/none.glsl"\n${WATER}`, 1, /no lib\/none.glsl/],
    [WATER.replace('vec3 waterMaterial(', 'vec3 renamed('), lines.length, /uses this material.*waterMaterial/],
  ]) {
    const fault = await setShader(page, 'water', source);
    assert.match(fault.message, cause);
    assert.ok(fault.line === expected && fault.message.startsWith(`Line ${expected} `), fault.message);
  }
  assert.match((await setShader(page, 'wter', '')).message, /no material "wter".*water/);
  assert.match((await setShader(page, 'water', ' '.repeat(1e6))).message, /up to 100000/);
  // Each stage compiles, and the two do not link.
  const unlinked = `${WATER.replace(/(vec3 waterMaterial\(.*\{)/, 'in vec3 vAbsent;\n$1 return vAbsent;')}`;
  assert.match((await setShader(page, 'water', unlinked)).message, /taken back/);
  assert.deepEqual([await middle(page), await running(page)], [RED, inRed(WATER)]);

  await loseContext(page);
  await show(page, 'fx=lightning&quality=low');
  await show(page, LINK);
  assert.deepEqual(await middle(page), RED);
  await setShader(page, 'water', null);
  assert.equal(difference(await frame(page), before), 0);

  // A context that is lost while a frame is overdue takes the edit with it.
  await setShader(page, 'water', inRed(WATER));
  await page.scene.evaluate((scene) => ((window.gpu.hung = true), scene.step(0.1)));
  await page.waitForTimeout(Number(process.env.HANG_MS ?? 3000));
  await loseContext(page);
  await page.evaluate('gpu.hung = false');
  assert.equal(await running(page), WATER);
  assert.match(await page.scene.evaluate((scene) => String(scene.warnings)), /GPU stopped/);
});

test(
  'the panel runs what is typed, marks a fault, survives a reload, and holds back an edit that hung',
  { tags: ['slow'] },
  async () => {
    const page = await site.newPage({ width: 800, height: 420, init: stallableGpu });
    const scripts = [];
    page.on('request', (request) => scripts.push(request.url()));
    await page.goto(`${site.url}#${LINK}`);
    await running(page);
    assert.deepEqual(
      scripts.filter((url) => /editor|export|record|video|gif/.test(url)),
      [],
    );
    const open = async () => {
      await page.getByRole('button', { name: /^Shader/ }).click();
      await page.locator('.cm-content').click();
    };
    const status = (text) => page.locator('#shader-status').getByText(text).waitFor();

    await open();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(inRed(WATER));
    await status('Running your edit');
    assert.deepEqual(await middle(page), RED);
    // These are shortcuts outside the editor.
    await page.keyboard.type('float h = p1;');
    await status(`Line ${WATER.split('\n').length}:`);
    assert.equal(
      await page
        .locator('.cm-lintRange-error')
        .allInnerTexts()
        .then((parts) => parts.join('')),
      'float h = p1;',
    );
    assert.deepEqual(await middle(page), RED);

    await page.reload();
    assert.equal(await running(page), inRed(WATER));
    assert.deepEqual(await middle(page), RED);
    assert.doesNotMatch(page.url(), /vec3|float/);

    await page.scene.evaluate((scene) => ((window.gpu.hung = true), scene.step(0.1)));
    await frames(page);
    await page.waitForTimeout(Number(process.env.HANG_MS ?? 3000));
    await page.reload();
    assert.equal(await running(page), WATER);
    await page.getByText('not run again').waitFor();
    await open();
    await status('not running');
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.press('Shift+Home');
    await page.keyboard.press('Backspace');
    await page.getByRole('button', { name: 'Run' }).click();
    await status('Running your edit');
    assert.deepEqual(await middle(page), RED);

    await page.getByRole('button', { name: 'Revert' }).click();
    await status('Change anything');
    assert.deepEqual([await running(page), await page.evaluate('localStorage.length')], [WATER, 0]);
  },
);
