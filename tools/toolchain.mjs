// Finds or installs compilers and checkers. All but Debian's packages go under .toolchain/.
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Problem, announce, root, run, which } from './shell.mjs';

const EMSCRIPTEN = '4.0.9';

export const conda = ['micromamba', 'mamba', 'conda'].find((program) => which(program));

/**
 * Fills .toolchain/NAME once. A folder without its stamp is an interrupted or outdated install, and is begun again.
 * @param {string} name
 * @param {string} what Shown to the user, and kept as the stamp.
 * @param {(folder: string) => void} fill
 * @returns {string} The folder.
 */
export function install(name, what, fill) {
  const home = process.env.SQUALL_TOOLCHAIN ?? join(root, '.toolchain');
  mkdirSync(home, { recursive: true });
  const folder = join(realpathSync(home), name);
  const stamp = join(folder, '.installed');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === what) return folder;
  announce(`Installing ${what} (once)`);
  rmSync(folder, { recursive: true, force: true });
  fill(folder);
  writeFileSync(stamp, what);
  return folder;
}

/**
 * @param {string} name
 * @param {string[]} packages
 * @returns {string} The environment's folder.
 */
export function condaEnvironment(name, packages) {
  return install(name, packages.join(', '), (folder) => {
    if (!conda) throw new Problem(`Missing micromamba, mamba or conda, which would install ${packages.join(', ')}.`);
    run(conda, ['create', '-y', '-q', '-p', folder, '--override-channels', '-c', 'conda-forge', ...packages]);
  });
}

/**
 * @param {string[]} folders
 * @returns {NodeJS.ProcessEnv}
 */
function withPath(...folders) {
  return { ...process.env, PATH: [...folders, process.env.PATH].join(delimiter) };
}

/** @returns {NodeJS.ProcessEnv} */
function findEmscripten() {
  if (which('emcc') && /\) 4\./.test(run('emcc', ['--version']))) return process.env;
  if (conda) {
    const compiler = condaEnvironment('em', [`emscripten=${EMSCRIPTEN}`, 'cmake', 'ninja']);
    // That package pins a Binaryen too old for its own optimised links.
    return { ...withPath(join(compiler, 'bin')), EM_BINARYEN_ROOT: condaEnvironment('binaryen', ['binaryen=121']) };
  }
  if (!which('git') || !which('python3')) {
    throw new Problem('Missing Emscripten 4. Put it on PATH, or install micromamba, or both git and python3.');
  }
  const sdk = install('emsdk', `emsdk ${EMSCRIPTEN}`, (folder) => {
    run('git', ['clone', '--depth=1', '-b', EMSCRIPTEN, 'https://github.com/emscripten-core/emsdk', folder]);
    for (const verb of ['install', 'activate']) run(join(folder, 'emsdk'), [verb, EMSCRIPTEN], { show: true });
  });
  return withPath(join(sdk, 'upstream', 'emscripten'));
}

/** @returns {NodeJS.ProcessEnv} An environment with Emscripten, CMake and Ninja on its PATH. */
export function emscripten() {
  const env = findEmscripten();
  if (which('cmake', env) && which('ninja', env)) return env;
  const tools = condaEnvironment('cmake', ['cmake', 'ninja']);
  return { ...env, PATH: [join(tools, 'bin'), env.PATH].join(delimiter) };
}

/** @returns {string} The folder that holds clang-format, clang-tidy, glslang and actionlint. */
export function linters() {
  return join(condaEnvironment('lint', ['clang-tools=22', 'clang-22', 'glslang', 'actionlint']), 'bin');
}

/**
 * Finds a program on PATH, installing Debian's packages for it when we are root.
 * @param {string[]} names Its possible names.
 * @param {string[]} packages
 * @returns {string}
 */
export function systemProgram(names, packages) {
  const find = () => names.map((name) => which(name)).find(Boolean);
  if (!find() && which('apt-get') && process.getuid?.() === 0) {
    announce(`Installing ${packages.join(', ')} (once)`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env });
  }
  const found = find();
  if (!found) throw new Problem(`Missing ${names[0]}. On Debian: sudo apt-get install ${packages.join(' ')}`);
  return found;
}

/** @returns {string} */
export function chromium() {
  return (
    process.env.CHROMIUM ??
    systemProgram(['chromium', 'google-chrome', 'chromium-browser'], ['chromium', 'fonts-dejavu-core'])
  );
}
