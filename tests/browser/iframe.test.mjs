import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contrast, screen, useBrowser } from './harness.mjs';
import { accessibilityFaults, watch } from './probes.mjs';

const site = useBrowser();
const iframe = (address) => `<iframe title="Water" width="280" height="150" src="squall/embed/${address}"></iframe>`;

async function figureIn(page) {
  const scene = page.frameLocator('iframe').first().locator('squall-scene');
  await scene.evaluate((element) => customElements.whenDefined('squall-scene').then(() => element.ready));
  return scene;
}

function command(page, squall, ...args) {
  return page.evaluate(
    (message) => {
      frames[0].postMessage(message, '*');
      return new Promise((resolve) =>
        addEventListener('message', ({ data }) => data.id === message.id && resolve(data)),
      );
    },
    { squall, args, id: Math.random() },
  );
}

test('it draws in a page whose CSP allows no WebAssembly', async () => {
  const page = await site.host(iframe('#fx=water&paused=1'), {
    headers: { 'content-security-policy': "default-src 'self'" },
  });
  await figureIn(page);
  assert.ok(contrast(await screen(page.locator('iframe'))) > 10);
});

test('its address gives the link, the alt text and controls, and axe finds nothing', async () => {
  const page = await site.newPage({ height: 260 });
  await page.goto(`${site.url}embed/?controls=period&alt=A+%3Cb%3Epond#fx=water&paused=1&period=3`);
  await page.scene.evaluate((scene) => scene.ready);
  await page.getByRole('img', { name: 'A <b>pond' }).waitFor();
  assert.match(await page.getByRole('textbox').inputValue(), /^3/);
  assert.deepEqual(await page.scene.evaluate((scene) => scene.warnings), []);
  assert.deepEqual(await accessibilityFaults(page), []);
});

test('it gives up its context off screen, still answers there, and goes on when it is back', async () => {
  const page = await site.host(`${iframe('#fx=water&quality=low')}<div style="height:3000px"></div>`, { init: watch });
  await figureIn(page);
  const inner = page.frames()[1];
  const live = async (count) => {
    while ((await inner.evaluate('probe.live().length')) !== count) await page.waitForTimeout(30);
  };
  await command(page, 'seek', 40);
  await page.evaluate(() => scrollTo(0, 2500));
  await live(0);
  await command(page, 'set', { period: 4 });
  await live(0);
  await page.evaluate(() => scrollTo(0, 0));
  await live(1);
  const { value } = await command(page, 'get');
  assert.ok(value.period === 4 && value.t >= 40 && value.t < 50);
});

test('it checks commands, and takes them from its parent only', async () => {
  const page = await site.host(`${iframe('#fx=water&paused=1')}<iframe title="Other" srcdoc="other"></iframe>`);
  await figureIn(page);
  assert.match((await command(page, 'set', { period: 1e9 })).warnings[0], /"period" was clamped/);
  assert.match((await command(page, 'seek', 'soon')).message, /"seek" takes args: \[number\]/);
  assert.match((await command(page, 'seek', Number.NaN)).message, /finite/);
  assert.match((await command(page, 'setImage', '/site/page.html')).message, /blob/);
  assert.match((await command(page, 'constructor')).message, /no such command/);

  await page.frames()[2].evaluate(() => parent.frames[0].postMessage({ squall: 'seek', args: [7] }, '*'));
  await page.waitForTimeout(100);
  assert.equal((await command(page, 'get')).value.t, 0);
});
