import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../tools/shell.mjs';
import { emptyProject } from '../package/project.mjs';

test('the last commit installs from a git URL, building itself on the way', () => {
  const project = emptyProject();
  project.env.SQUALL_TOOLCHAIN ??= join(root, '.toolchain');
  project.run('npm', ['install', '--no-audit', '--no-fund', `git+${pathToFileURL(root).href.replace(/\/$/, '')}`]);
  project.run('npx', ['--no', 'squall', 'copy', 'site']);
  assert.ok(existsSync(project.path('site/squall.js')));
  assert.equal(
    project.run('node', ['-e', "import('squall-scene').then((m) => console.log(typeof m.SquallScene))"]),
    'function\n',
  );
});
