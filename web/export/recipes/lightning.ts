import type { Engine } from '../../engine/engine.ts';
import { breathe } from '../../engine/pace.ts';
import type { Channel } from '../../types.ts';
import source from '../glsl/lightning.glsl';
import type { Cook } from '../recipe.ts';
import { float, vectors } from '../translate/text.ts';

type Row = [number, number, number, number];

const SHAPES = 3;
/** Of a shape. Engines limit a shader's constants to about a thousand vectors. */
const MOST_POINTS = 220;
const RUN_SEGMENTS = 6;
const LIFE_STEPS = 64;
/** The length for which `displacement` and `detail` are given. */
const HOP = 60;
const LEAST_RATE = 0.5;

/** The channels of the bolt that strikes last before `time`, at `time`. Its trunk comes first. */
function boltAt(twin: Engine, time: number, stroke?: number): Channel[] {
  twin.core._squall_seek(time);
  const channels = twin.channels();
  stroke ??= Math.max(...channels.map((channel) => channel.stroke).filter((each) => each <= time));
  return channels.filter((channel) => channel.stroke === stroke);
}

/** Its lines, for a bolt from (0, 0) to (1, 0) with a width of one, and with no more than MOST_POINTS. */
function linesOf(bolt: Channel[], width: number): Row[][] {
  const [[left = 0, level = 0] = [], [right = 0, end = 0] = []] = [bolt[0]?.points[0], bolt[0]?.points.at(-1)];
  const [cosine, sine] = [right - left, end - level].map((part) => part / Math.hypot(right - left, end - level) ** 2);
  const lines = bolt.map(({ points, widths, brightness }) =>
    points.map(([x, y], i): Row => {
      const [across, up] = [x - left, y - level];
      return [
        across * cosine! + up * sine!,
        up * cosine! - across * sine!,
        widths[i]! / 2 / HOP / width,
        brightness[i]!,
      ];
    }),
  );
  for (let stride = 1; ; stride *= 2) {
    // The trunk keeps twice the detail of the rest.
    const thinned = lines.map((line, i) =>
      line.filter((_, j) => j % Math.max(1, i === 0 ? stride / 2 : stride) === 0 || j === line.length - 1),
    );
    if (thinned.flat().length <= MOST_POINTS) return thinned;
  }
}

function strayOf(run: Row[]): number {
  const [[x0, y0], [x1, y1]] = [run[0]!, run.at(-1)!];
  return Math.max(
    ...run.map(([x, y], i) =>
      Math.hypot(x - x0 - ((x1 - x0) * i) / (run.length - 1), y - y0 - ((y1 - y0) * i) / (run.length - 1)),
    ),
  );
}

/** How a bolt changes over one interval from its leader's start, against how it is in `shape`. */
async function lifeOf(twin: Engine, shape: Channel[], interval: number): Promise<Row[]> {
  const { start, stroke } = shape[0]!;
  const rows: Row[] = [];
  for (let i = 0; i < LIFE_STEPS; i++) {
    await breathe();
    const now = boltAt(twin, start + interval * (0.01 + (0.98 * i) / (LIFE_STEPS - 1)), stroke);
    const gain = (index: number, key: 'brightness' | 'widths'): number =>
      (now[index]?.[key][0] ?? 0) / (shape[index]?.[key][0] || 1);
    const lit = now[0]?.brightness.filter(Boolean).length ?? 0;
    const reach = lit / shape[0]!.points.length;
    const branches = Math.max(0, ...shape.slice(1).map((_, index) => gain(index + 1, 'brightness')));
    rows.push([gain(0, 'brightness'), branches, gain(0, 'widths') || 1, reach < 1 ? reach : 2]);
  }
  return rows;
}

export const lightning: Cook = async (capture, values) => {
  const { twin } = capture;
  const rate = Math.max(Number(values.rate), LEAST_RATE);
  // At each whole interval a bolt has just struck. One is drawn at a time, so it may not outlast that.
  const alone = {
    form: 'chain',
    targets: 1,
    range: 300,
    wander: 0,
    lift: 24,
    persist: Math.min(Number(values.persist), 1),
  };
  twin.restore(twin.link(false, 1e4), true);
  await capture.draw({
    ...alone,
    rate,
    spots: [
      [-HOP / 2, 0],
      [HOP / 2, 0],
    ],
    stage: false,
    strip: 1,
    t: 0,
    quality: 'low',
  });
  await capture.draw({ strip: values.strip }, { width: 16, height: 9 });

  const bolts = Array.from({ length: SHAPES }, (_, i) => boltAt(twin, (i + 1) / rate));
  const [points, runs, shapes]: [Row[], Row[], Row[]] = [[], [], []];
  for (const bolt of bolts) {
    const firstRun = runs.length;
    for (const [index, line] of linesOf(bolt, Number(values.width)).entries()) {
      for (let i = 0; i < line.length - 1; i += RUN_SEGMENTS) {
        const run = line.slice(i, i + RUN_SEGMENTS + 1);
        runs.push([points.length + i, points.length + i + run.length - 1, strayOf(run), Number(index === 0)]);
      }
      points.push(...line);
    }
    shapes.push([firstRun, runs.length - 1, 0, 0]);
  }
  const constants = `const int SHAPE_COUNT = ${SHAPES}, LIFE_STEPS = ${LIFE_STEPS};
const float START = ${float(1 - bolts[0]![0]!.start * rate)};  // The share of an interval that has gone at time 0.\n`;
  const life = await lifeOf(twin, bolts[0]!, 1 / rate);
  const tables = Object.entries({ POINTS: points, RUNS: runs, SHAPES: shapes, LIFE: life });
  return {
    sources: { lightning: constants + tables.map(([name, rows]) => vectors(name, rows)).join('') + source },
    tuned: { rate, caster: [0.2, 0.53], target: [0.8, 0.47] },
  };
};
