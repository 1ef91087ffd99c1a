// The drawn ocean against its simulation.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { difference, frame, pixel, show, useBrowser } from './harness.mjs';

const site = useBrowser();
const BARE = 'fx=ocean&boat=0&island=0&clouds=0';
const open = (link, options) => site.playground(`${link}&paused=1&ui=0&quality=low`, options);

async function shown(page, link) {
  await show(page, link);
  return frame(page);
}

function mean({ data }) {
  let sum = 0;
  for (let i = 0; i < data.length; i += 4) sum += data[i];
  return sum / (data.length / 4) / 255;
}

test(
  'the sea has no hole at any quality, across tile borders, at the origin and 1,000 km out',
  { tags: ['slow'] },
  async () => {
    const page = await open(`${BARE}&view=mask`);
    const places = [0, 1.08e6].flatMap((far) => [-0.01, 0.01, 19].map((near) => `x=${far + near}&z=${near - far}`));
    for (const quality of ['low', 'medium', 'high']) {
      for (const [i, place] of places.entries()) {
        // The horizon is just above the picture, so every level and the horizon mesh are in it.
        const link = `${BARE}&view=mask&quality=${quality}&camera=free&eyey=${i % 2 ? 25 : 300}&pitch=22&yaw=${i * 33}`;
        // Clipping to the picture's edge can drop a sample from its outermost pixels.
        const inner = new PNG({ width: 318, height: 178 });
        PNG.bitblt(await shown(page, `${link}&${place}`), inner, 1, 1, inner.width, inner.height);
        assert.equal(mean(inner), 1, `${link}&${place}`);
      }
    }
  },
);

test('nothing pops when the tiles recentre or double in size', { tags: ['slow'] }, async () => {
  const page = await open(BARE);
  const at = (keys) => shown(page, `${BARE}&view=height&camera=free&pitch=20&${keys}`);
  for (const [before, after] of [
    ['eyex=35.999', 'eyex=36.001'],
    ['x=1080000&eyex=-0.001', 'x=1080000&eyex=0.001'],
    ['eyey=23.999', 'eyey=24.001'],
  ]) {
    const change = difference(await at(before), await at(after));
    assert.ok(change < (before.includes('eyey') ? 1 : 0.1), `${before}: ${change}`);
  }
});

// Coarser meshes cut the corners of the shortest waves.
for (const [quality, worst] of Object.entries({ low: 0.1, medium: 0.05, high: 0.05 })) {
  test(`heightAt agrees with the drawn surface at full chop, at ${quality} quality`, async (t) => {
    const [side, altitude, waveHeight] = [160, 20, 2.139];
    const link = `${BARE}&wind=10&fetch=100&swell=0&chop=1.5&t=9&view=height&camera=free&eyey=${altitude}&pitch=89&lens=60`;
    const page = await open(link, { width: side, height: side });
    const picture = await shown(page, `${link}&quality=${quality}`);
    const [tilt, reach] = [(89 * Math.PI) / 180, Math.tan(Math.PI / 6)];
    const points = Array.from({ length: 400 }, (_, i) => {
      const [column, row] = [(i % 20) * 8 + 4, Math.floor(i / 20) * 8 + 4];
      const [right, up] = [((2 * column + 1) / side - 1) * reach, (1 - (2 * row + 1) / side) * reach];
      const height = (pixel(picture, column, row)[0] / 255 - 0.5) * (2 * waveHeight + 0.01);
      const range = (altitude - height) / (Math.sin(tilt) - up * Math.cos(tilt));
      return [right * range, -(Math.cos(tilt) + up * Math.sin(tilt)) * range, height];
    });
    const errors = await page.scene.evaluate(
      (scene, all) => all.map(([x, z, height]) => Math.abs(scene.heightAt(x, z) - height)),
      points,
    );
    errors.sort((a, b) => a - b);
    t.diagnostic(`median ${errors[200]}, 95% ${errors[380]}, worst ${errors[399]}`);
    assert.ok(errors[380] < 0.6 * worst, `${errors[380]} m`);
    assert.ok(errors[399] < worst, `${errors[399]} m`);
  });
}

test('drawn whitecaps cover within a factor of two of what Monahan measured', async (t) => {
  const page = await open(`${BARE}&view=foam`, { width: 256, height: 256 });
  for (const wind of [8, 14, 20]) {
    const link = `${BARE}&view=foam&wind=${wind}&fetch=100&camera=free&eyey=400&pitch=89&lens=80`;
    const ratio = mean(await shown(page, link)) / (3.84e-6 * wind ** 3.41);
    t.diagnostic(`${wind} m/s: ${ratio}`);
    assert.ok(ratio > 0.5 && ratio < 2, `${wind} m/s: ${ratio}`);
  }
});

test('clouds that bake as they come into view leave no gap, whatever the camera', { tags: ['slow'] }, async () => {
  const page = await open(BARE, { width: 96, height: 40 });
  const sky = 'fx=ocean&boat=0&island=0&quality=low&camera=free&view=lod';
  const cameras = ['yaw=31&lens=15', 'yaw=-170&lens=100&pitch=30', 'yaw=80&lens=70&pitch=-35'];
  const fresh = [];
  for (const camera of cameras) {
    await shown(page, `${sky}&clouds=0`);
    fresh.push(await shown(page, `${sky}&${camera}`));
  }
  await shown(page, `${sky}&pitch=-89`);
  for (const [i, camera] of cameras.entries()) {
    assert.equal(difference(fresh[i], await shown(page, `${sky}&${camera}`)), 0, camera);
  }
});

test('no sea shows inside a deeply laden hull', async () => {
  const link = 'fx=ocean&island=0&wind=0&swell=0&cruise=0&boatdensity=720&view=mask&pitch=89&range=8&lens=15';
  const page = await open(link, { width: 64, height: 64 });
  assert.ok(mean(await shown(page, link)) < 0.1);
  assert.ok(mean(await shown(page, `${link}&boatdensity=1500&t=20`)) > 0.95);
});

test('reflection and refraction each switch off, and a click makes rings', { tags: ['slow'] }, async () => {
  const link = 'fx=ocean&wind=0&swell=0&cruise=0&clouds=0&pitch=25';
  const page = await open(link);
  const both = await shown(page, link);
  for (const key of ['reflection', 'refraction']) {
    assert.ok(difference(both, await shown(page, `${link}&${key}=0`)) > 0.01, key);
  }
  await show(page, `${BARE}&wind=0&swell=0&pitch=60&t=2&taps=0x0x0`);
  const heights = await page.scene.evaluate((scene) => Array.from({ length: 60 }, (_, i) => scene.heightAt(i / 10, 0)));
  assert.ok(heights.filter((height, i) => height * heights[i + 1] < 0).length >= 3, `${heights}`);
});

test('a drag turns the camera, and a drag from the boat takes the helm', { tags: ['slow'] }, async () => {
  const page = await open('fx=ocean&island=0&clouds=0');
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.scene.evaluate((scene) => scene.step(0.5));
    await frame(page);
    await page.mouse.up();
    return page.scene.evaluate((scene) => scene.link());
  };
  assert.match(await drag([160, 105], [290, 160]), /track=/);
  assert.match(await drag([30, 160], [90, 160]), /yaw=3\d/);
});
