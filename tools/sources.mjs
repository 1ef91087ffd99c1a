// Hands CMake the pinned libraries from Debian's signed source packages and conda-forge, where those are at hand.
// Whatever is not handed over, CMake downloads from upstream (cmake/Dependencies.cmake).
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem, announce, run, which } from './shell.mjs';
import { conda, condaEnvironment, install } from './toolchain.mjs';

// FetchContent name: the start of the Debian archive that holds the same version.
const ARCHIVES = {
  sdl2: 'libsdl2_2.32.4',
  imgui: 'imgui_1.90.1',
  stb: 'libstb_0.0~git20241109.5c20573',
  kissfft: 'kissfft_131.1.0',
  googletest: 'googletest_1.16.0',
};

/**
 * Uses private apt state, so it needs no root and leaves the system's set-up alone.
 * @param {string} mirror
 * @param {string} folder
 */
function unpackDebianSources(mirror, folder) {
  const apt = join(folder, 'apt');
  for (const part of ['lists/partial', 'cache', 'none']) mkdirSync(join(apt, part), { recursive: true });
  const keyring = '/usr/share/keyrings/debian-archive-keyring.gpg';
  writeFileSync(join(apt, 'src.list'), `deb-src [signed-by=${keyring}] ${mirror} trixie main\n`);
  const places = { 'Etc::SourceList': 'src.list', 'Etc::SourceParts': 'none', 'State::Lists': 'lists', Cache: 'cache' };
  const options = Object.entries(places).map(([name, path]) => `-oDir::${name}=${join(apt, path)}`);
  const packages = Object.values(ARCHIVES).map((archive) => archive.replace(/_.*/, ''));
  run('apt-get', [...options, 'update', '-qq']);
  run('apt-get', [...options, 'source', '-qq', '--download-only', ...packages], { cwd: apt });
  for (const [name, start] of Object.entries(ARCHIVES)) {
    const archive = readdirSync(apt).find((file) => file.startsWith(start) && /\.orig\.tar\.\w+$/.test(file));
    if (!archive) throw new Problem(`Debian no longer has ${start}.`);
    mkdirSync(join(folder, name));
    run('tar', ['xf', join(apt, archive), '-C', join(folder, name), '--strip-components=1']);
  }
  rmSync(apt, { recursive: true });
}

/** @returns {Record<string, string>} */
function fromDebian() {
  const list = ['indextargets', '--no-release-info', '--format', '$(REPO_URI)'];
  const mirror = which('apt-get') && run('apt-get', list).match(/^.*\/debian\/$/m)?.[0];
  if (!mirror) return {};
  try {
    const folder = install('src', Object.values(ARCHIVES).join(', '), (into) => unpackDebianSources(mirror, into));
    return Object.fromEntries(Object.keys(ARCHIVES).map((name) => [name, join(folder, name)]));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    announce(`${error.message} Downloading from upstream instead.`);
    return {};
  }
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
