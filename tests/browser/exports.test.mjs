// exportShader(). Godot itself runs the projects in tests/long.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  FANCIFUL_COLOUR,
  colourGap,
  compileUnity,
  exported,
  fancifulWater,
  meanColour,
  runShadertoy,
} from './exported.mjs';
import { contrast, frame, show, useBrowser } from './harness.mjs';

const site = useBrowser();
const SIZE = { width: 48, height: 27 };
const open = () => site.host('<squall-scene params="fx=water&paused=1&quality=low" style="width:96px"></squall-scene>');

test(
  "each effect compiles for Unity, and runs as Shadertoy would in about the scene's colours",
  { tags: ['slow'] },
  async () => {
    const page = await open();
    for (const [link, part, tolerance] of [
      ['fx=water&tint=ffb060', [0, 0.6, 1, 1], 12],
      ['fx=ripple&floor=sand&leaves=0', undefined, 16],
      ['fx=ocean&clouds=0&boat=0&island=0&wind=5&sundir=180', [0, 0.5, 1, 1], 20],
      ['fx=lightning&tint=ff3000'],
    ]) {
      await show(page, `${link}&quality=low`);
      const theirs = await runShadertoy(page, String((await exported(page, 'shadertoy'))['image.glsl']), {
        ...SIZE,
        time: 0,
      });
      const [colour, ours] = [meanColour(theirs, part), meanColour(await frame(page, SIZE), part)];
      assert.ok(contrast(theirs) > 2, link);
      assert.ok(
        tolerance ? colourGap(colour, ours) <= tolerance : colour[0] > 1.3 * colour[2],
        `${link}: ${colour} for ${ours}`,
      );

      const files = await exported(page, 'unity');
      const shaders = Object.keys(files).filter((path) => path.endsWith('.shader'));
      assert.equal(shaders.length, link.includes('ocean') ? 2 : 1);
      for (const path of shaders) {
        compileUnity(String(files[path]));
        // The material's every reference is to a file of the zip.
        const guids = String(files[path.replace('.shader', '.mat')]).match(/guid: \w+/g);
        assert.equal(guids.length, 1 + (String(files[path]).match(/, 2D\)/g)?.length ?? 0));
        for (const guid of guids)
          assert.ok(Object.keys(files).some((name) => name.endsWith('.meta') && files[name].includes(guid)));
      }
    }
  },
);

test('an export has the current values and edits, and a comment stays a comment', async () => {
  const page = await open();
  await show(page, 'fx=water&level=1&foam=0&magnitude=0.123&quality=low');
  const source = await page.scene.evaluate((scene) => scene.ready.then(() => scene.shaders()[0].source));
  await page.scene.evaluate((scene, text) => scene.setShader('water', text), fancifulWater(source));
  assert.deepEqual(meanColour(await frame(page, SIZE)), FANCIFUL_COLOUR);

  const toy = String((await exported(page, 'shadertoy'))['image.glsl']);
  assert.deepEqual(meanColour(await runShadertoy(page, toy, { ...SIZE, time: 1 })), FANCIFUL_COLOUR);
  const unity = String((await exported(page, 'unity'))['Squall water/water.shader']);
  compileUnity(unity);
  assert.equal(unity.match(/ENDHLSL/g).length, 1);
  assert.ok(/_Magnitude \("Magnitude", Range\(0, 0.5\)\) = 0.123/.test(unity));
  assert.ok(/level_? = mul\(turn\(/.test(unity));

  const godot = await exported(page, 'godot');
  const shader = String(godot['squall_water/water.gdshader']);
  assert.ok(/uniform float magnitude : hint_range\(.*\) = 0.123;/.test(shader));
  for (const text of [toy, unity, shader])
    assert.ok(/^\/\/ END HLSL \} \} Shader "x" .* \$& <\/script> #include "none"/m.test(text));
  const named = Object.values(godot).flatMap(
    (file) => String(file.subarray(0, 2000)).match(/(?<=res:\/\/)[^"]+/g) ?? [],
  );
  assert.ok(named.length > 4 && named.every((path) => path in godot), String(named));
  assert.match(
    await page.scene.evaluate((scene) => scene.exportShader('unreal').catch(String)),
    /no target "unreal".*godot/,
  );
});
