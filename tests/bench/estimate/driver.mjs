// Counts a program's work in the machine code of Mesa's real AMD driver, which runs here on a shim with no hardware.
import { spawnSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { downloadPackages } from '../../../tools/debian.mjs';
import { Problem, run } from '../../../tools/shell.mjs';
import { gcc, install } from '../../../tools/toolchain.mjs';

const PACKAGES = 'mesa-drm-shim mesa-libgallium libegl-mesa0 libgbm1 libdrm2 libdrm-amdgpu1 libdrm-intel1'.split(' ');
const QUARTER_RATE = /^v_(rcp|rsq|sqrt|exp|log|sin|cos|mul_lo|mul_hi)/;

function mesa() {
  return install('mesa', "Mesa's AMD driver, from Debian 12's backports", (folder) => {
    downloadPackages('deb', PACKAGES, folder, 'bookworm-backports');
    for (const file of globSync('*.deb', { cwd: folder })) run('dpkg-deb', ['-x', file, 'root'], { cwd: folder });
    run(gcc(), [join(import.meta.dirname, 'compile.cpp'), '-o', join(folder, 'compile'), '-lEGL', '-lGLESv2']);
  });
}

/** Vector operations and texture reads in one stage's listing, with both sides of every branch. */
function tally(listing, trips) {
  const sum = { operations: 0, reads: 0 };
  let depth = 0;
  for (const line of listing.split('\n')) {
    depth += line.includes('loop-header') - line.includes('loop-exit');
    const name = /= (v_\w+|image_\w+)/.exec(line)?.[1] ?? '';
    const times = depth > 0 ? trips : 1;
    if (name.startsWith('image_')) sum.reads += times;
    else if (name) sum.operations += times * (QUARTER_RATE.test(name) ? 4 : 1);
  }
  return sum;
}

/** The work of one vertex and of one fragment, if each loop that is not unrolled makes `trips`. */
export function workOf(sources, trips) {
  const folder = mesa();
  const [libraries] = globSync(join(folder, 'root/usr/lib/*-linux-gnu'));
  return ['vs', 'ps'].map((stage) => {
    const env = {
      LD_LIBRARY_PATH: libraries,
      LD_PRELOAD: join(libraries, 'libamdgpu_noop_drm_shim.so'),
      GBM_BACKENDS_PATH: join(libraries, 'gbm'),
      AMDGPU_GPU_ID: 'renoir',
      MESA_SHADER_CACHE_DISABLE: 'true',
      AMD_DEBUG: `${stage},aco`,
    };
    const options = { env, encoding: 'utf8', maxBuffer: 1 << 28 };
    const { status, stdout, stderr } = spawnSync(join(folder, 'compile'), sources, options);
    if (status !== 0 || !stderr.includes('\nBB0\n')) throw new Problem(`The driver failed: ${stdout}${stderr}`);
    return tally(stderr.slice(stderr.lastIndexOf('\nBB0\n')), trips);
  });
}
