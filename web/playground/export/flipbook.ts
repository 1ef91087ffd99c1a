import type { SquallScene } from '../../element/element.ts';
import { encodePng } from '../../record/png.ts';
import { Archive } from '../../record/zip.ts';
import type { FlipbookOptions } from '../../types.ts';
import type { Job } from './export.ts';

/** A zip with a folder of PNGs for each map, and flipbook.json. */
export async function flipbook(scene: SquallScene, options: FlipbookOptions, job: Job): Promise<Blob> {
  const archive = new Archive();
  const files: Record<string, string[]> = {};
  const link = scene.link({ moment: false });
  const book = await scene.flipbook(async (maps, index, { frames }) => {
    for (const [kind, map] of Object.entries(maps)) {
      job.signal.throwIfAborted();
      const path = `${kind}/${String(index).padStart(3, '0')}.png`;
      (files[kind] ??= []).push(path);
      await archive.add(path, await encodePng(map));
    }
    job.onProgress((index + 1) / frames);
  }, options);
  const { frames, seconds, pixels, metres, bits } = book;
  const [value, middle] = [bits === 8 ? 'byte' : 'word', 2 ** (bits - 1)];
  const signed = `(${value} - ${middle}) / ${middle - 1}`;
  const about = {
    format: 'squall-flipbook',
    version: 1,
    link,
    frames,
    seconds,
    framesPerSecond: frames / seconds,
    pixels,
    bits,
    metres,
    metresPerPixel: metres / pixels,
    wavelengths: { shortest: book.shortestWave, longest: book.longestWave },
    axes: 'x runs right, z runs down the picture, y is up. Import as linear data, not sRGB.',
    displacement: {
      channels: 'x y z',
      decode: `${signed} * metres`,
      metres: Array(3).fill(book.displacement),
      files: files.displacement,
    },
    normal: { channels: 'x z y', decode: signed, files: files.normal },
    foam: { channels: 'cover', decode: `${value} / ${2 * middle - 1}`, files: files.foam },
  };
  await archive.add('flipbook.json', JSON.stringify(about, null, 2));
  return archive.finish();
}
