// squall-scene/sim, in Node and beside the element.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../tools/shell.mjs';
import { show, useBrowser } from './harness.mjs';

const file = join(root, process.env.SQUALL_DIST ?? 'dist', 'sim.js');
const { bolt, createRipples, createSea } = await import(pathToFileURL(file));
const site = useBrowser();

const BARE = 'boat=0&island=0';

/** Points that cover a square evenly, as x, z, x, z and so on. */
function scatter(count, side, [x, z] = [0, 0]) {
  const place = (i) => [x + side * (((i * 0.7549) % 1) - 0.5), z + side * (((i * 0.5698) % 1) - 0.5)];
  return Array.from({ length: count }, (_, i) => place(i)).flat();
}

const heights = (surface, xz) =>
  Array.from({ length: xz.length / 2 }, (_, i) => surface.heightAt(xz[2 * i], xz[2 * i + 1]));
const widestGap = (a, b) => a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);
const rms = (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);

test('seas and ripples agree with the element, and a worker with Node', async () => {
  const page = await site.playground('fx=water&paused=1&ui=0&quality=low', { width: 64, height: 36 });
  const shown = (xz) =>
    page.scene.evaluate((scene, all) => all.flatMap((x, i) => (i % 2 ? [] : scene.heightAt(x, all[i + 1]))), xz);
  const cases = [
    // The boat's wake and a splash; the surf; drifting weather without a replay; a storm's own defaults.
    [createSea, 'fx=ocean&wind=13&seed=7&crest=1&t=3.5&taps=2x6x-3', scatter(200, 40), 1e-3],
    [createSea, 'fx=ocean&preset=golden&t=41.27', scatter(200, 200, [-150, -280]), 1e-3],
    [createSea, `fx=ocean&${BARE}&weather=1&wind=16&speed=0.7&t=1234.567`, scatter(200, 5000), 1e-3],
    [createSea, 'fx=storm&t=8', scatter(200, 100), 1e-3],
    [createRipples, 'fx=ripple&rain=9&t=1.25', scatter(200, 0.5), 1e-6],
  ];
  for (const [create, link, xz, limit] of cases) {
    await show(page, `quality=low&${link}`);
    using surface = await create(`https://example.com/#v=1&${link}&end`);
    const expected = await shown(xz);
    assert.deepEqual(surface.warnings, []);
    assert.ok(rms(expected) > 30 * limit, link);
    assert.ok(
      widestGap(heights(surface, xz), expected) < limit,
      `${link}: ${widestGap(heights(surface, xz), expected)}`,
    );
  }

  const inWorker = await page.evaluate((url) => {
    const code = `import { createSea } from '${url}sim.js';
      onmessage = async ({ data }) => postMessage((await createSea(data)).heightAt(3, 4));`;
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })), { type: 'module' });
    worker.postMessage('wind=12&t=9');
    return new Promise((resolve) => worker.addEventListener('message', ({ data }) => resolve(data)));
  }, site.url);
  assert.ok(Math.abs(inWorker - (await createSea('wind=12&t=9')).heightAt(3, 4)) < 1e-4);
});

test('a moment is the same however it is reached', async () => {
  const xz = scatter(100, 80, [0, -30]);
  // A wake older than a replay is left out of it, so with a boat only jumps agree.
  for (const [link, stride] of [
    ['wind=14', 7],
    [`wind=14&weather=1&${BARE}`, 1 / 32],
  ]) {
    const [stepped, jumped] = [await createSea(link), await createSea(`${link}&t=900`)];
    for (let time = 0; time <= 14; time += stride) stepped.seek(time);
    jumped.seek(14);
    assert.deepEqual([stepped.time, jumped.time], [14, 14]);
    assert.ok(widestGap(heights(stepped, xz), heights(jumped, xz)) < 1e-4, link);
  }
});

