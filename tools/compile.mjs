// Configures and builds one of the CMake presets.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { announce, root, run, which } from './shell.mjs';
import { sourceOptions } from './sources.mjs';
import { emscripten, systemProgram } from './toolchain.mjs';

/**
 * @param {'release' | 'dev' | 'sanitized' | 'native' | 'fuzz'} preset
 * @param {string[]} targets All when empty.
 * @returns {string} The build folder.
 */
export function compile(preset, targets = []) {
  const tools = emscripten();
  const cmake = which('cmake', tools) ?? 'cmake';
  const configure = [cmake, '--preset', preset, `-DCMAKE_MAKE_PROGRAM=${which('ninja', tools)}`, ...sourceOptions()];
  // Emscripten's environment brings its own clang and linker, which the native build must not find.
  const native = preset === 'native' || preset === 'fuzz';
  const env = native ? process.env : tools;
  if (native) systemProgram(['c++'], ['g++']);
  else configure.unshift('emcmake');

  const folder = join(root, 'build', preset);
  const stamp = join(folder, '.configured');
  const settings = configure.join('\n') + readFileSync(join(root, 'CMakePresets.json'), 'utf8');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== settings) {
    announce(`Configuring the ${preset} build`);
    rmSync(join(folder, 'CMakeCache.txt'), { force: true });
    run(configure[0] ?? cmake, configure.slice(1), { env });
    writeFileSync(stamp, settings);
  }
  announce(`Compiling the ${preset} build`);
  const only = targets.flatMap((target) => ['--target', target]);
  run(cmake, ['--build', folder, '-j', String(availableParallelism()), ...only], { env, show: true });
  return folder;
}
