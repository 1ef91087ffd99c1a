// Exports in real Godot beside our own frames. Pictures go to build/exports.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { root } from '../../tools/shell.mjs';
import {
  FANCIFUL_COLOUR,
  colourGap,
  compileUnity,
  exported,
  fancifulWater,
  meanColour,
  runShadertoy,
} from '../browser/exported.mjs';
import { contrast, difference, frame, show, useBrowser } from '../browser/harness.mjs';
import { runGodot, unavailable as skip } from './godot.mjs';

const site = useBrowser();
const SIZE = { width: 1280, height: 720 };
const [SKY, SEA] = [
  [0, 0, 1, 0.25],
  [0, 0.45, 1, 1],
];
const folder = join(root, 'build', 'exports');

async function open(link) {
  const page = await site.host(
    '<squall-scene params="fx=water&paused=1&quality=low" style="width:160px"></squall-scene>',
  );
  await page.scene.evaluate((scene) => scene.ready);
  await show(page, link);
  return page;
}

function keep(name, frames) {
  mkdirSync(folder, { recursive: true });
  for (const [whose, image] of Object.entries(frames)) {
    writeFileSync(join(folder, `${name.replace(/\W+/g, '-')}.${whose}.png`), PNG.sync.write(image));
  }
}

function expectGap(context, what, gap, most) {
  context.diagnostic(`${what}: ${gap.toFixed(1)} of 255`);
  assert.ok(gap <= most, `${what}: ${gap}`);
}

for (const [link, how] of [
  ['fx=water&wildlife=0', { imported: true }],
  ['fx=water&preset=moonlit&wildlife=0', { renderer: 'forward_plus' }],
  ['fx=water&preset=haze', {}],
  ['fx=water&preset=glass', {}],
  ['fx=water&preset=hero', { click: true }],
  ['fx=ripple&opening=0&leaves=0', { click: true, parameters: { rain: 0 } }],
  ['fx=ripple&preset=classic&opening=0', { click: true, parameters: { rain: 0 } }],
]) {
  test(`Godot draws ${link} as we do, pixel by pixel`, { skip }, async (context) => {
    const page = await open(link);
    await page.scene.evaluate((scene, click) => (click && scene.tap(0.5, 0.5), scene.step(0.7)), how.click);
    const ours = await frame(page, SIZE);
    const godot = runGodot(await exported(page, 'godot'), { time: 0.7, ...how });
    keep(link, { ours, godot });
    expectGap(context, 'mean colour', colourGap(meanColour(ours), meanColour(godot)), 2);
    expectGap(context, 'pixels', difference(ours, godot), link.includes('water') ? 1 : 4);
  });
}

for (const [link, how] of [
  ['fx=ocean', { imported: true }],
  ['fx=ocean&preset=golden', { renderer: 'forward_plus' }],
  ['fx=ocean&preset=gale', {}],
  // An export has other waves, and at night one near whitecap would outweigh the water's colour.
  ['fx=storm&rate=0&rain=0&drops=0&foam=0', {}],
]) {
  test(`Godot draws ${link} in our colours`, { skip }, async (context) => {
    const page = await open(`${link}&boat=0&island=0`);
    const ours = await frame(page, SIZE);
    const godot = runGodot(await exported(page, 'godot'), { time: 0, ...how });
    keep(link, { ours, godot });
    expectGap(context, 'sky', colourGap(meanColour(ours, SKY), meanColour(godot, SKY)), 14);
    expectGap(context, 'sea', colourGap(meanColour(ours, SEA), meanColour(godot, SEA)), 14);
    assert.ok(contrast(godot) > 0.6 * contrast(ours));
  });
}

/** The mean colour, over a dark page, of the pixels whose brightest channel lies in a range. */
function glowColour({ data }, [least, most], page) {
  const pixels = [];
  for (let i = 0; i < data.length; i += 4) {
    const shown = page.map((under, channel) => under + ((data[i + channel] - under) * data[i + 3]) / 255);
    if (Math.max(...shown) >= least && Math.max(...shown) <= most) pixels.push(...shown, 255);
  }
  assert.ok(pixels.length > 2000);
  return meanColour({ width: pixels.length / 4, height: 1, data: pixels });
}

for (const [link, how] of [
  ['fx=lightning', { imported: true }],
  ['fx=lightning&preset=sky&tint=ff6020&form=chain&range=150', { renderer: 'forward_plus' }],
  ['fx=lightning&preset=classic', {}],
]) {
  test(`Godot draws ${link} in our colours`, { skip }, async (context) => {
    const page = await open(`${link}&stage=0&targets=1&spots=-30x0/30x0&zoom=1.9&quality=low`);
    const ours = await frame(page, SIZE);
    const godot = runGodot(await exported(page, 'godot'), { time: 0, ...how });
    keep(link, { ours, godot });
    const dark = [...godot.data.subarray(0, 3)];
    for (const range of [
      [60, 200],
      [240, 255],
    ]) {
      expectGap(
        context,
        `levels ${range}`,
        colourGap(glowColour(ours, range, dark), glowColour(godot, range, dark)),
        20,
      );
    }
  });
}

test('Godot runs an edited material', { skip }, async () => {
  const page = await open('fx=water&level=1&foam=0');
  const source = await page.scene.evaluate((scene) => scene.shaders()[0].source);
  await page.scene.evaluate((scene, text) => scene.setShader('water', text), fancifulWater(source));
  assert.ok(colourGap(meanColour(runGodot(await exported(page, 'godot'), { time: 0 })), FANCIFUL_COLOUR) <= 1);
});

test('every preset compiles for Unity, and draws as Shadertoy would', async () => {
  const page = await open('fx=water');
  for (const { name, presets } of await page.scene.evaluate((scene) => scene.effects())) {
    for (const link of presets.map((preset) => `fx=${name}&preset=${preset.name}`)) {
      await show(page, `${link}&quality=low`);
      for (const [path, text] of Object.entries(await exported(page, 'unity'))) {
        if (path.endsWith('.shader')) compileUnity(String(text));
      }
      const source = String((await exported(page, 'shadertoy'))['image.glsl']);
      const shadertoy = await runShadertoy(page, source, { width: 160, height: 90, time: 0 });
      keep(link, { shadertoy });
      assert.ok(contrast(shadertoy) > 1, link);
    }
  }
});
