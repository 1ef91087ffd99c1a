// squall-scene/three, in a scene of three's.
/* global THREE, Sky, Lightning, Ocean, stage, renderer, scene, camera, look, colorAt, seaColor, box, glObjects */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../tools/shell.mjs';
import { useBrowser } from './harness.mjs';

const site = useBrowser();

async function open(options) {
  const scripts = {
    'three.module.js': 'node_modules/three/build/three.module.js',
    'three.core.js': 'node_modules/three/build/three.core.js',
    'Sky.js': 'node_modules/three/examples/jsm/objects/Sky.js',
    'stage.js': 'tests/browser/three-stage.js',
  };
  for (const [name, path] of Object.entries(scripts)) {
    const body = readFileSync(join(root, path));
    site.routes.set(`/site/${name}`, { headers: { 'content-type': 'text/javascript' }, body });
  }
  const imports = {
    three: './three.module.js',
    'three/addons/objects/': './',
    'squall-scene/three': './squall/three.js',
  };
  site.routes.set('/site/page.html', {
    headers: { 'content-type': 'text/html' },
    body: `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>
      <script type="module" src="stage.js"></script>`,
  });
  const page = await site.newPage({ width: 96, height: 64 });
  await page.goto(`${site.origin}/site/page.html`);
  await page.evaluate((given) => stage(given), options);
  return page;
}

const isRed = ([red, green, blue]) => red > 240 && green < 20 && blue < 20;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const gap = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));

test(
  "the sea hides what is sunk, at its own height, and takes the scene's fog, sun, sky and tone mapping",
  { tags: ['slow'] },
  async () => {
    const page = await open();
    const depth = await page.evaluate(async () => {
      const ocean = await Ocean.create('quality=low&wind=5&swell=4&clouds=0&foam=0&sun=50&sundir=180');
      scene.add(ocean);
      ocean.position.set(3, -1, 2);
      // A plate just over the surface and just under it, wherever the waves have put that.
      const plate = box(1, 0.01, 1);
      const above = new THREE.OrthographicCamera(-3, 3, 2, -2, 1, 50).translateY(20).rotateX(-Math.PI / 2);
      const rows = [2, 4, 6].map((seconds) => {
        ocean.update(seconds);
        const height = ocean.heightAt(0, 0);
        const at = (rise) => colorAt(plate.position.setY(height + rise), above);
        return { height, over: at(0.12), under: at(-0.12) };
      });
      plate.scale.set(4, 600, 4);
      plate.position.y = 0;
      const post = [colorAt([0, 3, 2]), colorAt([0, -4, 2])];
      plate.removeFromParent();
      return { rows, post };
    });
    const heights = depth.rows.map(({ height }) => height);
    assert.ok(Math.max(...heights) - Math.min(...heights) > 0.3, `${heights}`);
    for (const { over, under } of depth.rows) assert.deepEqual([isRed(over), isRed(under)], [true, false]);
    assert.deepEqual(depth.post.map(isRed), [true, false]);

    const seen = await page.evaluate(() => {
      const all = { plain: seaColor(), sky: colorAt([0, 20, -30]) };
      scene.background = new THREE.Color(0xff0000);
      Object.assign(all, { background: colorAt([0, 20, -30]), pastFarPlane: colorAt([0, -1, -150]) });

      const sun = new THREE.DirectionalLight(0xffffff, 3);
      scene.add(sun);
      for (const [name, z] of Object.entries({ ahead: -1, behind: 1 })) {
        sun.position.set(0, 0.3, z);
        all[name] = seaColor();
      }
      sun.removeFromParent();

      const green = new THREE.DataTexture(
        new Uint8Array(4 * 128 * 64).map((_, i) => 255 * (i % 2)),
        128,
        64,
      );
      Object.assign(green, { mapping: THREE.EquirectangularReflectionMapping, needsUpdate: true });
      scene.environment = green;
      all.environment = seaColor();
      scene.environmentIntensity = 0.2;
      all.dimmed = seaColor();
      Object.assign(scene, { environment: null, background: green });
      all.panorama = seaColor();
      scene.background = null;
      const sky = new Sky();
      scene.add(sky);
      sky.scale.setScalar(1e4);
      all.underSky = [0.8, 0.01].map((y) => (sky.material.uniforms.sunPosition.value.set(0, y, 1), seaColor()));
      sky.removeFromParent();
      scene.background = new THREE.Color();

      renderer.toneMapping = THREE.LinearToneMapping;
      scene.fog = new THREE.Fog(0x804020, 1e5, 2e5);
      all.exposed = [1, 4].map((toneMappingExposure) => (Object.assign(renderer, { toneMappingExposure }), seaColor()));
      Object.assign(scene.fog, { near: 0, far: 5 });
      return { ...all, fog: seaColor() };
    });
    const report = JSON.stringify(seen);
    assert.ok(seen.plain[2] > seen.plain[0] + 20 && seen.sky[2] > 150, report);
    assert.deepEqual([isRed(seen.background), isRed(seen.pastFarPlane)], [true, false]);
    assert.ok(sum(seen.ahead) > 1.1 * sum(seen.behind), report);
    for (const [red, green, blue] of [seen.environment, seen.panorama]) assert.ok(green > 40 + red + blue, report);
    assert.ok(seen.dimmed[1] < 0.6 * seen.environment[1], report);
    assert.ok(sum(seen.underSky[0]) > 1.5 * sum(seen.underSky[1]), report);
    // Four times the light is about twice the sRGB value.
    assert.ok(Math.abs(seen.exposed[1][1] / seen.exposed[0][1] - 2) < 0.2, report);
    assert.ok(gap(seen.fog, [0x80, 0x40, 0x20]) < 2, report);
  },
);

