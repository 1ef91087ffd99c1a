// Configures and builds one of the CMake presets.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { emscripten } from './emscripten.mjs';
import { announce, root, run } from './shell.mjs';
import { sourceOptions } from './sources.mjs';
import { buildTools, fuzzingClang, gcc } from './toolchain.mjs';

/** @typedef {'release' | 'dev' | 'sanitized' | 'native' | 'fuzz'} Preset */

/**
 * @param {Preset} preset
 * @returns {{ env: NodeJS.ProcessEnv, launcher: string[], options: string[] }}
 */
function compiler(preset) {
  if (preset !== 'native' && preset !== 'fuzz') return { env: emscripten(), launcher: ['emcmake'], options: [] };
  const path = preset === 'native' ? gcc() : join(fuzzingClang(), 'clang++');
  return { env: process.env, launcher: [], options: [`-DCMAKE_CXX_COMPILER=${path}`] };
}

/**
 * @param {Preset} preset
 * @param {string[]} targets All when empty.
 * @returns {string} The build folder.
 */
export function compile(preset, targets = []) {
  const { cmake, ninja } = buildTools();
  const { env, launcher, options } = compiler(preset);
  options.push(`-DCMAKE_MAKE_PROGRAM=${ninja}`, ...sourceOptions());
  const [program = '', ...args] = [...launcher, cmake, '--preset', preset, ...options];

  const folder = join(root, 'build', preset);
  const stamp = join(folder, '.configured');
  const settings = [program, ...args, env.EM_CONFIG, readFileSync(join(root, 'CMakePresets.json'), 'utf8')].join('\n');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== settings) {
    announce(`Configuring the ${preset} build`);
    rmSync(folder, { recursive: true, force: true });
    run(program, args, { env });
    writeFileSync(stamp, settings);
  }
  announce(`Compiling the ${preset} build`);
  const only = targets.flatMap((target) => ['--target', target]);
  run(cmake, ['--build', folder, '-j', String(availableParallelism()), ...only], { env, show: true });
  return folder;
}
