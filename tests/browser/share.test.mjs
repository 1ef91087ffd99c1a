// Snippets and exports, each checked by using it or reading it back.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { PNG } from 'pngjs';
import { serve } from '../../tools/serve.mjs';
import { contrast, difference, frame, useBrowser } from './harness.mjs';

const site = useBrowser();

async function share(link, options) {
  const page = await site.playground(`${link}&paused=1&quality=low`, { width: 400, height: 300, ...options });
  await page.getByRole('button', { name: 'Share' }).click();
  return page;
}

async function download(page, button, fields = {}) {
  for (const [name, value] of Object.entries(fields)) await page.locator(`#export-${name}`).fill(String(value));
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button, exact: true }).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test('each snippet, pasted as it is, shows the shared moment', { tags: ['slow'] }, async () => {
  const page = await share('fx=water&t=4.5&magnitude=0.2', {
    init: () => (navigator.share = async (data) => (window.sent = data)),
  });
  const text = (name) => page.getByLabel(name, { exact: true }).inputValue();
  const link = await text('Link');
  assert.equal(await text('Markdown'), `[Water, in Squall](${link})`);
  await page.getByRole('button', { name: 'Send' }).click();
  assert.equal(await page.evaluate('sent.url'), link);

  const pasted = await site.host((await text('Element')) + (await text('Iframe')), { height: 400 });
  for (const scene of [pasted.scene, pasted.frameLocator('body > iframe').locator('squall-scene')]) {
    const values = await scene.evaluate((element) =>
      customElements
        .whenDefined('squall-scene')
        .then(() => element.ready)
        .then(() => element.get()),
    );
    assert.deepEqual([values.t, values.magnitude], [4.5, 0.2]);
  }
  await page.getByLabel('Settings only').check();
  assert.match(await text('Link'), /#v=1&fx=water&magnitude=0.2&quality=low&end$/);
});

test(
  'the element snippet runs on another origin: itself where the host sends CORS headers, or else in its frame',
  { tags: ['slow'] },
  async (context) => {
    const { url, server } = await serve(process.env.SQUALL_DIST ?? 'dist', 0);
    context.after(() => server.close());
    const page = await share('fx=water&magnitude=0.2');
    const snippet = await page.getByLabel('Element', { exact: true }).inputValue();
    for (const [host, sendsCors] of [
      [url, true],
      [site.url.replace('127.0.0.1', 'localhost'), false],
    ]) {
      site.routes.set('/blog', { headers: { 'content-type': 'text/html' }, body: snippet.replaceAll(site.url, host) });
      await page.goto(`${site.origin}/blog`);
      const scene = (sendsCors ? page : page.frameLocator('iframe')).locator('squall-scene');
      await scene.locator('canvas').waitFor();
      assert.equal((await scene.evaluate((element) => element.get())).magnitude, 0.2);
    }
    page.problems = page.problems.filter((problem) => !/CORS|Failed to load/.test(problem));
  },
);

test('a 4K PNG shows the frame, and a size past the limit is refused by name', { tags: ['slow'] }, async () => {
  const page = await share('fx=water&preset=classic&t=2');
  const { name, bytes } = await download(page, 'PNG', { width: 3840, height: 2160 });
  const png = PNG.sync.read(bytes);
  assert.deepEqual([name, png.width, png.height], ['squall-water.png', 3840, 2160]);
  const small = await frame(page, { width: 384, height: 216 });
  const thinned = small.data.map(
    (_, i) => png.data[4 * ((Math.floor(i / 1536) * 10 + 5) * 3840 + ((i >> 2) % 384) * 10 + 5) + (i % 4)],
  );
  assert.ok(difference(small, { ...small, data: thinned }) < 5);
  assert.match(
    await page.scene.evaluate((scene) => scene.toBlob({ width: 9000, height: 9000 }).catch(String)),
    /limit/,
  );
});

test('Record saves a clip as it is set up, names a limit, and can be cancelled', { tags: ['slow'] }, async () => {
  const page = await share('fx=water&t=1');
  await page.locator('#export-format').selectOption('WebM');
  const { name, bytes } = await download(page, 'Record', { width: 161, height: 90, seconds: 0.25, fps: 24 });
  const track = await new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS }).getPrimaryVideoTrack();
  assert.deepEqual([name, (await track.computePacketStats()).packetCount], ['squall-water.webm', 6]);

  await page.locator('#export-seconds').fill('60');
  await page.getByRole('button', { name: 'Record' }).click();
  await page.waitForFunction(() => document.getElementById('export-progress').value > 0);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByText('Cancelled').waitFor();

  await page.locator('#export-format').selectOption('PNG frames');
  for (const side of ['width', 'height']) await page.locator(`#export-${side}`).fill('4000');
  await page.getByRole('button', { name: 'Record' }).click();
  await page.getByText(/Nothing was saved.*limit of 78/).waitFor();
});

