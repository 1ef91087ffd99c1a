import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { difference, frame, useBrowser } from './harness.mjs';
import { png } from './picture-files.mjs';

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

test(
  'a preset is saved, renamed, opened after a reload, deleted and brought back, and its name stays text',
  { tags: ['slow'] },
  async () => {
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
  },
);

test('a second tab and a damaged entry lose nothing', { tags: ['slow'] }, async () => {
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

test(
  'with storage full or blocked, a preset is held, the user is told, and it can be exported',
  { tags: ['slow'] },
  async () => {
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
  },
);

test('version 1 files import as Windows saves them, and a bad one says why and changes nothing', async () => {
  const page = await gallery();
  await save(page, 'Kept');
  const own = await exported(page);
  const pinned = `{\n"format": "squall-presets",\n"version": 1,\n"presets": [{ "name": "Étang", "link": "v=1&fx=water&period=3&end", "thumbnail": "/elsewhere.png" }, 7]\n}`;
  for (const [text, message] of [
    [own.slice(0, 90), 'not valid JSON'],
    [Buffer.from(pinned, 'latin1'), 'not text in UTF-8'],
    [Buffer.from(`\ufeff${pinned}`, 'utf16le'), 'not text in UTF-8'],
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

test("a preset's card shows what it opens, and no picture is stored or exported, not even from a release's storage", async () => {
  const released = readFileSync('tests/released/storage-1.json', 'utf8');
  const [key, entry] = Object.entries(JSON.parse(released)).find(([, text]) => text.includes('Over my own picture'));
  const page = await gallery({ init: `localStorage.setItem(...${JSON.stringify([key, entry])})` });
  await page.scene.evaluate(
    (scene, bytes) => scene.seek(9).then(() => scene.setImage(new Blob([new Uint8Array(bytes)]))),
    [...png()],
  );
  await save(page, 'Private');
  assert.doesNotMatch(
    (await exported(page)) + (await page.evaluate(() => JSON.stringify(localStorage))),
    /data:|thumbnail/,
  );

  const card = page.locator('#saved .card', { hasText: 'Private' });
  const url = await card.locator('img').evaluate(async (image) => {
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 144 });
    canvas.getContext('2d').drawImage(image, 0, 0);
    return canvas.toDataURL();
  });
  await card.click();
  await page.scene.evaluate((scene) => (scene.set({ quality: 'medium' }), scene.setImage(null)));
  const shown = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
  assert.ok(difference(shown, await frame(page, { width: 256, height: 144 })) < 6);
});

test('10,000 presets are stored, and their export imports again', { tags: ['slow'] }, async () => {
  const page = await gallery();
  const link = 'v=1&fx=water&magnitude=0.04&period=3.5&scale=1.2&tint=33aaff&murk=0.2&backdrop=night&seed=123456&end';
  const presets = Array.from({ length: 10_000 }, (_, i) => ({ name: `Preset ${i}`, link }));
  await importText(page, JSON.stringify({ format: 'squall-presets', version: 1, presets }));
  await status(page, /^Imported 10000\.$/);
  assert.equal(await page.evaluate(() => localStorage.length), 10_000);
  const file = await exported(page);
  assert.deepEqual(JSON.parse(file).presets, presets);
  await importText(page, file);
  await status(page, '10000 were here already');
  assert.ok(await page.getByRole('button', { name: 'Show all 10000' }).isVisible());
});

test('a damaged presets file is refused with a cause, or gives presets that survive another export', async () => {
  const { readFile, writeFile } = await import('../../web/playground/presets-file.ts');
  const released = JSON.parse(readFileSync('tests/released/presets-1.json', 'utf8'));
  for (const preset of released.presets) preset.thumbnail = preset.thumbnail.slice(0, 40);
  const whole = Buffer.from(JSON.stringify(released));
  const SCRAPS = ['null', '[]', '{}', '1e999', '"\\ud800"', '{"toString":0}', 'true', '"__proto__"'];
  let state = 14;
  const below = (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const outcomes = new Set();
  for (let i = 0; i < 3000; i++) {
    let bytes = Buffer.from(whole);
    if (i % 3 === 0) bytes[below(bytes.length)] = below(256);
    if (i % 3 === 1) bytes = bytes.subarray(0, below(bytes.length));
    if (i % 3 === 2)
      bytes = JSON.stringify(released, (_, value) => (below(12) ? value : JSON.parse(SCRAPS[below(SCRAPS.length)])));
    const read = await readFile(new Blob([bytes])).catch((error) => assert.match(error.message, /^it (is|has) /));
    outcomes.add(Boolean(read));
    if (read) assert.deepEqual(await readFile(writeFile(read.presets)), { presets: read.presets, damaged: [] });
  }
  assert.equal(outcomes.size, 2);
});
