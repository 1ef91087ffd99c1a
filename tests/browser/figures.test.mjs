// The element in other people's pages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { contrast, difference, frame, pixel, screen, useBrowser } from './harness.mjs';
import { accessibilityFaults, drawsSoon, watch } from './probes.mjs';

const site = useBrowser(['--max-active-webgl-contexts=8', '--js-flags=--expose-gc']);
const figure = (params, more = '') =>
  `<squall-scene params="quality=low&${params}" alt="Water" ${more}></squall-scene>`;
const ready = (scene) => scene.evaluate((element) => element.ready);
const FILLER = '<div style="height:3000px"></div>';

test(
  'thirty figures in view each show their own frame from a few contexts, and pointing at one wakes it',
  { tags: ['slow'] },
  async () => {
    const figures = Array.from({ length: 30 }, (_, i) =>
      figure(`fx=water&ui=0&level=1&tint=${i % 2 ? 'f44' : '4f4'}`, 'style="width:96px;float:left"'),
    );
    const page = await site.host(`<body style="margin:0">${figures.join('')}`, {
      width: 576,
      height: 280,
      init: watch,
    });
    const all = page.locator('squall-scene');
    await all.evaluateAll((scenes) => Promise.all(scenes.map((scene) => scene.ready)));
    assert.ok((await page.evaluate('probe.contexts.size')) <= 4);
    const shot = await screen(page);
    for (let i = 0; i < 30; i++) {
      const [red, green] = pixel(shot, (i % 6) * 96 + 48, Math.floor(i / 6) * 54 + 20);
      assert.equal(red > green, i % 2 === 1, `figure ${i}`);
    }

    const sleeper = await all.evaluateAll((scenes) => {
      const live = window.probe.live().map(({ canvas }) => canvas.getRootNode().host);
      return scenes.findIndex((scene) => !live.includes(scene));
    });
    const { t } = await all.nth(sleeper).evaluate((scene) => scene.get());
    await all.nth(sleeper).hover();
    await page.waitForFunction(([i, was]) => document.querySelectorAll('squall-scene')[i].get().t > was, [sleeper, t]);
    assert.ok(
      await all
        .nth(sleeper)
        .evaluate((scene) => window.probe.contexts.has(scene.shadowRoot.querySelector('canvas').getContext('webgl2'))),
    );
  },
);

test(
  'down a long page and back, no figure is blank and the first goes on where it was',
  { tags: ['slow'] },
  async () => {
    const page = await site.host(figure('fx=ripple&paused=1&ui=0') + figure('fx=water&paused=1').repeat(11), {
      init: watch,
    });
    await ready(page.scene);
    await page.scene.evaluate((scene) => {
      scene.set({ drop: 9 });
      scene.tap(0.3, 0.6);
      return scene.seek(0.4);
    });
    const before = await frame(page);
    for (const scene of await page.locator('squall-scene').all()) {
      await scene.scrollIntoViewIfNeeded();
      await ready(scene);
      assert.ok(contrast(await screen(scene)) > 5);
    }
    assert.ok((await page.evaluate('probe.contexts.size')) <= 4);
    assert.equal((await page.scene.evaluate((scene) => scene.get())).drop, 9);
    await page.scene.scrollIntoViewIfNeeded();
    assert.ok(difference(await screen(page.scene), before) < 3);
    assert.equal(difference(await frame(page), before), 0);
  },
);

test('a figure far down or in closed details loads under 15 kB, and has the right size once shown', async () => {
  const responses = [];
  const page = await site.host(
    `<details><summary>More</summary>${figure('fx=water&paused=1')}</details>${FILLER}${figure('')}`,
    {
      before: (opening) => opening.on('response', (response) => responses.push(response)),
    },
  );
  await page.waitForLoadState('networkidle');
  const ours = responses.filter((response) => response.url().includes('/squall/'));
  const bodies = await Promise.all(ours.map((response) => response.body()));
  assert.ok(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) < 15_000);

  await page.getByText('More').click();
  await ready(page.scene);
  const { width, height } = await frame(page);
  assert.deepEqual([width, height], [304, 171]);
});

