import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { compile } from '../../tools/compile.mjs';
import { root } from '../../tools/shell.mjs';

const seconds = process.env.FUZZ_SECONDS ?? '600';

test(`the link and preset readers survive ${seconds} s of libFuzzer`, (context) => {
  const folder = compile('fuzz', ['squall_link_fuzzer']);
  const corpus = join(folder, 'corpus');
  mkdirSync(corpus, { recursive: true });
  const pinned = readFileSync(join(root, 'tests/unit/links-v1.txt'), 'utf8').match(/^v=1.*/gm);
  const mangled = [
    '[a](https://x.y/?utm_a=%26#FX=Ocean&amp;wind=12,5 m/s&preset=gale&end).',
    'fx=water tint=#3AF; t=1e3 taps=1x2/3。',
  ];
  for (const [i, link] of [...pinned, ...mangled].entries()) writeFileSync(join(corpus, `seed-${i}`), link);

  const flags = [
    `-max_total_time=${seconds}`,
    '-max_len=2000',
    '-timeout=5',
    `-artifact_prefix=${folder}/`,
    '-verbosity=0',
    '-print_final_stats=1',
  ];
  const { status, stderr } = spawnSync(join(folder, 'tests/unit/squall_link_fuzzer'), [...flags, corpus], {
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr.slice(-4000));
  context.diagnostic(/stat::number_of_executed_units.*/.exec(stderr)[0]);
});
