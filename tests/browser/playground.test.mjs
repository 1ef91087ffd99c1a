import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../tools/shell.mjs';
import { contrast, difference, frame, frames, get, screen, useBrowser } from './harness.mjs';
import { accessibilityFaults, drawsSoon, watch } from './probes.mjs';

const site = useBrowser();
const DESKTOP = { width: 800, height: 450 };
const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
const STILL = 'paused=1&quality=low';

test(
  'with no link it opens on a spreading drop, with a hint that the first click removes',
  { tags: ['slow'] },
  async () => {
    const page = await site.playground('', { height: 300 });
    assert.equal((await get(page)).fx, 'ripple');
    const heights = await page.scene.evaluate((scene) => {
      scene.set({ paused: true, t: 0 });
      return Array.from({ length: 200 }, (_, i) => Math.abs(scene.heightAt(i / 500 - 0.2, 0)));
    });
    assert.ok(Math.max(...heights) > 1e-6);
    assert.match(await page.locator('#hint').innerText(), /click/i);
    await page.mouse.click(60, 80);
    await page.locator('#hint').waitFor({ state: 'hidden' });
  },
);

test('each tab shows its effect, and an effect keeps its values while another shows', { tags: ['slow'] }, async () => {
  const page = await site.playground(`fx=water&magnitude=0.2&${STILL}`, { width: 400, height: 300 });
  const seen = [];
  for (const tab of await page.locator('#effects button').all()) {
    await tab.click();
    assert.equal((await get(page)).fx, await tab.getAttribute('value'));
    const now = await frame(page, { width: 80 });
    for (const earlier of seen) assert.ok(difference(now, earlier) > 3);
    seen.push(now);
  }
  assert.ok(seen.length >= 4);
  await page.getByRole('button', { name: 'Water' }).click();
  assert.equal((await get(page)).magnitude, 0.2);
});

/** Drags down the panel's column of sliders until one moves. Gives its key and row. */
async function dragFirstSlider(page) {
  const before = await get(page);
  await page.waitForFunction(() => document.fonts.size > 0);
  for (let y = 150; y < 400; y += 12) {
    await page.mouse.move(DESKTOP.width - 190, y);
    await page.mouse.down();
    await frames(page);
    await page.mouse.move(DESKTOP.width - 135, y);
    await frames(page);
    await page.mouse.up();
    await frames(page);
    const now = await get(page);
    const key = Object.keys(now).find((each) => typeof now[each] === 'number' && now[each] !== before[each]);
    if (key) return { key, y, from: before[key], to: now[key] };
  }
  return assert.fail('no slider moved');
}

test('an ImGui slider changes the value, the picture and the address; typing, reset and undo work', async () => {
  const page = await site.playground(`fx=water&t=1&${STILL}`, DESKTOP);
  const before = await frame(page, { width: 200 });
  const { key, y, from, to } = await dragFirstSlider(page);
  assert.ok(difference(before, await frame(page, { width: 200 })) > 0.05);
  await page.waitForURL((url) => url.hash.includes(`&${key}=${to}&`));
  assert.doesNotMatch(page.url(), /taps/, 'the overlay kept the click from the scene');

  await page.mouse.click(DESKTOP.width - 60, y);
  await frames(page, 5);
  await page.keyboard.type('0,25\n');
  await page.waitForFunction((name) => document.querySelector('squall-scene').get()[name] === 0.25, key);
  assert.equal((await get(page)).fx, 'water', 'the digits were not taken as shortcuts');

  await frames(page);
  await page.mouse.click(DESKTOP.width - 338, y);
  await page.waitForFunction(
    ([name, value]) => document.querySelector('squall-scene').get()[name] === value,
    [key, from],
  );
  await page.keyboard.press('Control+z');
  assert.equal((await get(page))[key], 0.25);
  await page.keyboard.press('Control+z');
  assert.equal((await get(page))[key], to);
});

test('an open overlay draws nothing while the scene is paused', async () => {
  const page = await site.playground(STILL, { ...DESKTOP, init: watch });
  await page.waitForFunction(() => document.fonts.size > 0);
  await page.waitForTimeout(800);
  while ((await drawsSoon(page)) > 0) assert.ok((await page.evaluate('probe.draws')) < 500);
  assert.equal(await drawsSoon(page, 20), 0);
});