test('it draws only while playing and in view', async () => {
  const page = await site.host(figure('fx=water') + FILLER, { init: watch });
  await ready(page.scene);
  assert.ok((await drawsSoon(page)) > 0);
  await page.getByRole('button', { name: 'Pause' }).click();
  assert.equal(await drawsSoon(page), 0);
  await page.getByRole('button', { name: 'Play' }).click();
  await page.evaluate(() => scrollTo(0, 2000));
  assert.equal(await drawsSoon(page), 0);
  const { t } = await page.scene.evaluate((scene) => scene.get());
  await page.waitForTimeout(200);
  assert.equal((await page.scene.evaluate((scene) => scene.get())).t, t);
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok((await drawsSoon(page)) > 0);
});

test(
  'adding and removing figures leaves no context, listener, instance or global behind',
  { tags: ['slow'] },
  async () => {
    const page = await site.host('<main></main>', { init: watch });
    const result = await page.evaluate(async (html) => {
      await customElements.whenDefined('squall-scene');
      const main = document.querySelector('main');
      const before = { globals: Object.keys(window), listeners: window.probe.listeners.size };
      for (let i = 0; i < 50; i++) {
        main.innerHTML = html;
        // Most are swapped out while they are still starting.
        await (i % 10 === 9 ? main.firstChild.ready : new Promise((done) => setTimeout(done, i % 10)));
      }
      main.innerHTML = '';
      await new Promise((done) => setTimeout(done, 300));
      const live = window.probe.live().length;
      window.probe.contexts.clear();
      await window.gc({ type: 'major', execution: 'async' });
      await window.gc({ type: 'major', execution: 'async' });
      const globals = Object.keys(window).filter((name) => !before.globals.includes(name));
      return {
        live,
        globals,
        listeners: window.probe.listeners.size - before.listeners,
        instances: window.probe.instances(),
      };
    }, figure('fx=water'));
    assert.deepEqual(result, { live: 0, globals: [], listeners: 0, instances: 0 });
  },
);

test('while the WebAssembly is late the poster holds, and nothing moves when it comes', async () => {
  const poster = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><path fill="#204060" d="M0 0h16v9H0z"/></svg>')}`;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const page = await site.host(
    `${figure('fx=water&paused=1', `poster="${poster}" controls="period tint"`)}<p>After</p>`,
    {
      height: 320,
      before: (opening) => opening.route('**/*.wasm', (route) => held.then(() => route.continue())),
    },
  );
  await page.locator('img[part=poster]').evaluate((image) => image.decode());
  assert.deepEqual(pixel(await screen(page), 100, 100), [0x20, 0x40, 0x60]);
  const before = await page.getByText('After').boundingBox();
  release();
  await ready(page.scene);
  assert.deepEqual(await page.getByText('After').boundingBox(), before);
});

test('the page keeps its wheel, swipes, keys, title and history, and a tap still makes a ripple', async () => {
  const page = await site.host(
    `<input aria-label="Search"><canvas id="canvas" width="7" height="7"></canvas>${figure('fx=ripple&paused=1')}${FILLER}`,
    { hasTouch: true },
  );
  await ready(page.scene);
  await page.evaluate(() => {
    window.cancelled = [];
    for (const type of ['keydown', 'keypress', 'wheel', 'touchstart', 'touchend', 'mouseup']) {
      addEventListener(type, (event) => event.defaultPrevented && window.cancelled.push(type));
    }
    window.heard = [];
    addEventListener('keydown', ({ key }) => window.heard.push(key));
  });
  await page.touchscreen.tap(100, 100);
  assert.match(await page.scene.evaluate((scene) => scene.link()), /taps=/);

  const keys = ['s', 'F2', 'Backspace', 'Control', 'Tab'];
  await page.scene.evaluate((scene) => scene.focus());
  for (const key of keys) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate('heard'), keys);
  await page.getByLabel('Search').pressSequentially('wasd');
  assert.equal(await page.getByLabel('Search').inputValue(), 'wasd');

  await page.mouse.move(100, 100);
  await page.mouse.wheel(0, 30);
  await page.waitForFunction(() => scrollY >= 30);
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (let y = 170; y > 90; y -= 10) await touch(y === 170 ? 'touchStart' : 'touchMove', { x: 100, y });
  await touch('touchEnd');
  await page.waitForFunction(() => scrollY > 60);
  assert.deepEqual(
    await page.evaluate(() => [
      window.cancelled,
      document.title,
      location.hash,
      document.getElementById('canvas').width,
    ]),
    [[], 'Host', '', 7],
  );
});

