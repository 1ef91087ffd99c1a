import {
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
  getFirstEncodableVideoCodec,
} from 'mediabunny';
import { inSlices, nextTask } from '../engine/pace.ts';
import type { Pixels } from '../engine/readback.ts';
import type { Clip, Encoder } from './clip.ts';
import { straighten } from './png.ts';

const CODECS: Record<string, VideoCodec[]> = { mp4: ['avc', 'vp9', 'av1'], webm: ['vp9', 'vp8'] };
const CHUNK_BYTES = 1 << 21;

async function hasAlpha({ data }: Pixels): Promise<boolean> {
  let least = 255;
  await inSlices(data.length / 4, 1, (from, to) => {
    for (let i = from; i < to; i++) least &= data[4 * i + 3]!;
  });
  return least < 255;
}

export async function open({ format, width, height, fps, frames }: Clip): Promise<Encoder> {
  const codec = await getFirstEncodableVideoCodec(CODECS[format] ?? [], { width, height });
  if (!codec) throw new Error(`This browser cannot encode video at ${width} × ${height} (WebCodecs, over HTTPS).`);

  // The file grows as a blob, which the browser may keep on disk. A muxer goes back to fill in its header.
  let file = new Blob();
  const write = ({ position, data }: StreamTargetChunk): void => {
    const gap = new Uint8Array(Math.max(0, position - file.size));
    file = new Blob([file.slice(0, position), gap, data, file.slice(position + data.length)]);
  };
  const output = new Output({
    format: format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat(),
    target: new StreamTarget(new WritableStream({ write }), { chunked: true, chunkSize: CHUNK_BYTES }),
  });
  let source: VideoSampleSource | undefined;
  let transparent = false;

  return {
    async add(frame, index) {
      if (!source) {
        transparent = format === 'webm' && (await hasAlpha(frame));
        source = new VideoSampleSource({
          codec,
          bitrate: new Quality('very-high'),
          alpha: transparent ? 'keep' : 'discard',
        });
        output.addVideoTrack(source, { frameRate: fps, maximumPacketCount: frames });
        await output.start();
      }
      // Without their alpha, premultiplied colours are the picture over black.
      const { data } = transparent ? await straighten(frame) : frame;
      await nextTask();
      const init: VideoFrameBufferInit & { transfer: ArrayBuffer[] } = {
        format: transparent ? 'RGBA' : 'RGBX',
        codedWidth: width,
        codedHeight: height,
        timestamp: 0,
        transfer: [data.buffer],
      };
      const sample = new VideoSample(new VideoFrame(data, init), { timestamp: index / fps, duration: 1 / fps });
      await source.add(sample).finally(() => sample.close());
    },
    async finish() {
      await output.finalize();
      return new Blob([file], { type: `video/${format}` });
    },
    close: () => output.state === 'started' && output.cancel(),
  };
}
