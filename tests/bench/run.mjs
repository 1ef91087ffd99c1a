// npm run bench [-- --rounds N] [--only PATTERN] [--full]
// Times Squall beside its peers; docs/performance.md has the method. --full adds every interface, size and load.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../../tools/shell.mjs';
import { timeActions } from './actions.mjs';
import { headline, matrix } from './cases.mjs';
import { medians, sample } from './sample.mjs';
import { folder, openSite } from './site.mjs';

const { values: options } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '2' },
    only: { type: 'string', default: '' },
    full: { type: 'boolean', default: false },
  },
});
const wanted = ({ name }) => new RegExp(options.only).test(name);

function table(heads, rows) {
  console.log(
    ['', heads, heads.map(() => '---'), ...rows].map((cells) => cells && `| ${cells.join(' | ')} |`).join('\n'),
  );
}

/** Rounds alternate in direction, so that a drift in the machine's speed favours nobody. */
async function measure(cases, rounds) {
  const samples = new Map(cases.map(({ name }) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const each of round % 2 ? cases.toReversed() : cases) {
      const shot = round === 0 && join(folder, 'shots', `${each.name.replace(/\W+/g, '-')}.png`);
      samples.get(each.name).push(await sample(each, { frames: 40, seconds: Number(options.seconds), shot }));
    }
    console.error(`Round ${round + 1} of ${rounds} done`);
  }
  const summary = (rows) => ({ ...medians(rows), fastest: Math.min(...rows.map(({ frameMs }) => frameMs)) });
  return Object.fromEntries([...samples].map(([name, rows]) => [name, summary(rows)]));
}

function printFrames(results) {
  table(
    ['Page', 'Frame ms', 'Fastest round', 'Main thread ms', 'Draws', 'GL calls', 'Gzipped kB', 'First frame ms'],
    Object.entries(results).map(([name, row]) => [
      name,
      ...[row.frameMs, row.fastest].map((ms) => ms.toFixed(1)),
      row.mainMs.toFixed(2),
      ...[row.draws, row.calls, row.gzipBytes / 1000, row.firstFrameMs].map(Math.round),
    ]),
  );
}

function printTargets(targets, results) {
  const rows = targets
    .filter(({ ours, theirs }) => results[ours] && results[theirs])
    .map(({ ours, theirs, of, times }) => {
      const ratio = results[theirs][of] / results[ours][of];
      return [ours, theirs, of, `${ratio.toFixed(2)}×`, `${times.toFixed(2)}×`, ratio >= times ? 'met' : 'missed'];
    });
  table(['Squall', 'Against', 'Measure', 'Times faster', 'Target', 'Result'], rows);
}

const site = await openSite();
try {
  const seed = Math.floor(Math.random() * 1e6);
  console.log(`${cpus().length} × ${cpus()[0].model}, software rendering (SwiftShader), seed ${seed}`);
  const { cases, targets } = headline(site, seed);
  const results = await measure(cases.filter(wanted), Number(options.rounds));
  printFrames(results);
  printTargets(targets, results);
  if (options.full) {
    const more = await measure(matrix(site, seed).filter(wanted), 1);
    printFrames(more);
    Object.assign(results, more);
    if (wanted({ name: 'actions' }))
      table(['Action', 'Total ms', 'Longest block ms', 'Waiting for shaders ms'], await timeActions(site, seed));
  }
  writeFileSync(join(folder, 'results.json'), JSON.stringify(results, null, 1));
  console.log(`\nScreenshots of what was timed, and results.json, are in ${relative(root, folder)}/`);
} finally {
  site.close();
}
