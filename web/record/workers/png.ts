// Answers each frame with a PNG.
import { straighten } from '../png.ts';
import { serve } from './serve.ts';

serve(async ({ frame }) => {
  const { width, height, data } = await straighten(frame);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width), 0, 0);
  return canvas.convertToBlob();
});
