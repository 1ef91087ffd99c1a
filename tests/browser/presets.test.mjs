import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser } from './harness.mjs';

const site = useBrowser();
const LINK = 'fx=water&paused=1&quality=low&magnitude=0.2';
const SIZE = { width: 420, height: 420 };

const names = (page) => page.locator('#saved .card').allInnerTexts();
const status = (page, text) => page.locator('#presets-status').getByText(text).waitFor();

async function gallery(options) {
  const page = await site.playground(LINK, { ...SIZE, ...options });
  await page.getByRole('button', { name: 'Presets' }).click();
  return page;
}

async function save(page, name) {
  await page.locator('#preset-name').fill(name);
  await page.keyboard.press('Enter');
  await page.locator('#saved').getByText(name, { exact: true }).waitFor();
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('#export-presets').click()]);
  return readFileSync(await download.path(), 'utf8');
}

async function importText(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('#import-presets').click()]);
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('each built-in preset has a thumbnail, and choosing it applies it', async () => {
  const page = await gallery();
  const widths = await page
    .locator('#built-in .card')
    .evaluateAll((cards) =>
      Promise.all(cards.map(({ firstChild }) => firstChild.decode().then(() => firstChild.naturalWidth))),
    );
  assert.ok(widths.length > 1 && widths.every((width) => width > 0));
  await page.getByRole('button', { name: 'Classic' }).click();
  assert.equal((await page.scene.evaluate((scene) => scene.get())).magnitude, 0.05);
});

test('a preset is saved, renamed, opened after a reload, deleted and brought back, and its name stays text', async () => {
  const page = await gallery();
  const name = '<img src=x onerror=alert(1)> "mine" 🌊';
  await save(page, 'First');
  await page.getByRole('button', { name: 'Rename First' }).click();
  await page.keyboard.insertText(name);
  await page.keyboard.press('Enter');

  await page.goto('about:blank');
  await page.goto(`${site.url}#fx=ripple&paused=1&quality=low`);
  await page.getByRole('button', { name: 'Presets' }).click();
  assert.deepEqual(await names(page), [name]);
  await page.getByRole('button', { name: /^Delete/ }).click();
  assert.deepEqual(await names(page), []);
  await page.getByRole('button', { name: 'Undo the deletion' }).click();
  await page.locator('#saved .card').click();
  const { fx, magnitude } = await page.scene.evaluate((scene) => scene.get());
  assert.deepEqual([fx, magnitude], ['water', 0.2]);
});

test('a second tab and a damaged entry lose nothing', async () => {
  const page = await gallery({ init: () => localStorage.setItem('squall.preset.0', '{"name":') });
  const other = await page.context().newPage();
  await other.goto(`${site.url}#${LINK}`);
  await other.getByRole('button', { name: 'Presets' }).click();
  await save(other, 'Theirs');
  await save(page, 'Ours');
  await other.locator('#saved').getByText('Ours').waitFor();
  assert.deepEqual(await names(page), ['Theirs', 'Ours']);
  assert.equal(await page.evaluate(() => localStorage.getItem('squall.preset.0')), '{"name":');
});

test('with storage full or blocked, a preset is held, the user is told, and it can be exported', async () => {
  const full = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  };
  const blocked = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  for (const init of [full, blocked]) {
    const page = await gallery({ init });
    await save(page, 'Held');
    await status(page, 'full or blocked');
    assert.match(JSON.parse(await exported(page)).presets[0].link, /magnitude=0.2/);
  }
});

test('version 1 files import as Windows saves them, and a bad one says why and changes nothing', async () => {
  const page = await gallery();
  await save(page, 'Kept');
  const own = await exported(page);
  const pinned = `{\n"format": "squall-presets",\n"version": 1,\n"presets": [{ "name": "Étang", "link": "v=1&fx=water&period=3&end", "thumbnail": "/elsewhere.png" }, 7]\n}`;
  for (const [text, message] of [
    [own.slice(0, 90), 'not valid JSON'],
    ['null', 'not a file of Squall presets'],
    [own.replace('"version": 1', '"version": 2'), 'format version 2'],
    [own, '1 were here already'],
    [`\ufeff${pinned.replaceAll('\n', '\r\n')}`, 'Skipped entry 2'],
  ]) {
    assert.deepEqual(await names(page), ['Kept']);
    await importText(page, text);
    await status(page, message);
  }
  await page.getByRole('button', { name: 'Étang', exact: true }).click();
  assert.equal((await page.scene.evaluate((scene) => scene.get())).period, 3);
});
