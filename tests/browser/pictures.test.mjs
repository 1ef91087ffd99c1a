import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difference, frame, pixel, show, useBrowser } from './harness.mjs';
import { QUADRANTS, encoded, gif, hdr, png, psd, sidewaysJpeg, tga } from './picture-files.mjs';
import { watch, weakDevice } from './probes.mjs';

const site = useBrowser();
const LINK = 'fx=water&preset=classic&magnitude=0&paused=1&ui=0&quality=low';

/** Gives the rejection's message, if any. */
function setImage(page, bytes) {
  return page.scene.evaluate((scene, base64) => {
    const blob = new Blob([Uint8Array.from(atob(base64), (letter) => letter.codePointAt(0))]);
    return scene.setImage(blob).catch((error) => error.message);
  }, bytes.toString('base64'));
}

async function assertUpright(page, what) {
  const shown = await frame(page);
  for (const [i, expected] of QUADRANTS.entries()) {
    const found = pixel(shown, shown.width * (i % 2 ? 0.75 : 0.25), shown.height * (i > 1 ? 0.75 : 0.25));
    const brightest = Math.max(...found);
    const channels = found.map((channel) => (channel > 0.62 * brightest ? 255 : 0));
    assert.deepEqual(channels, expected, `${what}: quadrant ${i} is ${found}`);
  }
}

test('each format shows upright and unmirrored, under both kinds of water', { tags: ['slow'] }, async () => {
  const page = await site.playground(LINK);
  const files = {
    png: png(),
    tga: tga(),
    hdr: hdr(),
    'RLE PSD': psd({ rle: true }),
    '16-bit PSD': psd({ depth: 16 }),
    'padded GIF': Buffer.concat([gif(), Buffer.alloc(600)]),
    webp: await encoded(page, 'image/webp'),
    jpeg: await sidewaysJpeg(page, [96, 64]),
  };
  for (const [format, bytes] of Object.entries(files)) {
    await page.scene.evaluate((scene) => scene.setImage(null));
    assert.equal(await setImage(page, bytes), undefined);
    await assertUpright(page, format);
  }
  await show(page, 'fx=ripple&preset=classic&t=60');
  await assertUpright(page, 'ripple');
});

test(
  'a 48-megapixel photo is scaled to what the device allows, outside the heap, and outlives the context',
  { tags: ['slow'] },
  async () => {
    const page = await site.playground(LINK, { init: [watch, weakDevice] });
    assert.equal(await setImage(page, await sidewaysJpeg(page, [8000, 6000])), undefined);
    await assertUpright(page, 'photo');
    assert.ok((await page.evaluate('probe.heap()')) <= 64 << 20);
    const before = await frame(page);
    await page.evaluate(() => {
      const [gl] = window.probe.live();
      const lose = gl.getExtension('WEBGL_lose_context');
      gl.canvas.addEventListener('webglcontextlost', () => setTimeout(() => lose.restoreContext()));
      lose.loseContext();
    });
    assert.equal(difference(before, await frame(page)), 0);
  },
);

test('a bad file gets a message that names the cause, and the old picture stays', async () => {
  const page = await site.playground(LINK);
  await setImage(page, png());
  const before = await frame(page);
  const jpeg = await encoded(page, 'image/jpeg');
  const twelveBit = Buffer.from(jpeg);
  twelveBit[jpeg.indexOf(Buffer.from('ffc0', 'hex')) + 4] = 12;
  const cut = (bytes) => bytes.subarray(0, bytes.length * 0.8);
  for (const [bytes, message] of [
    [Buffer.from('These are my holiday notes, not my holiday.'), /not a picture/],
    [Buffer.from('BMW service notes, to be kept in the glove box.'), /not a picture/],
    [Buffer.alloc(0), /file is empty/],
    [psd({ depth: 16, rle: true }), /cannot read RLE-compressed 16-bit PSD/],
    [psd({ mode: 1 }), /cannot read greyscale PSD/],
    [psd({ mode: 4 }), /cannot read CMYK PSD/],
    [Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), /cannot read HEIC.*JPEG or PNG/],
    [twelveBit, /12-bit JPEG/],
    [tga(30000), /over the limit of 36 megapixels/],
    ...[jpeg, png(), await encoded(page, 'image/webp'), tga(), hdr(), gif(), psd()].map((whole) => [
      cut(whole),
      /cut off/,
    ]),
  ]) {
    assert.match(await setImage(page, bytes), message);
  }
  const huge = await page.scene.evaluate((scene) => scene.setImage(new Blob([new Uint8Array(101e6)])).catch(String));
  assert.match(huge, /limit of 100 MB/);
  assert.equal(difference(before, await frame(page)), 0);
});

test('the image attribute loads before ready; a missing file or a CORS refusal is named', async () => {
  site.routes.set('/site/floor.png', { body: png() });
  const page = await site.host(`<squall-scene params="${LINK}" image="floor.png"></squall-scene>`);
  await page.scene.evaluate((scene) => scene.ready);
  await assertUpright(page, 'attribute');
  // The same server under another name is another origin.
  const foreign = `${site.origin.replace('127.0.0.1', 'localhost')}/site/floor.png`;
  assert.match(await page.scene.evaluate((scene, url) => scene.setImage(url).catch(String), foreign), /CORS/);
  await page.scene.evaluate((scene) => scene.setAttribute('image', 'missing.png'));
  await page.getByText('answered 404').waitFor();
  await assertUpright(page, 'after the refusals');
  page.problems = page.problems.filter((problem) => !/CORS|Failed to load/.test(problem));
});

test('the playground takes a picture by drop, paste and picker, and says that it does not travel', async () => {
  const page = await site.playground(LINK.replace('ui=0', 'ui=1'), { width: 420, height: 420 });
  const requests = [];
  page.on('request', (request) => request.method() === 'GET' || requests.push(request.url()));
  for (const type of ['drop', 'paste']) {
    await page.scene.evaluate((scene) => scene.setImage(null));
    await page.evaluate(
      ([kind, bytes]) => {
        document.getElementById('toast').textContent = '';
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], 'mine.png'));
        dispatchEvent(
          kind === 'drop'
            ? new DragEvent(kind, { dataTransfer: data })
            : new ClipboardEvent(kind, { clipboardData: data }),
        );
      },
      [type, [...png()]],
    );
    await page.getByText('stays in this browser').waitFor();
    await assertUpright(page, type);
  }

  await page.scene.evaluate((scene) => scene.set({ magnitude: 0.2 }));
  const before = await frame(page);
  await page.getByRole('button', { name: 'Picture', exact: true }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Replace the noise').click()]);
  await chooser.setFiles({ name: 'noise.tga', mimeType: 'application/octet-stream', buffer: tga() });
  await page.locator('#pictures').waitFor({ state: 'hidden' });
  assert.ok(difference(before, await frame(page)) > 1);

  await page.getByRole('button', { name: 'Share' }).click();
  await page.locator('#share').getByText('does not travel in the link').waitFor();
  assert.deepEqual(requests, []);
});
