// Running other programs, and telling the user what is going on.
import { execFile, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const root = join(import.meta.dirname, '..');

/** A fault that the user can mend: shown without a stack trace. */
export class Problem extends Error {}

/** @param {string} message */
export function announce(message) {
  console.error(`▸ ${message}`);
}

/**
 * @param {string} program
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function which(program, env = process.env) {
  return (env.PATH ?? '')
    .split(delimiter)
    .map((folder) => resolve(folder, program))
    .find((path) => existsSync(path));
}

/**
 * @param {string[]} folders
 * @returns {NodeJS.ProcessEnv} This process's environment, with these first on its PATH.
 */
export function withPath(...folders) {
  return { ...process.env, PATH: [...folders, process.env.PATH].join(delimiter) };
}

/**
 * @param {string} program
 * @param {string[]} args That make it print its version.
 * @returns {string | undefined} Nothing when it is missing.
 */
export function versionOf(program, args = ['--version']) {
  return spawnSync(program, args, { encoding: 'utf8' }).stdout?.match(/\d+(\.\d+)+/)?.[0];
}

/**
 * @param {string | undefined} version
 * @param {string} least
 * @returns {boolean}
 */
export function isAtLeast(version, least) {
  return version !== undefined && version.localeCompare(least, 'en', { numeric: true }) >= 0;
}

/**
 * Runs a program in the project's root and returns its output. With `show`, the output goes to the terminal instead.
 * @param {string} program
 * @param {string[]} args
 * @param {{ show?: boolean, cwd?: string, env?: NodeJS.ProcessEnv, input?: string }} options
 * @returns {string}
 */
export function run(program, args, { show = false, ...options } = {}) {
  const result = spawnSync(program, args, {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    stdio: show ? ['ignore', 2, 2] : 'pipe',
    ...options,
  });
  if (result.error) throw new Problem(`Cannot run ${program}: ${result.error.message}`);
  if (result.status !== 0) {
    throw new Problem(`${result.stdout ?? ''}${result.stderr ?? ''}${program} ${args[0] ?? ''} failed.`);
  }
  return result.stdout ?? '';
}

/**
 * Runs a program once for each list of arguments, on every core, and reports all that fail.
 * @param {string} program
 * @param {string[][]} jobs
 */
export async function runEach(program, jobs) {
  const queue = jobs.values();
  let faults = '';
  const work = async () => {
    for (const args of queue) {
      await promisify(execFile)(program, args, { cwd: root }).catch(
        (error) => (faults += error.stdout || error.message),
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (faults) throw new Problem(faults);
}
