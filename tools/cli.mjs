#!/usr/bin/env node
// The installed package's `squall` command.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import './require-node.mjs';
import { copyInto } from './copy.mjs';
import { servePlayground } from './serve.mjs';
import { Problem, root } from './shell.mjs';

const USAGE = `Usage:
  squall copy DIR   Copies Squall's files into DIR, a folder of your site
  squall serve      Serves the playground on this computer; PORT picks the port`;

const dist = join(root, 'dist');
const [command, folder, ...extra] = process.argv.slice(2);
try {
  if ([command, folder].some((word) => word === '--help' || word === '-h')) console.log(USAGE);
  else if (!existsSync(join(dist, 'squall.js')))
    throw new Problem(`Squall is not built. Run "npm run build" in ${root}`);
  else if (command === 'copy' && folder && extra.length === 0)
    console.log(`Copied ${copyInto(dist, folder)} files to ${folder}`);
  else if (command === 'serve' && !folder) await servePlayground(dist);
  else throw new Problem(USAGE);
} catch (error) {
  // A refusal by the system, such as a folder that cannot be written, is the user's to mend too.
  if (!(error instanceof Problem) && !(error instanceof Error && 'syscall' in error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