test('sample gives the heights, their gradient and their rate of change, for 10,000 points', async () => {
  const sea = await createSea(`${BARE}&wind=11&chop=0.8&speed=0.5&t=20.01`);
  const xz = Float64Array.from(scatter(10_000, 900));
  const { heights: now, normals, velocities } = sea.sample(xz);
  assert.deepEqual([now.length, normals.length, velocities.length], [10_000, 30_000, 30_000]);
  assert.ok(widestGap(heights(sea, xz), now) < 1e-6);

  const STEP = 0.02;
  const slopes = [0, 1].map((axis) => {
    const moved = sea.sample(xz.map((value, i) => value + (i % 2 === axis ? STEP : 0))).heights;
    const measured = moved.map((height, i) => (height - now[i]) / STEP);
    const given = now.map((_, i) => -normals[3 * i + 2 * axis] / normals[3 * i + 1]);
    assert.ok(rms(given.map((slope, i) => slope - measured[i])) < 0.1 * rms(measured));
    return given;
  });
  // Water stays on the surface: dh/dt = w - u dh/dx - v dh/dz.
  sea.seek(sea.time + STEP);
  const rates = sea.sample(xz).heights.map((height, i) => (height - now[i]) / STEP);
  const errors = rates.map(
    (rate, i) => velocities[3 * i + 1] - velocities[3 * i] * slopes[0][i] - velocities[3 * i + 2] * slopes[1][i] - rate,
  );
  assert.ok(rms(errors) < 0.05 * rms(rates), `${rms(errors)} of ${rms(rates)}`);

  const out = { heights: new Float32Array(3).fill(99) };
  assert.equal(sea.sample([5, 6, 7, 8], out), out);
  assert.deepEqual([...out.heights], [Math.fround(sea.heightAt(5, 6)), Math.fround(sea.heightAt(7, 8)), 99]);
});

test('a drop makes a ring, which a seek brings back', async () => {
  const pond = await createRipples('opening=0&t=1');
  assert.equal(pond.heightAt(0.1, 0), 0);
  pond.tap(0.6, 0.5);
  assert.ok(pond.heightAt(0.1, 0) > 0.01);
  pond.seek(1.3);
  const ring = heights(pond, [0.16, 0, 0.04, 0, 0.1, 0.06]);
  assert.ok(
    Math.abs(ring[0]) > 1e-5 && widestGap(ring, [ring[1], ring[2], ring[0]]) < 0.1 * Math.abs(ring[0]),
    `${ring}`,
  );
  pond.seek(0.5);
  assert.equal(pond.heightAt(0.16, 0), 0);
  pond.seek(1.3);
  assert.ok(Math.abs(pond.heightAt(0.16, 0) - ring[0]) < 1e-6);
});

test('a bolt joins its ends, and follows its seed and options', () => {
  const [from, to] = [
    [1e6 + 0.1, 80, 3],
    [1e6 + 9.7, 0.3, -4],
  ];
  const [trunk, ...branches] = bolt(from, { x: to[0], y: to[1], z: to[2] }, { seed: 3, branches: 2 });
  assert.deepEqual([trunk[0], trunk.at(-1), branches.length], [from, to, 6]);
  assert.deepEqual(bolt(from, to, { seed: 3 })[0], trunk);
  assert.notDeepEqual(bolt(from, to, { seed: 4 })[0], trunk);
  // 16, 8, 4, 2 and 1 make five levels.
  assert.equal(bolt(from, to, { displacement: 16, detail: 1, roughness: 0.5 })[0].length, 33);
  assert.ok(bolt(from, from).flat(2).every(Number.isFinite));
});

test('bad arguments are named, and spoil nothing', async () => {
  await assert.rejects(createSea(12), /link is text.*12/);
  await assert.rejects(createSea('fx=ripple'), /another effect.*"ripple".*ocean, storm/);
  await assert.rejects(createRipples('', { aspect: 0 }), /aspect must be/);
  const sea = await createSea(`${BARE}&wind=99&wnid=3&chop=1e`);
  assert.match(sea.warnings.join('\n'), /"wind" was clamped to 35[^]*Did you mean "wind"[^]*"chop" was skipped/);
  const height = sea.heightAt(1, 2);
  const refusals = [
    [() => sea.seek(-1), /seek\(\) must be a number from 0/],
    [() => sea.seek('3'), /not "3"/],
    [() => sea.heightAt(1), /z must be.*undefined/],
    [() => sea.sample('1,2'), /takes an array/],
    [() => sea.sample([1, 2, 3]), /pairs.*3 numbers/],
    [() => sea.sample([1, 2, NaN, 4]), /xz\[2\].*NaN/],
    [() => sea.sample([1, 2], new Float32Array(7)), /writes into \{heights/],
    [() => sea.sample([1, 2], { normals: new Float32Array(2) }), /normals needs 3/],
    [() => bolt([0, 0], [1, 1, 1]), /from must be \[x, y, z\]/],
    [() => bolt([0, 0, 0], [1, 1, 1], { branch: 2 }), /no option "branch"/],
    [() => bolt([0, 0, 0], [1, 1, 1], { branches: 1e9 }), /branches must be.*24/],
  ];
  for (const [call, message] of refusals) assert.throws(call, message);
  assert.equal(sea.heightAt(1, 2), height);
  sea.dispose();
  sea.dispose();
  assert.throws(() => sea.heightAt(1, 2), /disposed/);
});
