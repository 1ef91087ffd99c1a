import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difference, frame, pixel, show, useBrowser } from './harness.mjs';

const site = useBrowser();
const [WIDTH, HEIGHT] = [480, 270];
const open = (keys) =>
  site.playground(`fx=lightning&paused=1&ui=0&quality=medium&${keys}`, { width: WIDTH, height: HEIGHT });
const ends = async (page) => (await page.scene.evaluate((scene) => scene.bolts())).map((bolt) => bolt.at(-1).join());
const isWhite = (color) => Math.min(...color) > 200;

test('a click puts a white-hot bolt under the pointer', async () => {
  const page = await open('rate=0');
  assert.ok(!isWhite(pixel(await frame(page), 380, 220)));
  await page.mouse.click(380, 220);
  assert.ok(isWhite(pixel(await frame(page), 380, 220)));
});

test('a target follows a drag, and double clicks add and remove one', async () => {
  const page = await open('preset=classic&targets=1&spots=-50/0');
  await page.mouse.move(WIDTH / 2, HEIGHT / 2);
  await page.mouse.down();
  await page.mouse.move(WIDTH / 2 + 90, HEIGHT / 2, { steps: 3 });
  await page.mouse.up();
  const [dragged] = await ends(page);
  assert.ok(Number.parseFloat(dragged) > 25, dragged);

  await page.mouse.dblclick(200, 230);
  await page.scene.evaluate((scene) => scene.step(1));
  assert.equal((await ends(page)).length, 2);
  await page.mouse.dblclick(WIDTH / 2 + 90, HEIGHT / 2);
  await page.scene.evaluate((scene) => scene.step(1));
  const left = await ends(page);
  assert.equal(left.length, 1);
  assert.notEqual(left[0], dragged);
});

test("the classic strip's texture slides along a bolt that holds still", async () => {
  const page = await open('');
  const change = async (keys) => {
    await show(page, `fx=lightning&preset=classic&rate=0.5&${keys}`);
    const before = await frame(page);
    await page.scene.evaluate((scene) => scene.step(0.2));
    return difference(before, await frame(page));
  };
  assert.equal(await change('scroll=0'), 0);
  assert.ok((await change('scroll=1')) > 0.02);
});