test('an object floats at its draft, rides the waves of squall-scene/sim, and bad arguments are named', async () => {
  const page = await open();
  const { rest, track, steered, letGo, faults, tossed } = await page.evaluate(async () => {
    const calm = await Ocean.create('wind=0&swell=0');
    const [raft, hull] = [box(1, 1, 1), box(2, 2, 6)];
    calm.float(hull, { draft: 0.4 });
    calm.update(3);

    const link = 'wind=0&swell=3&swellperiod=7&boat=0&island=0&seed=4';
    const [ocean, sea] = [await Ocean.create(link), await (await import('./squall/sim.js')).createSea(link)];
    const release = ocean.float(raft);
    const rows = [];
    for (let tick = 0; tick <= 240; tick++) {
      raft.position.x = tick / 30;
      raft.rotation.y = tick / 240;
      ocean.update(tick / 20);
      sea.seek(tick / 20);
      const { heights } = sea.sample([0, -0.5, 0.5].flatMap((aside) => [raft.position.x + aside, 0]));
      const up = new THREE.Vector3(0, 1, 0).applyQuaternion(raft.quaternion);
      const [y, own] = [raft.position.y, ocean.heightAt(raft.position.x, 0)];
      rows.push({ y, own, height: heights[0], lean: up.x, slope: heights[1] - heights[2] });
    }
    const owned = [raft.position.x, raft.position.z, raft.rotation.y];
    release();
    const left = raft.position.y;
    ocean.update(14);

    const gale = await Ocean.create('preset=gale');
    const crate = box(1, 1, 1);
    gale.float(crate);
    const strays = Array.from(
      { length: 300 },
      (_, tick) => (gale.update(tick / 30), crate.position.y - gale.heightAt(0, 0)),
    );

    const lightning = await Lightning.create();
    const calls = [
      () => Ocean.create('fx=ripple'),
      () => Lightning.create(7),
      () => new Ocean('wind=3'),
      () => ocean.update(),
      () => ocean.float({}),
      () => ocean.float(raft, { draught: 1 }),
      () => ocean.float(ocean),
      () => lightning.strike(),
      () => lightning.strike([0, 9, 0], [0, NaN, 0]),
      () => (ocean.dispose(), ocean.heightAt(0, 0)),
    ];
    const messages = await Promise.all(calls.map((call) => Promise.try(call).catch(({ message }) => message)));
    return {
      rest: hull.position.y,
      track: rows,
      steered: owned,
      letGo: raft.position.y - left,
      faults: messages,
      tossed: strays,
    };
  });
  assert.ok(Math.abs(rest - 0.6) < 0.01, `${rest}`);
  const column = (name) => track.map((row) => row[name]);
  assert.ok(gap(column('own'), column('height')) < 1e-3);
  assert.ok(Math.max(...column('height')) - Math.min(...column('height')) > 1);
  assert.ok(gap(column('y'), column('height')) < 0.25, `${gap(column('y'), column('height'))}`);
  const dot = (a, b) => sum(track.map((row) => row[a] * row[b]));
  const correlation = dot('lean', 'slope') / Math.sqrt(dot('lean', 'lean') * dot('slope', 'slope'));
  assert.ok(correlation > 0.7, `it leans as the water does: ${correlation}`);
  assert.ok(Math.max(...tossed.map(Math.abs)) < 0.6, 'a gale neither throws nor buries it');
  assert.deepEqual([steered, letGo], [[8, 0, 1], 0]);
  [
    /another effect.*"ripple"/,
    /link is text.*7/,
    /await Ocean.create/,
    /update\(\) must be a number.*undefined/,
    /takes an Object3D/,
    /no option "draught"/,
    /cannot float on itself/,
    /number of points.*1 to 32/,
    /y of point 2.*NaN/,
    /disposed/,
  ].forEach((message, i) => assert.match(faults[i], message));
});

