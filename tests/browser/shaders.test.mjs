// Limits that a software renderer does not enforce.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assembleShaders } from '../../tools/shaders.mjs';

const shaders = Object.entries(assembleShaders());

/** How many are declared with a type that matches, under any #ifdef. */
function declared(source, qualifier, type) {
  const lists = source.matchAll(new RegExp(`(?:^|[;}]|flat )(?:${qualifier}) (?:${type}) ([\\w,]+);`, 'gm'));
  return [...lists].flatMap((match) => match[1].split(',')).length;
}

test("every shader fits WebGL2's least number of varyings and of textures", () => {
  const rowsOf = (source) => {
    const count = (type) => declared(source.replaceAll(';', ';\n'), 'in|VARYING', type);
    return count('i?vec[34]') + Math.ceil(count('i?vec2') / 2 + count('float|int') / 4) + 1;
  };
  const rows = shaders.filter(([path]) => path.endsWith('.frag')).map(([, source]) => rowsOf(source));
  const textures = shaders.map(([, source]) => declared(source.replaceAll(';', ';\n'), 'uniform', 'sampler2D'));
  for (const [counts, limit] of [
    [rows, 15],
    [textures, 16],
  ]) {
    assert.ok(Math.max(...counts) > 8 && Math.max(...counts) <= limit, `${counts}`);
  }
});

test('no smoothstep has its edges reversed, which GLSL leaves undefined', () => {
  const edges = shaders.flatMap(([path, source]) =>
    [...source.matchAll(/smoothstep\((-?[\d.]+),(-?[\d.]+),/g)].map(([call, low, high]) => [path + call, high - low]),
  );
  assert.ok(edges.length > 50);
  assert.deepEqual(
    edges.filter(([, width]) => width <= 0),
    [],
  );
});
