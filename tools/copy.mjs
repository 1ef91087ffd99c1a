// `squall copy`. A record of what it wrote, with hashes, is how it knows which files are its own.
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Problem } from './shell.mjs';

const RECORD = '.squall-files';

/** @param {string} path */
function hashOf(path) {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) return 'not a file';
  // Git on Windows may have changed the line ends of a checked-in copy.
  return createHash('sha256').update(readFileSync(path, 'latin1').replaceAll('\r\n', '\n'), 'latin1').digest('hex');
}

/**
 * @param {string} folder
 * @returns {[string, string][]} Name and hash. Only names that Squall could have written count.
 */
function readRecord(folder) {
  if (!hashOf(join(folder, RECORD))) return [];
  const lines = readFileSync(join(folder, RECORD), 'utf8').matchAll(/^([0-9a-f]{64}) {2}((?:embed\/)?\w[\w.-]*)\r?$/gm);
  return [...lines].map(([, hash = '', name = '']) => [name, hash]);
}

/**
 * Copies dist/ into a folder, replacing and removing only what an earlier copy left there unchanged.
 * @param {string} dist
 * @param {string} folder
 * @returns {number} How many files it wrote.
 */
export function copyInto(dist, folder) {
  const names = readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(dist, name)).isFile())
    .map((name) => name.replaceAll('\\', '/'));
  const fresh = names.map((name) => /** @type {[string, string]} */ ([name, hashOf(join(dist, name))]));

  for (const path of [folder, join(folder, 'embed')]) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new Problem(`${path} is not a folder.`);
  }
  const earlier = readRecord(folder);
  const isOurs = (/** @type {string} */ name) => {
    const hash = hashOf(join(folder, name));
    return hash === undefined || [...earlier, ...fresh].some((known) => known[0] === name && known[1] === hash);
  };
  const foreign = names.filter((name) => !isOurs(name));
  if (foreign.length > 0) {
    throw new Problem(
      `Nothing was copied: ${folder} has ${foreign.join(', ')}, which Squall did not write or which was edited since.\n` +
        `Give Squall a folder of its own, such as ${join(folder, 'squall')}.`,
    );
  }

  const writeRecord = (/** @type {[string, string][]} */ files) =>
    writeFileSync(join(folder, RECORD), files.map(([name, hash]) => `${hash}  ${name}\n`).join(''));
  mkdirSync(folder, { recursive: true });
  writeRecord([...earlier, ...fresh]); // An interrupted copy can then be run again.
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), readFileSync(join(dist, name)));
  }
  for (const [name] of earlier) if (!names.includes(name) && isOurs(name)) rmSync(join(folder, name), { force: true });
  writeRecord(fresh);
  return names.length;
}
