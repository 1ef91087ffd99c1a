import source from '../glsl/water.glsl';
import type { Cook } from '../recipe.ts';
import { float } from '../translate/text.ts';

export const water: Cook = async (capture, { material, rings, scale }) => {
  await capture.draw({ quality: 'high' });
  const switches = [String(material).toUpperCase(), ...(rings && material === 'water' ? ['RINGS'] : [])];
  const start = switches.filter((name) => name !== 'WATER').map((name) => `#define ${name}\n`);
  return {
    sources: { water: `${start.join('')}const float EXPORTED_SCALE = ${float(Number(scale))};\n${source}` },
    backdrop: await capture.map('uBehind'),
  };
};
