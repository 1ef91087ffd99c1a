// What real GPUs limit or offer, and a software renderer does not.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { expandShaders } from '../../tools/shaders.mjs';
import { contrast, frame, useBrowser } from './harness.mjs';

const site = useBrowser();
const shaders = Object.entries(expandShaders());

/** How many are declared with a type that matches, under any #ifdef. */
function declared(source, qualifier, type) {
  const lists = source.matchAll(new RegExp(`^(?:${qualifier}) (?:${type}) ([\\w, ]+);`, 'gm'));
  return [...lists].flatMap((match) => match[1].split(',')).length;
}

test("every shader fits WebGL2's least number of varyings and of textures", () => {
  const rowsOf = (source) => {
    const count = (type) => declared(source, 'in|VARYING', type);
    return count('i?vec[34]') + Math.ceil(count('i?vec2') / 2 + count('float|int') / 4) + 1;
  };
  const rows = shaders.filter(([path]) => path.endsWith('.frag')).map(([, source]) => rowsOf(source));
  const textures = shaders.map(([, source]) => declared(source, 'uniform', 'u?sampler[23]D'));
  for (const [counts, limit] of [
    [rows, 15],
    [textures, 16],
  ]) {
    assert.ok(Math.max(...counts) > 8 && Math.max(...counts) <= limit, `${counts}`);
  }
});

test('no varying is flat, which Metal and Direct3D have to emulate', () => {
  assert.deepEqual(
    shaders.filter(([, source]) => /^flat /m.test(source)).map(([path]) => path),
    [],
  );
});

test('no smoothstep has its edges reversed, which GLSL leaves undefined', () => {
  const edges = shaders.flatMap(([path, source]) =>
    [...source.matchAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g)].map(([call, low, high]) => [path + call, high - low]),
  );
  assert.ok(edges.length > 50);
  assert.deepEqual(
    edges.filter(([, width]) => width <= 0),
    [],
  );
});

/** Offers KHR_parallel_shader_compile, under which no program completes until `compiler.done` is set. */
function slowCompiler() {
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension, getProgramParameter, linkProgram } = gl;
  const compiler = (window.compiler = { done: false, linked: 0, polls: 0, waits: 0 });
  gl.getExtension = function (name) {
    return name === 'KHR_parallel_shader_compile' ? {} : getExtension.call(this, name);
  };
  gl.linkProgram = function (program) {
    compiler.linked++;
    linkProgram.call(this, program);
  };
  gl.getProgramParameter = function (program, name) {
    compiler[name === 0x91b1 ? 'polls' : 'waits']++;
    return name === 0x91b1 ? compiler.done : getProgramParameter.call(this, program, name);
  };
}

test(
  "where shaders compile in parallel, all of a scene's start at once and the page never waits for one",
  { tags: ['slow'] },
  async () => {
    const page = await site.newPage({ init: slowCompiler });
    await page.goto(`${site.url}#fx=storm&t=0.1&paused=1&ui=0&quality=medium`);
    await page.waitForFunction(() => window.compiler.polls > 20);
    const { linked, waits } = await page.evaluate(() => window.compiler);
    assert.ok(linked > 12 && waits === 0, `${linked} linked, ${waits} waits`);
    await page.evaluate(() => (window.compiler.done = true));
    await page.scene.evaluate((scene) => scene.ready);
    assert.ok(contrast(await frame(page)) > 5);
  },
);
