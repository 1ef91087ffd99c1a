import type { Capture } from '../capture.ts';
import source from '../glsl/ocean.glsl';
import { type Cook, GRID_REACH, type Pose } from '../recipe.ts';
import { float, literal, vectors } from '../translate/text.ts';

const WAVES_EACH = 16;
const SMALL = { width: 64, height: 36 };

/** The scene's camera, kept clear of the waves. */
function poseOf(capture: Capture, waveHeight: number): Pose {
  const [, lens = [], [x = 0, y = 0, z = 0] = []] = capture.block('Camera', [
    { type: 'mat4' },
    { type: 'mat4' },
    { type: 'vec3' },
  ]);
  const column = (i: number): number[] => lens.slice(4 * i, 4 * i + 3);
  const unit = (i: number): number[] => column(i).map((part) => part / Math.hypot(...column(i)));
  return {
    eye: [x, Math.max(y, 1 + waveHeight), z],
    right: unit(0),
    up: unit(1),
    ahead: unit(2),
    reach: Math.hypot(...column(1)),
  };
}

export const ocean: Cook = async (capture, { clouds, sun }, target) => {
  const { core } = capture.twin;
  core._squall_sinusoids(WAVES_EACH);
  const { waves, cover } = core.reply as { waves: number[][]; cover: number };
  const waveHeight = 4 * Math.sqrt(waves.reduce((sum, [, , amplitude = 0]) => sum + amplitude ** 2 / 2, 0));
  await capture.draw({ quality: 'low' }, SMALL);
  const pose = poseOf(capture, waveHeight);
  // Clouds are baked only where the camera has looked. A storm is taken between its flashes.
  const looking = { camera: 'free', eyey: pose.eye[1], lens: 100, pitch: -45, island: false, rate: 0, light: 0 };
  for (const yaw of Number(clouds) > 0 ? [-120, 0, 120] : [0]) await capture.draw({ ...looking, yaw }, SMALL);

  const axes = [pose.right, pose.up].flatMap((axis) => axis.map((part) => part * pose.reach));
  // The level that a Gaussian field crosses about as often as the cover needs (Rice, 1944), less a tuned allowance.
  const foamLevel = Math.sqrt(-2 * Math.log(Math.min(Math.max(cover, 1e-9), 0.24))) - 1.8;
  const sea = `${Number(sun) < 0 ? '#define STARS' : ''}
const int WAVES_EACH = ${WAVES_EACH};
const float FOAM_LEVEL = ${float(foamLevel)}, GRID_REACH = ${float(GRID_REACH)};
const vec3 EYE = ${literal('vec3', pose.eye)};
const mat3 LENS = ${literal('mat3', [...axes, ...pose.ahead])};
${vectors('WAVES', waves)}${source}`;
  return { sources: { sea, ...(target !== 'shadertoy' && { sky: `#define SKY\n${sea}` }) }, pose };
};
