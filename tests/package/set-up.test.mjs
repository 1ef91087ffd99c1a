// Set-up on other people's machines, played by scripts that stand in for their programs.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { root, which } from '../../tools/shell.mjs';
import { buildToolReleases } from '../../tools/toolchain.mjs';
import { emptyProject } from './project.mjs';

/** A machine with nothing on its PATH but a shell's basics and these scripts. Gives a function that runs Node on it. */
function machine(scripts) {
  const project = emptyProject();
  for (const [name, body] of Object.entries(scripts)) {
    project.write({ [name]: `#!/bin/sh\n${body}\n` }, 'bin');
    chmodSync(project.path('bin', name), 0o755);
  }
  project.write({ log: '' }, 'bin');
  for (const name of ['mkdir', 'touch', 'chmod', 'cp']) symlinkSync(which(name), project.path('bin', name));
  const base = { PATH: project.path('bin'), SQUALL_TOOLCHAIN: project.path('tools'), LOG: project.path('bin/log') };
  const node = (args, env) => {
    const result = spawnSync(process.execPath, args, { cwd: root, env: { ...base, ...env }, encoding: 'utf8' });
    return { ...result, log: readFileSync(base.LOG, 'utf8') };
  };
  const call = (module, name, env) =>
    node(['-e', `import('./tools/${module}.mjs').then((m) => console.log(JSON.stringify(m.${name}())))`], env);
  return { node, call, path: project.path };
}

const pretend = (code) => ['--import', `data:text/javascript,${code}`];

test('an older Node.js, an older GCC and Windows each get one sentence', () => {
  const { node } = machine({ 'g++': 'echo 12.2.0' });
  const oldNode = pretend("Object.defineProperty(process.versions, 'node', { value: '22.1.0' })");
  const windows = pretend("Object.defineProperty(process, 'platform', { value: 'win32' })");
  for (const [args, sentence] of [
    [[...oldNode, 'tools/run.mjs', 'start'], 'Squall needs Node.js 26 or later, but this is 22.1.0.'],
    [[...oldNode, 'tools/cli.mjs', 'serve'], 'Squall needs Node.js 26 or later, but this is 22.1.0.'],
    [['tools/run.mjs', 'test'], "Squall's native tests need GCC 16 or later, but g++ is version 12.2.0."],
    [[...windows, 'tools/run.mjs', 'start'], 'On Windows, build Squall inside WSL (wsl --install).'],
  ]) {
    const { status, stderr } = node(args);
    assert.deepEqual([status, stderr.trim()], [1, sentence]);
  }
});

test('an older CMake is replaced through the conda that MAMBA_EXE or CONDA_EXE names', () => {
  for (const variable of ['MAMBA_EXE', 'CONDA_EXE']) {
    const { call, path } = machine({
      cmake: 'echo cmake version 3.25.1',
      elsewhere: 'echo "$@" >> "$LOG"; mkdir -p "$5/bin"; touch "$5/bin/cmake" "$5/bin/ninja"',
    });
    const { stdout, stderr, log } = call('toolchain', 'buildTools', { [variable]: path('bin/elsewhere') });
    assert.match(stderr, /needs CMake 4\.4 or later and this is 3\.25\.1/);
    assert.match(log, /--override-channels -c conda-forge cmake>=4\.4 ninja/);
    assert.match(JSON.parse(stdout).cmake, /tools\/cmake\/bin\/cmake$/);
  }
});

test('a current Emscripten on PATH is used as it is', () => {
  const { call, path } = machine({ emcc: 'echo "emcc (Emscripten gcc/clang-like replacement) 6.1.0 (abc)"' });
  const { stdout, stderr } = call('emscripten', 'emscripten');
  assert.deepEqual([JSON.parse(stdout).PATH, stderr], [path('bin'), '']);
});

test('without Debian or conda, Emscripten comes from emsdk, and CMake and Ninja from their makers', () => {
  const { call } = machine({
    python3: '',
    note: 'echo "$@" >> "$LOG"',
    git: 'mkdir -p "$6"; cp "$PATH/note" "$6/emsdk"',
    curl: 'note "$2"',
    unzip: 'touch ninja',
    tar: 'mkdir -p cmake-4/bin; cp "$PATH/unzip" cmake-4/bin/cmake',
  });
  assert.match(JSON.parse(call('emscripten', 'emscripten').stdout).PATH, /tools\/emsdk\/upstream\/emscripten:/);
  const { stdout, log } = call('toolchain', 'buildTools');
  assert.match(stdout, /"cmake":".*build-tools\/cmake-4\/bin\/cmake","ninja":".*build-tools\/ninja"/);
  assert.match(log, /^install 6.*\nactivate 6.*\n.*Kitware\/CMake.*\n.*ninja-build\/ninja.*\n$/);
});

test('downloads follow the machine', () => {
  assert.match(
    Object.values(buildToolReleases('linux', 'arm64')).join(),
    /linux-aarch64\.tar\.gz,.*linux-aarch64\.zip/,
  );
  assert.match(Object.values(buildToolReleases('darwin', 'arm64')).join(), /macos-universal\.tar\.gz,.*mac\.zip/);
  assert.throws(() => buildToolReleases('linux', 'riscv64'), /Put CMake 4\.4 and Ninja on PATH/);
});
