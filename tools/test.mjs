// Runs the test suites and counts their results.
import { spawnSync } from 'node:child_process';
import { existsSync, globSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from './compile.mjs';
import { announce, root } from './shell.mjs';
import { chromium } from './toolchain.mjs';

/** @typedef {{ passed: number, failed: number }} Count */

/**
 * Runs a suite that writes a report, which `count` reads. A crash counts as a failure.
 * @param {string[]} command
 * @param {string} report
 * @param {(text: string) => Count} count
 * @returns {Count}
 */
function suite([program = '', ...args], report, count) {
  rmSync(report, { force: true });
  const { status } = spawnSync(program, args, { cwd: root, stdio: 'inherit' });
  const { passed, failed } = existsSync(report) ? count(readFileSync(report, 'utf8')) : { passed: 0, failed: 1 };
  return { passed, failed: Math.max(failed, status === 0 ? 0 : 1) };
}

/**
 * @param {string[]} args For GoogleTest.
 * @returns {Count}
 */
export function unitTests(args) {
  const folder = compile('native');
  const report = join(folder, 'report.json');
  announce('Native tests');
  return suite(
    [join(folder, 'tests/unit/squall_tests'), '--gtest_brief=1', `--gtest_output=json:${report}`, ...args],
    report,
    (text) => {
      const { tests, failures } = JSON.parse(text);
      return { passed: tests - failures, failed: failures };
    },
  );
}

/**
 * @param {string[]} folders Under tests/.
 * @param {string} [tags] Which tests to run, such as `not slow`.
 * @returns {Count}
 */
export function nodeTests(folders, tags) {
  chromium();
  const report = join(root, 'build', 'report.tap');
  const files = folders.flatMap((folder) => globSync(`tests/${folder}/*.test.mjs`, { cwd: root }).toSorted());
  const reporters = [
    '--test-reporter=spec',
    '--test-reporter-destination=stdout',
    '--test-reporter=tap',
    `--test-reporter-destination=${report}`,
  ];
  const filter = tags ? [`--experimental-test-tag-filter=${tags}`, '--disable-warning=ExperimentalWarning'] : [];
  announce(`Tests in ${folders.join(', ')}`);
  return suite(
    [process.execPath, '--test', '--test-concurrency=2', ...filter, ...reporters, ...files],
    report,
    (text) => {
      const total = (/** @type {string} */ name) => Number(new RegExp(`^# ${name} (\\d+)`, 'm').exec(text)?.[1] ?? 0);
      return { passed: total('pass'), failed: total('fail') + total('cancelled') };
    },
  );
}
