// The entry of every npm script. It imports no package until it has installed them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem, announce, root, run } from './shell.mjs';

function installPackages() {
  const stamp = join(root, 'node_modules', '.installed');
  const lock = readFileSync(join(root, 'package-lock.json'), 'utf8');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  announce('Installing npm packages');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  writeFileSync(stamp, lock);
}

const [command = '', ...args] = process.argv.slice(2);
try {
  installPackages();
  const { commands } = await import('./commands.mjs');
  const action = commands[command];
  if (!action) throw new Problem(`Usage: node tools/run.mjs ${Object.keys(commands).join(' | ')}`);
  await action(args);
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
