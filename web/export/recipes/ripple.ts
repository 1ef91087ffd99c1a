import type { Engine } from '../../engine/engine.ts';
import { breathe } from '../../engine/pace.ts';
import type { Pixels } from '../../engine/readback.ts';
import { FRAME_SIZE, type TextureMap, flipped } from '../capture.ts';
import source from '../glsl/ripple.glsl';
import type { Cook } from '../recipe.ts';
import { float, literal } from '../translate/text.ts';

/** Rows lie 8 ms apart, which follows the fastest ripples that the grid holds. */
const DROP = { width: 256, height: 384, step: 0.008 };
/** Drops a second where the scene has no rain, so that the export does not open on still water. */
const LEAST_RAIN = 0.5;

/** One drop's slope and curvature along a radius, through its life. The waves are linear, so drops add up. */
async function dropMap({ core }: Engine, reach: number, ranges: number[]): Promise<TextureMap> {
  const { width, height } = DROP;
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const gap = reach / width;
  for (let row = height - 1; row >= 0; row--) {
    await breathe();
    core._squall_step(row === height - 1 ? DROP.step / 2 : DROP.step);
    const heights = Array.from({ length: width + 4 }, (_, i) => core._squall_height_at((i - 1.5) * gap, 0));
    for (let i = 0; i < width; i++) {
      const [farIn = 0, inner = 0, middle = 0, outer = 0, farOut = 0] = heights.slice(i, i + 5);
      const slope = (outer - inner) / (2 * gap);
      const curvature = (farIn - 2 * middle + farOut) / (2 * gap) ** 2 + slope / ((i + 0.5) * gap);
      data.set(
        [slope, curvature, 0].map((value, channel) => 128 + (127 * value) / (ranges[channel] ?? 1)),
        4 * (row * width + i),
      );
    }
  }
  return { width, height, data: new Uint8Array(data.buffer), repeats: false, mipmaps: false };
}

/** The floor is baked with a border, and its v runs down the picture. */
function backdropOf(floor: Pixels): Pixels {
  const { width, height } = FRAME_SIZE;
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    const start = 4 * ((y + ((floor.height - height) >> 1)) * floor.width + ((floor.width - width) >> 1));
    data.set(floor.data.subarray(start, start + 4 * width), 4 * y * width);
  }
  return flipped({ width, height, data });
}

export const ripple: Cook = async (capture, { floor, size, depth, rain, speed }, target) => {
  const { twin } = capture;
  const [reach, seconds] = [0.49 * Number(size), DROP.height * DROP.step];
  // Past these the water's own map is full too.
  const ranges = [0.5, 12 / Number(depth)];
  twin.resize(FRAME_SIZE, 1);
  twin.restore(twin.link(false, 1e4), true);
  const calm = { rain: 0, breeze: 0, opening: false, walls: false, speed: 1, tilt: 0 };
  await capture.draw({ ...calm, floor: floor === 'none' ? 'tiles' : floor, quality: 'medium' });
  const backdrop = backdropOf(await capture.map('uFloor'));
  twin.tap(0.5, 0.5);
  const constants = `const float DROP_REACH = ${float(reach)}, DROP_SECONDS = ${float(seconds)};
const vec2 DROP_RANGES = ${literal('vec2', ranges)};\n`;
  return {
    sources: { ripple: constants + source },
    tuned: { rain: Number(rain) || LEAST_RAIN / Number(speed) },
    maps: { ...(target !== 'shadertoy' && { uDrop: await dropMap(twin, reach, ranges) }) },
    backdrop,
  };
};
