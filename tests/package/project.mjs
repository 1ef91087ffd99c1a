// A user's project outside the checkout, with Squall installed from a tarball.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { root } from '../../tools/shell.mjs';

export function tool(name) {
  return join(root, 'node_modules', '.bin', name);
}

/** The code block of a page of the docs that has this label. */
export function snippet(label, page = 'embedding') {
  const blocks = readFileSync(join(root, `docs/${page}.md`), 'utf8').matchAll(/^```\w+ \[(.+)\]\n([^]*?)^```/gm);
  return [...blocks].find((block) => block[1] === label)[2];
}

/** Removed when the test file ends. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'squall user '));
  after(() => rmSync(folder, { recursive: true, force: true }));
  // What npm tells its own scripts would make the npm below think that it is in the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|INIT_CWD|NODE_TEST)/.test(name)),
  );
  const project = {
    env,
    path: (...parts) => join(folder, ...parts),
    run: (program, args, within = '.') =>
      execFileSync(program, args, { cwd: join(folder, within), env, encoding: 'utf8', stdio: 'pipe' }),
    write(files, within = '.') {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, within, name)), { recursive: true });
        writeFileSync(join(folder, within, name), text);
      }
    },
  };
  project.write({ 'package.json': '{ "name": "my-docs", "private": true, "type": "module" }' });
  return project;
}

export function installedProject() {
  const project = emptyProject();
  const tarball = project.run('npm', ['pack', '--ignore-scripts', '--silent', root]).trim().split('\n').at(-1);
  project.run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`]);
  return project;
}
