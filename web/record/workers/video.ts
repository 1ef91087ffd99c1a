// Encodes a whole video, and answers its last frame with the file. Setting an encoder up would hold a page for 0.2 s.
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
import { isOpaque, straighten } from '../png.ts';
import { type Job, serve } from './serve.ts';

const CODECS: Record<string, VideoCodec[]> = { mp4: ['avc', 'vp9', 'av1'], webm: ['vp9', 'vp8'] };
const CHUNK_BYTES = 1 << 21;

async function open({ clip, frame: first }: Job): Promise<(job: Job) => Promise<Blob>> {
  const { format, width, height, fps, frames } = clip;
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
  const transparent = format === 'webm' && !(await isOpaque(first));
  const alpha = transparent ? 'keep' : 'discard';
  const source = new VideoSampleSource({ codec, bitrate: new Quality('very-high'), alpha });
  output.addVideoTrack(source, { frameRate: fps, maximumPacketCount: frames });
  await output.start();

  return async ({ frame, index }) => {
    // Without their alpha, premultiplied colours are the picture over black.
    const { data } = transparent ? await straighten(frame) : frame;
    const init: VideoFrameBufferInit & { transfer: ArrayBuffer[] } = {
      format: transparent ? 'RGBA' : 'RGBX',
      codedWidth: width,
      codedHeight: height,
      timestamp: 0,
      transfer: [data.buffer],
    };
    const sample = new VideoSample(new VideoFrame(data, init), { timestamp: index / fps, duration: 1 / fps });
    await source.add(sample).finally(() => sample.close());
    if (index < frames - 1) return new Blob();
    await output.finalize();
    return file;
  };
}

let add: ((job: Job) => Promise<Blob>) | undefined;
serve(async (job) => (add ??= await open(job))(job));
