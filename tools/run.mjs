// The entry of every npm script. It imports no package until it has installed them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import './require-node.mjs';
import { Problem, announce, root, run } from './shell.mjs';

function installPackages() {
  const stamp = join(root, 'node_modules', '.installed');
  const lock = readFileSync(join(root, 'package-lock.json'), 'utf8');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  announce('Installing npm packages');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  writeFileSync(stamp, lock);
}

const [script = '', ...args] = process.argv.slice(2);
// npm runs `prepare` when it packs Squall or installs it elsewhere, which need dist/, and also after a plain install
// in the checkout, which does not.
const { npm_command: npmCommand = '', INIT_CWD: from = '' } = process.env;
if (script === 'prepare' && ['install', 'ci'].includes(npmCommand) && relative(root, from) === '') process.exit();
const command = script === 'prepare' ? 'build' : script;

try {
  if (process.platform === 'win32') throw new Problem('On Windows, build Squall inside WSL (wsl --install).');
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
