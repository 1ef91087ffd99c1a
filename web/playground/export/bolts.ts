import type { SquallScene } from '../../element/element.ts';
import type { Bolt } from '../../types.ts';

function currentBolts(scene: SquallScene): Bolt[] {
  const bolts = scene.bolts();
  if (bolts.length === 0) throw new Error('There is no bolt at this moment. Pause while one shows.');
  return bolts;
}

export function boltsJson(scene: SquallScene): Blob {
  const { fx, t, tint } = scene.get();
  const file = {
    format: 'squall-bolts',
    version: 1,
    link: scene.link(),
    time: t,
    color: tint,
    metresPerUnit: fx === 'storm' ? 1 : 0.1,
    bolts: currentBolts(scene),
    channels: scene.channels().map((channel) => ({ ...channel, points: undefined })),
  };
  return new Blob([JSON.stringify(file)], { type: 'application/json' });
}

/** The bolts seen along z, with y up, scaled to 1000 units on their longer side. */
export function boltsSvg(scene: SquallScene): Blob {
  const bolts = currentBolts(scene);
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of bolts.flat()) {
    [left, right, bottom, top] = [Math.min(left, x), Math.max(right, x), Math.min(bottom, y), Math.max(top, y)];
  }
  const scale = 1000 / Math.max(right - left, top - bottom, 1e-6);
  const place = ([x, y]: Bolt[number]): string =>
    `${((x - left) * scale).toFixed(2)},${((top - y) * scale).toFixed(2)}`;
  const lines = bolts.map((bolt) => `<polyline points="${bolt.map(place).join(' ')}"/>`);
  const box = `-20 -20 ${Math.ceil((right - left) * scale) + 40} ${Math.ceil((top - bottom) * scale) + 40}`;
  const style = 'fill="none" stroke="#3d8bff" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"';
  const text = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" ${style}>\n${lines.join('\n')}\n</svg>\n`;
  return new Blob([text], { type: 'image/svg+xml' });
}
