import { type Zippable, strToU8, zipSync } from 'fflate';
import { make } from '../../dom.ts';
import { toPng } from '../../element/capture.ts';
import type { SquallScene } from '../../element/element.ts';
import type { Job } from './export.ts';

async function encode(map: ImageData): Promise<Uint8Array> {
  const canvas = make('canvas', { width: map.width, height: map.height });
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(map, 0, 0);
  return new Uint8Array(await (await toPng(canvas)).arrayBuffer());
}

/** A zip with a folder of PNGs for each map, and flipbook.json. */
export async function flipbook(scene: SquallScene, job: Job): Promise<Blob> {
  const files: Zippable = {};
  const link = scene.link({ moment: false });
  const { frames, seconds, pixels, metres, displacement } = await scene.flipbook(async (maps, index, book) => {
    const name = `${String(index).padStart(3, '0')}.png`;
    await Promise.all(Object.entries(maps).map(async ([kind, map]) => (files[`${kind}/${name}`] = await encode(map))));
    await job.progress((index + 1) / book.frames);
  });
  const about = {
    format: 'squall-flipbook',
    version: 1,
    link,
    frames,
    seconds,
    framesPerSecond: frames / seconds,
    pixels,
    metres,
    axes: 'x runs right, z runs down the picture, y is up. Import as linear data, not sRGB.',
    displacement: { channels: 'x y z', decode: '(byte - 128) / 127 * metres', metres: Array(3).fill(displacement) },
    normal: { channels: 'x z y', decode: '(byte - 128) / 127' },
    foam: { channels: 'cover', decode: 'byte / 255' },
  };
  files['flipbook.json'] = strToU8(JSON.stringify(about, null, 2));
  return new Blob([zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}