test('it follows its container, with a border and from no size at all, without growing', async () => {
  const page = await site.host(
    `<div style="width:0">${figure('fx=water&paused=1', 'style="border:5px solid" loading="eager"')}</div>`,
  );
  await ready(page.scene);
  for (const width of [170, 298, 106]) {
    await page.locator('body > div').evaluate((div, pixels) => (div.style.width = `${pixels}px`), width);
    await page.waitForFunction(
      (inner) => document.querySelector('squall-scene').shadowRoot.querySelector('canvas').width === inner,
      width - 10,
    );
    assert.equal((await page.scene.boundingBox()).height, ((width - 10) * 9) / 16 + 10);
  }
});

test('it works under a strict CSP and a wrong MIME type, and names what a stricter CSP lacks', async () => {
  const body = figure('fx=water&paused=1', 'controls="period"');
  const csp = (extra) => ({
    'content-security-policy': `default-src 'self'; script-src 'self' ${extra}; require-trusted-types-for 'script'`,
  });
  const page = await site.host(body, {
    headers: csp("'wasm-unsafe-eval'"),
    before: (opening) =>
      opening.route('**/*.wasm', async (route) =>
        route.fulfill({ response: await route.fetch(), contentType: 'text/plain' }),
      ),
  });
  await ready(page.scene);
  assert.ok(contrast(await screen(page.scene)) > 5);

  const refused = await site.host(body, { headers: csp('') });
  await refused.getByRole('alert').getByText("'wasm-unsafe-eval'").waitFor();
  refused.problems = [];
});

