// Hands CMake the libraries from Debian's signed source packages and conda-forge, where those are at hand.
// Whatever is not handed over, CMake downloads from upstream (cmake/Dependencies.cmake).
import { globSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { SUITE, debianMirror, downloadPackages } from './debian.mjs';
import { Problem, isAtLeast, run } from './shell.mjs';
import { conda, condaEnvironment, install } from './toolchain.mjs';

/** By FetchContent name: Debian's source package, and its least version. The suite moves on, so later ones serve. */
const PACKAGES = {
  sdl2: { name: 'libsdl2', least: '2.32.10' },
  imgui: { name: 'imgui', least: '1.92.2' },
  stb: { name: 'libstb', least: '0.0~git20250907' },
  kissfft: { name: 'kissfft', least: '131.1.0' },
  googletest: { name: 'googletest', least: '1.18.0' },
};
const NAMES = Object.values(PACKAGES).map(({ name }) => name);

/** @param {string} folder */
function unpackDebianSources(folder) {
  const cwd = join(folder, 'downloads');
  downloadPackages('deb-src', NAMES, cwd);
  for (const [target, { name, least }] of Object.entries(PACKAGES)) {
    const [archive = ''] = globSync(`${name}_*.orig.tar.*`, { cwd, exclude: ['*.asc'] });
    if (!isAtLeast(archive.slice(name.length + 1), least)) throw new Problem(`Debian ${SUITE} lacks ${name} ${least}.`);
    mkdirSync(join(folder, target));
    run('tar', ['xf', archive, '-C', join(folder, target), '--strip-components=1'], { cwd });
  }
  rmSync(cwd, { recursive: true });
}

/** @returns {Record<string, string>} */
function fromDebian() {
  if (!debianMirror()) return {};
  const wanted = Object.values(PACKAGES).map(({ name, least }) => `${name} ${least}`);
  const folder = install('src', `${wanted.join(', ')} or later`, unpackDebianSources);
  return Object.fromEntries(Object.keys(PACKAGES).map((name) => [name, join(folder, name)]));
}

/** @returns {Record<string, string>} */
function fromConda() {
  if (!conda) return {};
  const prefix = condaEnvironment('glm-package', ['glm=1.0.3']);
  // The rest of the prefix holds native headers, which must stay off the include path.
  const glm = install('glm', 'the GLM 1.0.3 headers', (folder) => {
    mkdirSync(folder);
    symlinkSync(join(prefix, 'include', 'glm'), join(folder, 'glm'));
  });
  return { glm };
}

/** @returns {string[]} Arguments for CMake's configure step. */
export function sourceOptions() {
  return Object.entries({ ...fromDebian(), ...fromConda() }).map(
    ([name, folder]) => `-DFETCHCONTENT_SOURCE_DIR_${name.toUpperCase()}=${folder}`,
  );
}
