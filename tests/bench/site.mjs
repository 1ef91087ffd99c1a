// The pages that the benchmark times: the peers, and Squall through each of its interfaces.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { serve } from '../../tools/serve.mjs';
import { root } from '../../tools/shell.mjs';

export const folder = join(root, 'build', 'bench');

const PEERS = ['floor', 'pixi', 'ripples', 'paper', 'water', 'lightning', 'scene-water', 'scene-ocean'];

// Isolation gives performance.now() steps of 5 µs instead of 100.
const HEADERS = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

function writePage(name, body) {
  const style = 'body{margin:0;overflow:hidden}canvas,iframe{display:block;border:0}';
  writeFileSync(
    join(folder, `${name}.html`),
    `<!doctype html><link rel="icon" href="data:,"><style>${style}</style><body>${body}`,
  );
  return `${name}.html`;
}

export async function openSite() {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'shots'), { recursive: true });
  cpSync(join(root, 'dist'), join(folder, 'squall'), { recursive: true });
  for (const name of PEERS) {
    await build({
      absWorkingDir: root,
      entryPoints: [`tests/bench/peers/${name}.js`],
      outdir: folder,
      bundle: true,
      minify: true,
      format: 'esm',
      alias: name === 'lightning' ? { three: 'three-0152' } : {},
    });
    writePage(name, `<script type="module" src="${name}.js"></script>`);
  }
  const { url, server } = await serve(folder, 0);
  server.prependListener('request', (_, response) => response.setHeaders(new Headers(HEADERS)));

  let pages = 0;
  const hosted = (body) => url + writePage(`host-${++pages}`, body);
  return {
    close: () => server.close(),
    peer: (name) => `${url}${name}.html`,
    playground: (link) => `${url}squall/#${link}`,
    embed: (link) => `${url}squall/embed/#${link}`,
    iframe: (link) => hosted(`<iframe src="squall/embed/#${link}" style="width:100vw;height:100vh"></iframe>`),
    element: (link, count = 1, style = 'width:100vw;height:100vh') =>
      hosted(
        '<script type="module" src="squall/squall.js"></script>' +
          `<squall-scene params="${link}" style="${style}"></squall-scene>`.repeat(count),
      ),
  };
}