test(
  'controls drive the scene and follow it, on light and dark pages, and axe finds nothing',
  { tags: ['slow'] },
  async () => {
    for (const colors of ['', 'background:#111;color:#eee']) {
      const style = `<style>body{${colors}} squall-scene::part(label){font-weight:700}</style>`;
      const page = await site.host(
        `${style}<main><h1>Docs</h1>${figure('fx=water&paused=1', 'controls="magnitude, tint view"')}</main>`,
        { height: 420 },
      );
      await ready(page.scene);
      const row = page.locator('[data-key=magnitude]');
      await row.getByRole('textbox').fill('0,25');
      await page.keyboard.press('Enter');
      assert.equal((await page.scene.evaluate((scene) => scene.get())).magnitude, 0.25);
      await row.getByRole('button').click();
      assert.equal(await row.locator('label').evaluate((label) => getComputedStyle(label).fontWeight), '700');
      await page.scene.evaluate((scene) => scene.set({ tint: '3af' }));
      await page.waitForFunction(
        () => document.querySelector('squall-scene').shadowRoot.querySelector('[type=color]').value === '#33aaff',
      );
      const open = page.getByRole('link', { name: 'Open in playground' });
      await open.focus();
      assert.match(await open.getAttribute('href'), /\/site\/squall\/#v=1&fx=water&tint=33aaff&/);
      assert.deepEqual(await accessibilityFaults(page), []);
    }
  },
);

test('a backdrop ripples behind content that stays clickable and selectable', async () => {
  const content = '<p style="margin:0;padding:40px">Selectable</p><a href="#clicked">Link</a>';
  const page = await site.host(
    `<squall-scene backdrop params="fx=ripple&quality=low&paused=1">${content}</squall-scene>`,
  );
  await ready(page.scene);
  assert.ok(contrast(await screen(page.scene)) > 5);
  await page.getByRole('link', { name: 'Link', exact: true }).click();
  assert.match(page.url(), /#clicked$/);
  assert.match(await page.scene.evaluate((scene) => scene.link()), /taps=/);
  await page.mouse.dblclick(70, 58);
  assert.equal((await page.evaluate(() => String(getSelection()))).trim(), 'Selectable');
});

test('under reduced motion it starts still, with a play button', async () => {
  const page = await site.host(figure('fx=water&ui=0'), { reducedMotion: 'reduce', init: watch });
  await ready(page.scene);
  assert.equal(await drawsSoon(page), 0);
  await page.getByRole('button', { name: 'Play' }).click();
  assert.ok((await drawsSoon(page)) > 0);
});

test('calls before ready are kept, and events and warnings report what happens', async () => {
  const page = await site.host('');
  const log = await page.evaluate(async () => {
    await customElements.whenDefined('squall-scene');
    const scene = document.createElement('squall-scene');
    const heard = [];
    for (const type of ['load', 'warning']) scene.addEventListener(type, ({ detail }) => heard.push(detail ?? type));
    scene.setAttribute('params', 'fx=water&paused=1');
    scene.set({ magnitude: 0.2 });
    document.body.append(scene);
    await scene.ready;
    scene.set({ tint: 'red&scale=5', period: Number.NaN });
    await new Promise((resolve) => scene.addEventListener('warning', resolve));
    const { warnings } = scene;
    scene.set(scene.get());
    const { magnitude, scale } = scene.get();
    const initial = scene.schema().find(({ key }) => key === 'scale').default;
    return { heard, warnings, after: scene.warnings, magnitude, injected: scale !== initial };
  });
  assert.deepEqual(log.heard, ['load', log.warnings]);
  assert.match(log.warnings.join(), /"tint" was skipped.*"period" was skipped/);
  assert.deepEqual([log.after, log.magnitude, log.injected], [[], 0.2, false]);
});

test(
  'a failed shader or a crash stops only its own figure, names the cause and can be retried',
  { tags: ['slow'] },
  async () => {
    const both = ['fx=water', 'fx=lightning'].map((fx) => figure(fx, 'style="width:250px"'));
    const page = await site.host(both.join(''), { height: 320, init: watch });
    const [first, second] = await page.locator('squall-scene').all();
    await Promise.all([ready(first), ready(second)]);
    for (const cause of ['failed to compile', 'Squall stopped']) {
      await first.evaluate((scene, crash) => {
        const gl = window.probe.live().find(({ canvas }) => canvas.getRootNode().host === scene);
        const { shaderSource } = gl;
        gl.shaderSource = (shader) => {
          if (crash) throw new WebAssembly.RuntimeError('Aborted(OOM)');
          shaderSource.call(gl, shader, 'broken');
        };
        scene.params = `fx=${crash ? 'water' : 'ripple'}&quality=low&seed=9`;
      }, cause === 'Squall stopped');
      await first.getByRole('alert').getByText(cause).waitFor();
      assert.ok((await drawsSoon(page)) > 0);
      await first.getByRole('button', { name: 'Try again' }).click();
      await ready(first);
      assert.equal((await first.evaluate((scene) => scene.get())).seed, 9);
      assert.ok(contrast(await screen(first)) > 5);
    }
    page.problems = page.problems.filter((problem) => !/program/i.test(problem));
  },
);

test(
  'a context lost at start-up, during a resize or an export, or for good, gives way to the same frame',
  { tags: ['slow'] },
  async () => {
    const page = await site.host(figure('fx=water&paused=1&t=2'), {
      init: [
        watch,
        () => {
          const { getContext } = HTMLCanvasElement.prototype;
          HTMLCanvasElement.prototype.getContext = function (...args) {
            HTMLCanvasElement.prototype.getContext = getContext;
            const gl = getContext.apply(this, args);
            queueMicrotask(() => gl.getExtension('WEBGL_lose_context').loseContext());
            return gl;
          };
        },
      ],
    });
    await ready(page.scene);
    const size = { width: 160, height: 90 };
    const before = await frame(page, size);
    for (const restores of [true, true, false]) {
      await page.scene.evaluate((scene, comesBack) => {
        const [gl] = window.probe.live();
        const lose = gl.getExtension('WEBGL_lose_context');
        if (comesBack)
          gl.canvas.addEventListener('webglcontextlost', () => setTimeout(() => lose.restoreContext(), 50), {
            once: true,
          });
        // In the middle of the next frame that is drawn.
        gl.viewport = () => {
          delete gl.viewport;
          lose.loseContext();
        };
        scene.style.width = `${scene.clientWidth - 16}px`;
      }, restores);
      assert.ok(difference(before, await frame(page, size)) < 3);
    }
    await page.waitForFunction(() => window.probe.live().length === 1 && window.probe.live()[0].canvas.isConnected);
    assert.ok(contrast(await screen(page.scene)) > 10);
  },
);