test('Copy link reaches the clipboard, and the link gives the same frame', async () => {
  const page = await site.playground(`fx=ripple&drop=9&t=3&${STILL}`, {
    height: 300,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.mouse.click(60, 70);
  await page.scene.evaluate((scene) => scene.seek(3.4));
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.getByText('Link copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /\/site\/squall\/#v=1&fx=ripple&.*drop=9&.*t=3.4&taps=3x.*&end$/);
  assert.ok(link.length < 300);
  const opened = await site.playground(link.split('#')[1], { height: 300 });
  assert.equal(difference(await frame(page), await frame(opened)), 0);
});

test('when the clipboard refuses, the link is selected and nothing says it was copied', async () => {
  const page = await site.playground(STILL, {
    init: () => (navigator.clipboard.writeText = () => Promise.reject(new Error('no'))),
  });
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.locator('#share').waitFor();
  const selected = await page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  assert.match(selected, /^http.*#v=1&.*&end$/);
  assert.doesNotMatch(await page.locator('body').innerText(), /copied/i);
});

test(
  'editing the address applies it, and a bad value gives a visible warning that names the key',
  { tags: ['slow'] },
  async () => {
    const page = await site.playground(STILL);
    for (const [link, key] of [
      ['fx=lightning&detail=0', 'detail'],
      ['fx=water&period=0', 'period'],
      ['fx=water&scale=NaN', 'scale'],
      ['fx=ripple&size=1e999', 'size'],
      ['fx=water&<img src=x onerror=alert(1)>=1', 'imgsrc'],
      [`fx=water&magnitude=${'9'.repeat(1 << 20)}`, 'magnitude'],
    ]) {
      await page.evaluate((hash) => void (location.hash = hash), `${STILL}&${link}`);
      await page.locator('[part=warnings]').getByText(`"${key}"`).waitFor();
      assert.equal((await get(page)).fx, /fx=(\w+)/.exec(link)[1]);
      assert.ok(contrast(await frame(page)) > 3, link.slice(0, 40));
    }
  },
);

test('a query is read too, and gives way to the fragment once something changes', async () => {
  const page = await site.newPage();
  await page.goto(`${site.url}?fx=water&magnitude=0.3&utm_source=x&${STILL}`);
  await page.scene.evaluate((scene) => scene.ready);
  assert.equal((await get(page)).magnitude, 0.3);
  await page.scene.evaluate((scene) => scene.set({ magnitude: 0.1 }));
  await page.waitForURL((url) => url.search === '' && url.hash.includes('magnitude=0.1&'));
});

test('a paused sea is rebuilt over several frames, on opening and after a change, and only then goes into the address', async () => {
  const page = await site.newPage({
    init: () => {
      // Each reading of the clock is a few milliseconds on, so a frame's budget holds the same work on any machine.
      let time = 0;
      performance.now = () => (time += 3);
      window.progress = new Set();
      requestAnimationFrame(function look() {
        const bar = document.querySelector('squall-scene')?.shadowRoot?.querySelector('progress');
        if (bar && !bar.hidden) window.progress.add(bar.value);
        requestAnimationFrame(look);
      });
    },
  });
  const link = `${site.url}#fx=ocean&${STILL}`;
  await page.goto(link);
  await page.scene.evaluate((scene) => scene.ready);
  assert.ok((await page.evaluate('progress.size')) > 3);
  assert.equal(page.url(), link);
  assert.ok(await page.scene.evaluate((scene) => (window.progress.clear(), scene.set({ wind: 17 }), scene.busy)));
  await page.waitForURL(/&wind=17&/);
  assert.ok((await page.evaluate('progress.size')) > 3);
  assert.equal(await page.scene.evaluate((scene) => scene.busy), false);
});

test('a long drag writes the address slowly, outlasts a refusal and adds no history', async () => {
  const page = await site.playground(`fx=water&ui=0&${STILL}`, {
    init: () => {
      const replace = history.replaceState.bind(history);
      window.writes = [];
      history.replaceState = (...args) => {
        if (window.writes.push(performance.now()) === 2) throw new DOMException('Too many', 'SecurityError');
        replace(...args);
      };
    },
  });
  const length = await page.evaluate('history.length');
  await page.scene.evaluate(async (scene) => {
    for (let i = 1; i <= 60; i++)
      await new Promise((done) => setTimeout(done, 20)).then(() => scene.set({ scale: i / 10 }));
  });
  await page.waitForURL(/scale=6&/);
  const writes = await page.evaluate('writes');
  assert.ok(writes.length >= 3);
  for (let i = 1; i < writes.length; i++) assert.ok(writes[i] - writes[i - 1] > 300, 'at most 100 in 30 s');
  assert.equal(await page.evaluate('history.length'), length);
});

test('the canvas has one pixel for each of the screen, at any ratio and size', { tags: ['slow'] }, async () => {
  for (const deviceScaleFactor of [1.25, 3]) {
    const page = await site.playground(`ui=0&${STILL}`, { width: 200, height: 120, deviceScaleFactor });
    const sized = (width, height) =>
      page.waitForFunction(
        (size) => {
          const canvas = document.querySelector('squall-scene').shadowRoot.querySelector('canvas');
          return canvas.width === size[0] && canvas.height === size[1];
        },
        [width * deviceScaleFactor, height * deviceScaleFactor],
      );
    await sized(200, 120);
    await page.setViewportSize({ width: 120, height: 240 });
    await sized(120, 240);
    assert.ok(difference(await screen(page), await frame(page)) < 0.5);
  }
});

test('without WebGL2, or without its WebAssembly, it shows a poster and the cause; a retry recovers', async () => {
  const blind = await site.newPage({ init: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await blind.goto(site.url);
  assert.match(await blind.scene.evaluate((scene) => scene.ready.catch((error) => error.message)), /WebGL2/);
  await blind.getByRole('alert').getByText('WebGL2').waitFor();
  await blind.locator('img[part=poster]').waitFor();

  const page = await site.newPage();
  await page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto(`${site.url}#${STILL}`);
  await page.getByRole('alert').getByText('answered 404').waitFor();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.scene.evaluate((scene) => scene.ready);
  await page.getByRole('button', { name: 'Copy link' }).waitFor();
  page.problems = page.problems.filter((problem) => !/404|preload/.test(problem));
});

test('opened from a file, it says why it cannot run', async () => {
  const page = await site.newPage();
  await page.goto(pathToFileURL(join(root, 'dist', 'index.html')).href);
  await page.getByRole('alert').getByText('file://').waitFor();
  assert.ok(await page.locator('img.poster').evaluate((image) => image.decode().then(() => image.naturalWidth)));
  page.problems = [];
});

test(
  'by touch alone at 360x640, every effect, parameter and the share dialog is in reach',
  { tags: ['slow'] },
  async () => {
    const page = await site.playground(STILL, PHONE);
    await page.touchscreen.tap(120, 300);
    assert.match(await page.scene.evaluate((scene) => scene.link()), /taps=/);
    for (const button of await page.locator('.chrome button:visible:not(.until-focused)').all()) {
      const { x, y, width, height } = await button.boundingBox();
      assert.ok(
        x >= 0 && x + width <= 360 && y + height <= 640 && Math.min(width, height) >= 34,
        await button.innerText(),
      );
    }
    await page.getByRole('button', { name: 'Share' }).tap();
    assert.match(await page.getByLabel('Link', { exact: true }).inputValue(), /taps=/);
    await page.getByRole('button', { name: 'Close', exact: true }).tap();

    await page.getByRole('button', { name: 'Tune' }).tap();
    for (const tab of await page.locator('#effects button').all()) {
      await tab.tap();
      const keys = await page.scene.evaluate((scene) => scene.schema().map(({ key }) => key));
      await page.waitForFunction((wanted) => {
        const rows = [...document.querySelectorAll('#list .control')].map((row) => row.dataset.key);
        return rows.toSorted().join() === wanted.toSorted().join();
      }, keys);
      assert.ok(await page.locator('#list-body').evaluate((body) => body.scrollWidth <= body.clientWidth));
    }
  },
);

test(
  'by keyboard alone one can choose an effect, tap, tune and share, and axe finds nothing',
  { tags: ['slow'] },
  async () => {
    const page = await site.playground(`fx=water&${STILL}`, DESKTOP);
    const tabTo = async (name) => {
      for (
        let i = 0;
        !(await page.getByRole('button', { name, exact: true }).evaluate((each) => each.matches(':focus')));
        i++
      ) {
        assert.ok(i < 40, `Tab never reached ${name}`);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    };
    assert.deepEqual(await accessibilityFaults(page), []);
    await page.keyboard.press('1');
    await page.keyboard.press('Enter');
    assert.match(await page.scene.evaluate((scene) => scene.link()), /fx=ripple.*taps=/);

    await tabTo('All controls as a list');
    const before = await get(page);
    while (!(await page.evaluate(() => document.activeElement.type === 'range'))) await page.keyboard.press('Tab');
    const key = await page.evaluate(() => document.activeElement.parentElement.dataset.key);
    await page.keyboard.press('End');
    assert.ok((await get(page))[key] > before[key]);
    await page.keyboard.press('Tab');
    await page.keyboard.type('lots\n');
    await page.locator('#list').getByText(`"${key}" was skipped`).waitFor();
    assert.deepEqual(await accessibilityFaults(page), []);
    await page.keyboard.press('Escape');

    for (const name of ['Share', 'Presets', 'Help and shortcuts']) {
      await tabTo(name);
      await page.locator('dialog[open]').waitFor();
      assert.deepEqual(await accessibilityFaults(page), []);
      await page.keyboard.press('Escape');
    }
  },
);

test('the time bar pauses, steps and scrubs', async () => {
  const page = await site.playground('fx=water&quality=low', { width: 400, height: 220 });
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.locator('#scrub').fill('12.5');
  await page.getByRole('button', { name: 'Step one frame' }).click();
  assert.equal((await get(page)).t, 12.517);
  await page.getByRole('button', { name: 'Play' }).click();
  await page.waitForFunction(() => document.querySelector('squall-scene').get().t > 12.6);
});
