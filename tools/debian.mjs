// Reads signed packages of Debian's testing suite. Its apt state is private, so it needs no root and leaves the
// system's set-up alone.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, which } from './shell.mjs';

export const SUITE = 'forky';
const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

/** @returns {string | undefined} The mirror that this machine's apt uses, if it is Debian's. */
export function debianMirror() {
  if (!which('apt-get') || !existsSync(KEYRING)) return undefined;
  const listed = run('apt-get', ['indextargets', '--no-release-info', '--format', '$(REPO_URI)']);
  return /^.*\/debian\/$/m.exec(listed)?.[0];
}

/**
 * Downloads packages into a new folder.
 * @param {'deb' | 'deb-src'} kind
 * @param {string[]} packages
 * @param {string} folder
 * @param {string} suite
 */
export function downloadPackages(kind, packages, folder, suite = SUITE) {
  for (const part of ['lists/partial', 'cache', 'none']) mkdirSync(join(folder, part), { recursive: true });
  writeFileSync(join(folder, 'list'), `${kind} [signed-by=${KEYRING}] ${debianMirror()} ${suite} main\n`);
  const places = { 'Etc::SourceList': 'list', 'Etc::SourceParts': 'none', 'State::Lists': 'lists', Cache: 'cache' };
  const options = Object.entries(places).map(([name, path]) => `-oDir::${name}=${join(folder, path)}`);
  const apt = (/** @type {string[]} */ ...args) =>
    run('apt-get', [...options, '-oDir::State::status=/dev/null', '-qq', ...args], { cwd: folder });
  apt('update');
  apt(...(kind === 'deb' ? ['download'] : ['source', '--download-only', '--tar-only']), ...packages);
}
