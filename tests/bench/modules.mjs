// squall-scene/three beside three's Water, and squall-scene/sim's sample().
import { links } from './cases.mjs';
import { median } from './sample.mjs';

// The keys of Water's scene and of Ocean's. Water needs Sky to mirror, where Ocean can bring its own.
const SCENES = {
  'each with its own sky': ['sky', ''],
  'both under Sky': ['sky', 'sky'],
  'plain background': ['plain', 'plain'],
};

/** In the form of headline(). */
export function inThree(site, seed) {
  const link = encodeURIComponent(links(seed)('ocean', 'low', ''));
  const groups = Object.entries(SCENES).map(([scene, [theirs, ours]]) => [
    { name: `module: Water, ${scene}`, url: `${site.peer('scene-water')}#${theirs}` },
    { name: `module: Ocean low, ${scene}`, url: `${site.peer('scene-ocean')}#${ours}&link=${link}` },
  ]);
  const target = ([theirs, ours]) => ({
    ours: ours.name,
    theirs: theirs.name,
    of: 'frameMs',
    against: 'frameMs',
    times: 2,
  });
  return { groups, targets: groups.map(target) };
}

/** Rows of points, milliseconds a call, the same for heights alone, and nanoseconds a point. Runs in Node. */
export async function timeSample(seed) {
  const { createSea } = await import('squall-scene/sim');
  using sea = await createSea(links(seed)('ocean', 'low', '&boat=0&island=0'));
  return [100, 10_000, 1_000_000].map((count) => {
    const xz = Float32Array.from({ length: 2 * count }, () => 1000 * Math.random() - 500);
    const all = sea.sample(xz);
    const [whole, heights] = [all, { heights: all.heights }].map((out) => {
      const time = () => {
        sea.seek(sea.time + 1 / 60);
        const start = performance.now();
        sea.sample(xz, out);
        return performance.now() - start;
      };
      return median(Array.from({ length: count > 1e5 ? 3 : 100 }, time));
    });
    return [count, whole.toPrecision(3), heights.toPrecision(3), Math.round((1e6 * whole) / count)];
  });
}
