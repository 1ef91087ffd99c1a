// npm run bench [-- --rounds N] [--only PATTERN] [--full] [--estimate]
// Times Squall beside its peers; docs/performance.md has the method. --full adds every interface, size and load.
// --only keeps the groups in which a page's name matches. --estimate prices frames on a laptop's GPU instead.
// With SQUALL_GPU set, pages draw on this machine's GPU, and every tier is timed too.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { gpu, launch } from '../../tools/browser.mjs';
import { root } from '../../tools/shell.mjs';
import { timeActions } from './actions.mjs';
import { measureBudgets } from './budgets.mjs';
import { estimated, headline, matrix, tiers } from './cases.mjs';
import { estimate } from './estimate/estimate.mjs';
import { inThree, timeSample } from './modules.mjs';
import { median, medians, sample } from './sample.mjs';
import { folder, openSite } from './site.mjs';

const { values: options } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '2' },
    only: { type: 'string', default: '' },
    full: { type: 'boolean', default: false },
    estimate: { type: 'boolean', default: false },
  },
});
const wanted = ({ name }) => new RegExp(options.only).test(name);

function table(heads, rows) {
  console.log(
    ['', heads, heads.map(() => '---'), ...rows].map((cells) => cells && `| ${cells.join(' | ')} |`).join('\n'),
  );
}

/** Every group's results in every round. The order of a group's pages alternates, so that none always loads first. */
async function measure(groups, rounds) {
  const samples = [];
  for (let round = 0; round < rounds; round++) {
    const shot = (name) => round === 0 && join(folder, 'shots', `${name.replace(/\W+/g, '-')}.png`);
    for (const group of groups.filter((cases) => cases.some(wanted))) {
      const cases = round % 2 ? group.toReversed() : group;
      samples.push(await sample(cases, { frames: 40, seconds: Number(options.seconds), shot }));
    }
    console.error(`Round ${round + 1} of ${rounds} done`);
  }
  return samples;
}

function summarise(samples) {
  const names = new Set(samples.flatMap((results) => Object.keys(results)));
  const summary = (rows) => ({ ...medians(rows), fastest: Math.min(...rows.map(({ frameMs }) => frameMs)) });
  return Object.fromEntries([...names].map((name) => [name, summary(samples.flatMap((each) => each[name] ?? []))]));
}

async function renderer() {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    return await page.evaluate(() => {
      const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
      return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
    });
  } finally {
    await browser.close();
  }
}

const verdict = (met) => (met ? 'met' : 'missed');

function printFrames(results) {
  table(
    ['Page', 'Frame ms', 'Fastest round', 'Main thread ms', 'Draws', 'GL calls', 'Gzipped kB', 'First frame ms'],
    Object.entries(results).map(([name, row]) => [
      name,
      ...[row.frameMs, row.fastest].map((ms) => ms.toFixed(gpu ? 2 : 1)),
      row.mainMs.toFixed(2),
      ...[row.draws, row.calls, row.gzipBytes / 1000, row.firstFrameMs].map(Math.round),
    ]),
  );
}

/** A ratio is taken within each round, between pages that ran together. */
function printTargets(targets, samples) {
  const rows = targets.flatMap(({ ours, theirs, of, against, times }) => {
    const ratios = samples.filter((each) => each[ours]).map((each) => each[theirs][against] / each[ours][of]);
    if (ratios.length === 0) return [];
    const [ratio, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((x) => x.toFixed(2));
    const measured = of === against ? of : `${of} / ${against}`;
    const cells = [`${ratio}×`, `${least} to ${most}`, `${times.toFixed(2)}×`, verdict(median(ratios) >= times)];
    return [[ours, theirs, measured, ...cells]];
  });
  table(['Squall', 'Against', 'Measure', 'Times faster', 'Rounds', 'Target', 'Result'], rows);
}

function printBudgets(budgets) {
  table(
    ['Budget', 'Measured', 'Limit', 'Result'],
    budgets.map(([name, value, limit]) => [name, Number(value.toFixed(1)), limit, verdict(value <= limit)]),
  );
}

async function printEstimates(site, seed) {
  const rows = [];
  for (const each of estimated(site, seed).filter(wanted)) {
    const { ms, passes } = await estimate(each);
    const dearest = passes.slice(0, 5).map((pass) => `${pass.name} ${pass.ms.toFixed(2)}`);
    rows.push([each.name, ms.toFixed(1), each.budget, verdict(ms <= each.budget), dearest.join(', ')]);
  }
  table(['Frame', 'Estimate, ms', 'Budget', 'Result', 'Dearest programs'], rows);
}

async function printMeasurements(site, seed) {
  const sets = [headline(site, seed), inThree(site, seed)];
  const [groups, targets] = ['groups', 'targets'].map((key) => sets.flatMap((set) => set[key]));
  const samples = await measure(gpu ? [...groups, ...tiers(site, seed)] : groups, Number(options.rounds));
  const results = summarise(samples);
  printFrames(results);
  printTargets(targets, samples);
  if (wanted({ name: 'module: sample' }))
    table(['Points', 'sample(), ms', 'Heights alone, ms', 'ns a point'], await timeSample(seed));
  if (!options.only) printBudgets(await measureBudgets(site, seed, results));
  if (options.full) {
    const more = summarise(await measure(matrix(site, seed), 1));
    printFrames(more);
    Object.assign(results, more);
    if (wanted({ name: 'actions' }))
      table(['Action', 'Total ms', 'Longest block ms', 'Waiting for shaders ms'], await timeActions(site, seed));
  }
  writeFileSync(join(folder, 'results.json'), JSON.stringify(results, null, 1));
  console.log(`\nScreenshots of what was timed, and results.json, are in ${relative(root, folder)}/`);
}

const site = await openSite();
try {
  const seed = Math.floor(Math.random() * 1e6);
  console.log(`${cpus().length} × ${cpus()[0].model}, ${await renderer()}, seed ${seed}`);
  await (options.estimate ? printEstimates : printMeasurements)(site, seed);
} finally {
  site.close();
}