test('a bolt joins its points, hides behind objects, lights them and dies', async () => {
  const page = await open({ reversedDepthBuffer: true });
  const seen = await page.evaluate(async () => {
    const lightning = await Lightning.create();
    const card = new THREE.Mesh(new THREE.PlaneGeometry(4, 4), new THREE.MeshLambertMaterial());
    card.position.set(-10, 5, -8);
    scene.add(lightning, card);
    const wall = box(4, 4, 0.1).translateY(2).translateZ(1);
    lightning.update(5);
    lightning.strike([0, 11, 0], new THREE.Vector3(0, 2, 0));
    const moment = () => ({ start: colorAt([0, 11, 0]), end: colorAt([0, 2, 0]), card: colorAt(card.position) });
    lightning.update(5.1);
    const hidden = moment();
    wall.position.z = -1;
    const alight = moment();
    lightning.update(9);
    return { hidden, alight, dead: moment() };
  });
  const report = JSON.stringify(seen);
  assert.ok(isRed(seen.hidden.end) && seen.alight.end[2] > 100 && seen.alight.start[2] > 100, report);
  assert.ok(sum(seen.alight.card) > 40, report);
  assert.deepEqual(seen.dead, { start: [0, 0, 0], end: [255, 0, 0], card: [0, 0, 0] });
});

test(
  'at medium the sea mirrors objects; it comes back after a lost context, and dispose frees all',
  { tags: ['slow'] },
  async () => {
    const page = await open({ logarithmicDepthBuffer: true });
    const seen = await page.evaluate(async () => {
      const tower = box(8, 16, 1).translateZ(-20);
      const idle = () => (look(), tower.geometry.dispose(), tower.material.dispose(), glObjects());
      const before = idle();
      const [ocean, lightning] = [await Ocean.create('wind=1&swell=0&clouds=0&t=2'), await Lightning.create('t=2')];
      scene.add(ocean, lightning);
      lightning.strike([9, 20, 0], [9, 0, 0]);
      lightning.update(2.1);
      const all = {
        tower: colorAt([0, 4, -19.5]),
        mirrored: colorAt([0, -4, -19.5]),
        beside: colorAt([-12, -4, -19.5]),
      };
      const first = look();
      const used = glObjects();
      for (const each of [ocean, lightning]) each.dispose();
      Object.assign(all, { counts: [before, used, idle()], left: scene.children.length });

      const again = [await Ocean.create('wind=1&swell=0&clouds=0&t=2'), await Lightning.create('t=2')];
      scene.add(...again);
      again[1].strike([9, 20, 0], [9, 0, 0]);
      again[1].update(2.1);
      look();
      const event = (name) =>
        new Promise((resolve) => renderer.domElement.addEventListener(name, () => setTimeout(resolve)));
      renderer.forceContextLoss();
      await event('webglcontextlost');
      renderer.render(scene, camera);
      renderer.forceContextRestore();
      await event('webglcontextrestored');
      return { ...all, changed: look().filter((byte, i) => Math.abs(byte - first[i]) > 1).length };
    });
    const report = JSON.stringify(seen);
    assert.ok(isRed(seen.tower) && seen.mirrored[0] > seen.mirrored[1] + 20 && seen.beside[0] < seen.beside[2], report);
    const [before, used, after] = seen.counts;
    assert.ok(used > before + 30 && after === before && seen.left === 1, report);
    assert.equal(seen.changed, 0);
  },
);
