// record(), with each file read back by the browser's own decoders.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { PNG } from 'pngjs';
import { blobOf, unzip } from './exported.mjs';
import { decodePng, difference, frame, get, show, useBrowser } from './harness.mjs';

const site = useBrowser();
const SIZE = { width: 96, height: 54 };
const open = (link) =>
  site.host(`<squall-scene params="${link}&paused=1&quality=low" style="width:96px"></squall-scene>`);
const record = (page, options) => blobOf(page, 'record', { ...SIZE, ...options });
const pngs = (zip) => Object.values(unzip(zip)).map((file) => PNG.sync.read(file));

/** The first frame of a video or a GIF, and a GIF's durations in milliseconds. */
async function decode(page, file) {
  const { url, durations } = await page.evaluate(
    async ([text, type]) => {
      const data = Uint8Array.fromBase64(text);
      const frames = [];
      if (type === 'image/gif') {
        const decoder = new ImageDecoder({ data, type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        for (let i = 0; i < decoder.tracks[0].frameCount; i++)
          frames.push((await decoder.decode({ frameIndex: i })).image);
      } else {
        const video = Object.assign(document.createElement('video'), { src: URL.createObjectURL(new Blob([data])) });
        await new Promise((done) => video.requestVideoFrameCallback(done));
        frames.push(new VideoFrame(video));
      }
      const size = { width: frames[0].displayWidth, height: frames[0].displayHeight };
      const canvas = Object.assign(document.createElement('canvas'), size);
      canvas.getContext('2d').drawImage(frames[0], 0, 0);
      const found = { url: canvas.toDataURL(), durations: frames.map(({ duration }) => duration / 1000) };
      for (const each of frames) each.close();
      return found;
    },
    [file.toString('base64'), file.type],
  );
  return { ...decodePng(url), durations };
}

test('each format has every frame at its pace, starts at the moment, and leaves the scene alone', async () => {
  const page = await open('fx=water&t=1');
  const first = await frame(page, SIZE);
  for (const format of ['mp4', 'webm']) {
    const file = await record(page, { format, seconds: 0.2, fps: 60, width: 97 });
    const track = await new Input({ source: new BufferSource(file), formats: ALL_FORMATS }).getPrimaryVideoTrack();
    const { packetCount, averagePacketRate } = await track.computePacketStats();
    assert.deepEqual([file.type, packetCount, Math.round(averagePacketRate)], [`video/${format}`, 12, 60]);
    const gap = difference(first, await decode(page, file));
    assert.ok(gap < 8, `${format}: ${gap}`);
  }
  const gif = await decode(page, await record(page, { format: 'gif', seconds: 0.2 }));
  assert.deepEqual(gif.durations, [30, 40, 30, 30, 40, 30]);
  assert.ok(difference(first, gif) < 5);

  const frames = pngs(await record(page, { format: 'png', seconds: 0.3, fps: 10 }));
  assert.equal((await get(page)).t, 1);
  await page.scene.evaluate((scene) => scene.seek(1.2));
  assert.deepEqual(
    [frames.length, difference(frames[0], first), difference(frames[2], await frame(page, SIZE))],
    [3, 0, 0],
  );
});

test(
  "a loop's last frame leads into its first as any frame does into the next, and alpha is kept",
  { tags: ['slow'] },
  async () => {
    const page = await open('fx=water&level=1&magnitude=0.1&t=3');
    const first = await frame(page, SIZE);
    const seamOf = (frames) => {
      const steps = frames.map((each, i) => difference(each, frames[(i + 1) % frames.length]));
      return steps.at(-1) / Math.max(...steps.slice(0, 8));
    };
    const options = { format: 'png', seconds: 1, fps: 20 };
    const looped = pngs(await record(page, { ...options, loop: true }));
    assert.deepEqual([looped.length, difference(looped[0], first)], [20, 0]);
    assert.ok(seamOf(looped) < 1.2, `${seamOf(looped)}`);
    assert.ok(seamOf(pngs(await record(page, options))) > 2);

    await show(page, 'fx=lightning&stage=0&width=1.5&zoom=2&quality=low');
    const bolt = await frame(page, SIZE);
    const alphas = ({ data }) => data.filter((_, i) => i % 4 === 3);
    const cover = (image) => alphas(image).reduce((sum, alpha) => sum + alpha, 0);
    for (const format of ['png', 'webm', 'gif']) {
      const file = await record(page, { format, seconds: 0.1 });
      const image = format === 'png' ? pngs(file)[0] : await decode(page, file);
      assert.ok(image.data[3] < 5 && Math.max(...alphas(image)) > 240, format);
      assert.ok(Math.abs(cover(image) / cover(bolt) - 1) < 0.2, `${format}: ${cover(image)} for ${cover(bolt)}`);
    }
  },
);

test('what is past a limit is refused by name before anything loads, and a recording can be stopped', async () => {
  const page = await site.host('<squall-scene params="fx=water&quality=low" style="margin-top:9000px"></squall-scene>');
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  for (const [options, cause] of [
    [{ seconds: 3600 }, /"seconds".*limit of 60/],
    [{ fps: 240 }, /"fps".*limit of 60/],
    [{ seconds: Number.NaN }, /"seconds"/],
    [{ format: 'avi' }, /no format "avi".*webm/],
    [{ format: 'gif', width: 3840, height: 2160 }, /3840 × 2160 as GIF is past the limit/],
    [{ format: 'png', width: 3840, height: 2160, seconds: 60 }, /1800 frames.*limit of 150/],
  ]) {
    assert.match(await page.scene.evaluate((scene, given) => scene.record(given).catch(String), options), cause);
  }
  assert.deepEqual(
    requests.filter((url) => url.endsWith('.wasm')),
    [],
  );

  const [name, shares] = await page.scene.evaluate(async (scene, size) => {
    const [stop, heard] = [new AbortController(), []];
    const onProgress = (share) => heard.push(share) === 3 && stop.abort();
    const error = await scene
      .record({ ...size, seconds: 10, fps: 10, signal: stop.signal, onProgress })
      .catch((cause) => cause);
    return [error.name, heard];
  }, SIZE);
  assert.deepEqual([name, shares], ['AbortError', [0.01, 0.02, 0.03]]);
});

test(
  'a clip is made under a strict policy and from another origin, and a policy that forbids it is named',
  { tags: ['slow'] },
  async () => {
    const body = '<squall-scene params="fx=water&paused=1&quality=low"></squall-scene>';
    const policy = (rules) => ({ 'content-security-policy': `default-src 'self' 'wasm-unsafe-eval'; ${rules}` });
    const options = { format: 'gif', seconds: 0.1 };
    const strict = await site.host(body, { headers: policy('') });
    const expected = await record(strict, options);
    assert.equal(String(expected.subarray(0, 6)), 'GIF89a');

    // A sandboxed page has an origin of its own.
    const foreign = await site.host(body, {
      headers: { 'content-security-policy': 'sandbox allow-scripts' },
      before: (page) =>
        page.context().route(`${site.url}**`, async (route) => {
          const response = await route.fetch();
          await route.fulfill({ response, headers: { ...response.headers(), 'access-control-allow-origin': '*' } });
        }),
    });
    assert.ok(expected.equals(await record(foreign, options)));

    const forbidden = await site.host(body, { headers: policy("worker-src 'none'") });
    await assert.rejects(record(forbidden, options), /Content Security Policy needs worker-src/);
    assert.ok(forbidden.problems.splice(0).every((problem) => problem.includes('worker')));
  },
);