test('bolts come back from JSON exactly, and from SVG in shape', async () => {
  const page = await share('fx=lightning&tint=ff8000&width=0.8&persist=0.5&fade=0&flicker=0');
  const bolts = await page.scene.evaluate((scene) => scene.bolts());
  const file = JSON.parse((await download(page, 'Bolts as JSON')).bytes);
  assert.deepEqual([file.bolts, file.color], [bolts, '#ff8000']);
  for (const [i, { widths, brightness, start, stroke, end }] of file.channels.entries()) {
    assert.deepEqual([widths.length, brightness.length], [bolts[i].length, bolts[i].length]);
    assert.ok(start <= file.time && start < stroke && Math.abs(end - stroke - 0.5) < 1e-3);
  }
  assert.deepEqual(
    [file.channels[0].widths[0], file.channels[0].trunk, file.channels.at(-1).trunk],
    [0.8, true, false],
  );
  const lines = await page.evaluate(
    (svg) => {
      const parsed = new DOMParser().parseFromString(svg, 'image/svg+xml');
      return [...parsed.querySelectorAll('polyline')].map(({ points }) => Array.from(points, ({ x, y }) => [x, y]));
    },
    String((await download(page, 'Bolts as SVG')).bytes),
  );
  assert.deepEqual(
    lines.map(({ length }) => length),
    bolts.map(({ length }) => length),
  );
  const heading = (line, up) => Math.atan2(up * (line.at(-1)[1] - line[0][1]), line.at(-1)[0] - line[0][0]);
  assert.ok(Math.abs(heading(lines[0], -1) - heading(bolts[0], 1)) < 0.01);
});

test(
  "the ocean's flipbook loops, tiles and comes with the scales that give its height back",
  { tags: ['slow'] },
  async () => {
    const page = await share('fx=ocean&wind=10&swell=0');
    await page.locator('#export-pixels').selectOption('128');
    const files = unzipSync((await download(page, 'Wave maps', { frames: 24 })).bytes);
    const about = JSON.parse(Buffer.from(files['flipbook.json']));
    const map = (kind, i) => PNG.sync.read(Buffer.from(files[about[kind].files[i]]));
    assert.deepEqual([Object.keys(files).length, map('foam', 23).width], [3 * 24 + 1, 128]);
    assert.ok(about.wavelengths.longest === about.metres && about.wavelengths.shortest > 2 * about.metresPerPixel);

    const [start, next, last] = [0, 1, about.frames - 1].map((i) => map('displacement', i));
    assert.ok(difference(last, start) < 1.3 * difference(start, next));
    const row = (y) => ({
      width: start.width,
      height: 1,
      data: start.data.subarray(4 * y * start.width, 4 * (y + 1) * start.width),
    });
    assert.ok(difference(row(start.height - 1), row(0)) < 2 * difference(row(0), row(1)));
    assert.ok(contrast(map('normal', 0)) > 0.5 && contrast(map('foam', 0)) > 0);

    const height = (4 * contrast(start) * about.displacement.metres[1] * 2) / 255;
    assert.ok(height > 1.2 && height < 2.8, `Hs of ${height} m`);

    await page.getByLabel('16 bits').check();
    const deep = unzipSync((await download(page, 'Wave maps', { frames: 1 })).bytes);
    const { data } = PNG.sync.read(Buffer.from(deep['displacement/000.png']), { skipRescale: true });
    assert.ok(new Set(data).size > 1000);
    assert.ok(data.every((word, i) => Math.abs((word - 32768) / 32767 - (start.data[i] - 128) / 127) < 0.51 / 127));
  },
);

test('"measure this device" gives a table of every scene and sends nothing', { tags: ['slow'] }, async () => {
  const page = await site.playground('fx=water&paused=1&quality=low', {
    // The timing is what takes long; the benchmark covers it at full size.
    init: () =>
      customElements.whenDefined('squall-scene').then(({ prototype }) => {
        const { measure, open } = prototype;
        prototype.open = function (link) {
          this.opened = link;
          open.call(this, link);
        };
        prototype.measure = function () {
          return this.opened.includes('water') ? measure.call(this, { width: 64, height: 36 }) : 1;
        };
      }),
  });
  const foreign = [];
  page.on('request', (request) => request.method() === 'GET' || foreign.push(request.url()));
  await page.getByRole('button', { name: 'Help' }).click();
  await page.getByRole('button', { name: 'Measure this device' }).click();
  await page.getByText('Done.').waitFor();
  const table = await page.locator('#measure-table').inputValue();
  assert.match(table, /\| Water( \| \d+\.\d){3} \|/);
  assert.equal(table.match(/^\| \w+ \| \d/gm).length, await page.locator('#effects button').count());
  assert.deepEqual(foreign, []);
});
