// The formatters and linters. Given paths, they look only at files under those.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { switchesOf, withSwitches } from '../web/shaders/expand.ts';
import { compile } from './compile.mjs';
import { emscripten } from './emscripten.mjs';
import { expandShaders } from './shaders.mjs';
import { Problem, announce, root, run, runEach } from './shell.mjs';
import { gcc, linters } from './toolchain.mjs';

const CPP = /\.[ch]pp$/;
const CLANG_FORMATTED = /\.([ch]pp|glsl|vert|frag)$/;
const SCRIPTS = /\.(ts|mjs|js)$/;
const PRETTIED = /\.(ts|mjs|js|css)$/;

/**
 * @param {RegExp} pattern
 * @param {string[]} paths
 * @returns {string[]}
 */
function files(pattern, paths) {
  const listed = run('git', ['ls-files', '--cached', '--others', '--exclude-standard', '--', ...paths]).split('\n');
  return listed.filter((path) => pattern.test(path) && existsSync(join(root, path)));
}

/**
 * @param {string} program A path, or the name of an npm package's program.
 * @param {string[]} args
 * @param {string[]} inputs Nothing runs when there are none.
 */
function over(program, args, inputs) {
  const path = program.includes('/') ? program : join(root, 'node_modules', '.bin', program);
  if (inputs.length > 0) run(path, [...args, ...inputs]);
}

/** @param {string[]} paths */
export function format(paths) {
  over(join(linters(), 'clang-format'), ['-i'], files(CLANG_FORMATTED, paths));
  over('prettier', ['--write'], files(PRETTIED, paths));
}

/** Validates each shader as shipped: plain, with each of its #ifdef names alone, and with all of them. */
function validateShaders() {
  const folder = join(root, 'build', 'shaders');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const variants = Object.entries(expandShaders()).flatMap(([path, source]) => {
    const names = switchesOf(source);
    return [[], ...names.map((name) => [name]), names].map((defines) => {
      const file = join(folder, [...defines, path.replaceAll('/', '-')].join('-'));
      writeFileSync(file, withSwitches(source, defines));
      return file;
    });
  });
  over(join(linters(), 'glslang'), [], [...new Set(variants)]);
}

/** @returns {string[]} Options that make Clang read GCC's standard library, wherever that GCC is installed. */
function gccHeaders() {
  return [`--extra-arg=--gcc-install-dir=${dirname(run(gcc(), ['-print-libgcc-file-name']))}`];
}

/** @param {string[]} paths */
async function tidy(paths) {
  const sources = files(CPP, paths).filter((path) => path.endsWith('.cpp'));
  const sysroot = join(run('em-config', ['CACHE'], { env: emscripten() }).trim(), 'sysroot');
  const web = ['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
  // The benchmark's one program needs GL's headers, which Emscripten has.
  const isTest = (/** @type {string} */ path) => /^tests\/(?!bench)/.test(path);
  const flags = web.map((flag) => `--extra-arg=${flag}`);
  const own = sources.every(isTest) ? [] : ['-p', compile('release'), ...flags];
  const native = sources.some(isTest) ? ['-p', compile('native'), ...gccHeaders()] : [];
  await runEach(
    join(linters(), 'clang-tidy'),
    sources.map((path) => ['--quiet', path].concat(isTest(path) ? native : own)),
  );
}

/**
 * @param {string[]} paths
 * @returns {Promise<import('./test.mjs').Count>}
 */
export async function lint(paths) {
  const checks = {
    'clang-format': () =>
      over(join(linters(), 'clang-format'), ['--dry-run', '-Werror'], files(CLANG_FORMATTED, paths)),
    prettier: () => over('prettier', ['--check'], files(PRETTIED, paths)),
    oxlint: () => over('oxlint', ['--deny-warnings'], files(SCRIPTS, paths)),
    tsc: () => paths.length === 0 && ['web', 'tools'].forEach((project) => over('tsc', ['-p'], [project])),
    glslang: validateShaders,
    actionlint: () => over(join(linters(), 'actionlint'), [], files(/^\.github\/workflows\//, paths)),
    'clang-tidy': () => tidy(paths),
  };
  const count = { passed: 0, failed: 0 };
  for (const [name, check] of Object.entries(checks)) {
    announce(name);
    try {
      await check();
      count.passed++;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      console.error(error.message);
      count.failed++;
    }
  }
  return count;
}
