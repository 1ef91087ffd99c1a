// Finds or installs Emscripten: from PATH, from Debian's packages, or with its makers' emsdk.
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SUITE, debianMirror, downloadPackages } from './debian.mjs';
import { Problem, announce, isAtLeast, run, versionOf, which, withPath } from './shell.mjs';
import { conda, condaEnvironment, install } from './toolchain.mjs';

const LEAST = '6.0.5';
const EMSDK = '6.0.8';

/** @param {string} text */
const shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * Binaryen needs a newer C library than a stable Debian has, so each tool gets a script that runs it on the suite's.
 * @param {string} folder
 */
function wrapBinaryen(folder) {
  const loader = join(folder, globSync('usr/lib/*-linux-*/ld*.so.*', { cwd: folder })[0] ?? '');
  mkdirSync(join(folder, 'binaryen', 'bin'), { recursive: true });
  for (const tool of globSync('usr/bin/wasm*', { cwd: folder })) {
    const command = [loader, '--library-path', dirname(loader), join(folder, tool)].map(shellWord).join(' ');
    writeFileSync(join(folder, 'binaryen', 'bin', basename(tool)), `#!/bin/sh\nexec ${command} "$@"\n`, {
      mode: 0o755,
    });
  }
}

/** @param {string} folder */
function unpackDebianPackages(folder) {
  const cwd = join(folder, 'downloads');
  downloadPackages('deb', ['emscripten', 'binaryen', 'libc6', 'libstdc++6', 'libgcc-s1'], cwd);
  for (const file of globSync('*.deb', { cwd })) run('dpkg-deb', ['-x', file, folder], { cwd });
  const needs = run('dpkg-deb', ['-f', ...globSync('emscripten_*.deb', { cwd }), 'Depends'], { cwd });
  writeFileSync(join(folder, 'llvm-version'), /clang-(\d+)/.exec(needs)?.[1] ?? '');
  rmSync(cwd, { recursive: true });
  const prefix = join(folder, 'usr/share/emscripten');
  run('npm', ['install', '--prefix', prefix, '--no-audit', '--no-fund', 'acorn', 'acorn-import-phases']);
  wrapBinaryen(folder);
  writeFileSync(join(folder, 'config'), '');
}

/** @returns {NodeJS.ProcessEnv} */
function fromDebian() {
  const folder = install('emscripten', `Emscripten ${LEAST} or later, from Debian ${SUITE}`, unpackDebianPackages);
  const version = readFileSync(join(folder, 'llvm-version'), 'utf8');
  const parts = ['clang', 'clangxx', 'lld', 'llvm-tools'].map((name) => `${name}=${version}`);
  const llvm = join(condaEnvironment('llvm', [...parts, 'python']), 'bin');
  return {
    ...withPath(join(folder, 'usr/share/emscripten')),
    EM_CONFIG: join(folder, 'config'),
    EM_LLVM_ROOT: llvm,
    EM_BINARYEN_ROOT: join(folder, 'binaryen'),
    EM_NODE_JS: process.execPath,
    EM_CACHE: join(folder, 'cache'),
    EMSDK_PYTHON: join(llvm, 'python'),
  };
}

/** @returns {NodeJS.ProcessEnv} */
function fromEmsdk() {
  if (!which('git') || !which('python3')) {
    throw new Problem(`Squall needs Emscripten ${LEAST} or later on PATH, or git and python3 to install it with.`);
  }
  const sdk = install('emsdk', `emsdk ${EMSDK}`, (folder) => {
    run('git', ['clone', '--depth=1', '-b', EMSDK, 'https://github.com/emscripten-core/emsdk', folder]);
    for (const verb of ['install', 'activate']) run(join(folder, 'emsdk'), [verb, EMSDK], { show: true });
  });
  return { ...withPath(join(sdk, 'upstream', 'emscripten')), EM_CONFIG: join(sdk, '.emscripten') };
}

/** @returns {NodeJS.ProcessEnv} An environment with Emscripten on its PATH. */
export function emscripten() {
  const found = versionOf('emcc');
  if (isAtLeast(found, LEAST)) return process.env;
  if (found) announce(`Squall needs Emscripten ${LEAST} or later and this is ${found}, so it uses a copy of its own.`);
  return conda && debianMirror() ? fromDebian() : fromEmsdk();
}
