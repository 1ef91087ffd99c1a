import {
  BufferTarget,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  VideoSample,
  VideoSampleSource,
  getFirstEncodableVideoCodec,
} from 'mediabunny';
import type { SquallScene } from '../../element/element.ts';
import type { Job } from './export.ts';

const FRAME_RATE = 30;

/** Steps a copy of the scene and encodes each frame, so the clip is smooth however slowly the device draws. */
export async function record(scene: SquallScene, job: Job): Promise<Blob> {
  // 4:2:0 video needs even sides.
  const [width, height] = [job.size.width, job.size.height].map((side) => Math.max(2, side - (side % 2))) as [
    number,
    number,
  ];
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'av1'], { width, height });
  if (!codec) throw new Error(`This browser cannot encode video at ${width} × ${height} (WebCodecs, over HTTPS).`);

  const output = new Output({ format: new Mp4OutputFormat({ fastStart: 'in-memory' }), target: new BufferTarget() });
  const source = new VideoSampleSource({ codec, bitrate: QUALITY_VERY_HIGH });
  output.addVideoTrack(source, { frameRate: FRAME_RATE });
  await output.start();
  try {
    const frames = Math.max(1, Math.round(job.seconds * FRAME_RATE));
    // Whole milliseconds, to which a paused clock keeps, that add up without drift.
    const timeOf = (frame: number): number => Math.round((Math.max(frame, 0) * 1000) / FRAME_RATE) / 1000;
    await scene.film({ width, height }, async (next) => {
      for (let i = 0; i < frames; i++) {
        const timing = { timestamp: i / FRAME_RATE, duration: 1 / FRAME_RATE };
        const sample = new VideoSample(next(timeOf(i) - timeOf(i - 1)), timing);
        await source.add(sample).finally(() => sample.close());
        await job.progress((i + 1) / frames);
      }
    });
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([output.target.buffer ?? ''], { type: 'video/mp4' });
}
