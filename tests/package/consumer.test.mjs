import assert from 'node:assert/strict';
import { test } from 'node:test';
import { run } from '../../tools/shell.mjs';
import { sourceOptions } from '../../tools/sources.mjs';
import { buildTools, gcc } from '../../tools/toolchain.mjs';

test('another CMake project links squall::sim and floats a point on the sea', { tags: ['slow'] }, () => {
  const { cmake, ninja } = buildTools();
  const options = [
    '-GNinja',
    `-DCMAKE_MAKE_PROGRAM=${ninja}`,
    `-DCMAKE_CXX_COMPILER=${gcc()}`,
    '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON',
    ...sourceOptions(),
  ];
  run(cmake, ['-S', 'tests/package/consumer', '-B', 'build/consumer', ...options]);
  run(cmake, ['--build', 'build/consumer']);
  const [felt, theory] = run('build/consumer/float_a_point', [])
    .match(/\d+\.\d+/g)
    .map(Number);
  assert.equal(theory, 2.14);
  assert.ok(Math.abs(felt / theory - 1) < 0.2, `felt ${felt} m`);
});
