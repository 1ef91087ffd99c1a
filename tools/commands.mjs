import { bundle, dist } from './bundle.mjs';
import { compile } from './compile.mjs';
import { format, lint } from './lint.mjs';
import { serve } from './serve.mjs';
import { Problem, announce, run } from './shell.mjs';

/** @param {string[]} args `--dev` picks the build that links in seconds. */
async function build(args) {
  const dev = args.includes('--dev');
  await bundle(compile(dev ? 'dev' : 'release'), !dev);
  announce('Wrote dist/');
}

/** @param {string[]} args */
async function start(args) {
  await build(args);
  const { url } = await serve(dist, Number(process.env.PORT ?? 8080));
  console.log(`Squall is at ${url}`);
}

/** @type {Record<string, (args: string[]) => unknown>} */
export const commands = {
  build,
  start,
  format,
  lint: (args) => {
    if (lint(args).failed > 0) throw new Problem('The linters found faults.');
  },
  unit: (args) => run(`${compile('native')}/tests/unit/squall_tests`, ['--gtest_brief=1', ...args], { show: true }),
};
