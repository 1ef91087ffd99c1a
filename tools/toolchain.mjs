// Finds or installs the native compiler, CMake, Ninja and the checkers. All but Debian's packages go under .toolchain/.
import { existsSync, globSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Problem, announce, isAtLeast, root, run, versionOf, which, withPath } from './shell.mjs';

const GCC = '16';
const CMAKE = { least: '4.4', release: '4.4.4' };
const NINJA = '1.13.2';

/** A shell that only defines `conda` or `micromamba` as a function names the program in one of these variables. */
export const conda =
  [process.env.MAMBA_EXE, process.env.CONDA_EXE].find((path) => path && existsSync(path)) ??
  ['micromamba', 'mamba', 'conda'].map((program) => which(program)).find(Boolean);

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
 * Where the makers of CMake and Ninja publish their builds for a machine.
 * @param {string} platform As `process.platform`.
 * @param {string} arch As `process.arch`.
 * @returns {{ cmake: string, ninja: string }}
 */
export function buildToolReleases(platform, arch) {
  /** @type {Record<string, string[]>} */
  const names = {
    'darwin arm64': ['macos-universal', 'mac'],
    'darwin x64': ['macos-universal', 'mac'],
    'linux arm64': ['linux-aarch64', 'linux-aarch64'],
    'linux x64': ['linux-x86_64', 'linux'],
  };
  const [cmake, ninja] = names[`${platform} ${arch}`] ?? [];
  if (!cmake) throw new Problem(`Put CMake ${CMAKE.least} and Ninja on PATH: there is no download for this machine.`);
  return {
    cmake: `https://github.com/Kitware/CMake/releases/download/v${CMAKE.release}/cmake-${CMAKE.release}-${cmake}.tar.gz`,
    ninja: `https://github.com/ninja-build/ninja/releases/download/v${NINJA}/ninja-${ninja}.zip`,
  };
}

/** @returns {string[]} The folders that hold them. emsdk's own CMake is older than the project allows. */
function downloadBuildTools() {
  const { cmake, ninja } = buildToolReleases(process.platform, process.arch);
  const binaries = (/** @type {string} */ folder) => join(folder, globSync('cmake-*/**/bin', { cwd: folder })[0] ?? '');
  const folder = install('build-tools', `CMake ${CMAKE.release}, Ninja ${NINJA}`, (cwd) => {
    mkdirSync(cwd);
    for (const url of [cmake, ninja]) run('curl', ['-fsSLO', url], { cwd });
    run('tar', ['xf', basename(cmake)], { cwd });
    run(join(binaries(cwd), 'cmake'), ['-E', 'tar', 'xf', basename(ninja)], { cwd });
  });
  return [binaries(folder), folder];
}

/** @returns {{ cmake: string, ninja: string }} Their paths. */
export function buildTools() {
  let env = process.env;
  const found = versionOf('cmake');
  if (!isAtLeast(found, CMAKE.least) || !which('ninja')) {
    if (found && !isAtLeast(found, CMAKE.least)) {
      announce(`Squall needs CMake ${CMAKE.least} or later and this is ${found}, so it uses a copy of its own.`);
    }
    const fromConda = () => [join(condaEnvironment('cmake', [`cmake>=${CMAKE.least}`, 'ninja']), 'bin')];
    env = withPath(...(conda ? fromConda() : downloadBuildTools()));
  }
  return { cmake: which('cmake', env) ?? 'cmake', ninja: which('ninja', env) ?? 'ninja' };
}

/** @returns {string} The path of the native C++ compiler. */
export function gcc() {
  const names = process.env.CXX ? [process.env.CXX] : ['g++', `g++-${GCC}`];
  const versions = names.map((name) => versionOf(name, ['-dumpfullversion', '-dumpversion']));
  const found = names[versions.findIndex((version) => isAtLeast(version, GCC))];
  if (found) return which(found) ?? found;
  const state = versions[0] ? `${names[0]} is version ${versions[0]}` : `there is no ${names[0]} on PATH`;
  throw new Problem(`Squall's native tests need GCC ${GCC} or later, but ${state}.`);
}

/** @returns {string} The folder that holds clang-format, clang-tidy, glslang and actionlint. */
export function linters() {
  return join(condaEnvironment('lint', ['clang-tools=22', 'clang-22', 'glslang', 'actionlint']), 'bin');
}

/** @returns {string} The folder that holds a Clang with libFuzzer. */
export function fuzzingClang() {
  return join(condaEnvironment('fuzz', ['clangxx=22', 'compiler-rt=22']), 'bin');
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
