// Measures rendered frames against WCAG 2.3.1. A pixel is flashing while it has made more than three flashes (seven
// transitions) in the last second. The result is the largest such area in any 341 x 256 window at any moment.
// That is stricter than the standard, which counts only what flashes at the same time and excuses fine patterns.

/** A quarter of the window, in CSS pixels. */
export const FLASH_AREA_LIMIT = 21_824;

/** The screen that the standard's window refers to. */
export const REFERENCE_SCREEN = { width: 1024, height: 768 };

/** Runs in the page, where the frames are: pass it to `newPage` as `init`. */
export function installFlashMeter() {
  const linear = Float32Array.from({ length: 256 }, (_, i) =>
    i <= 10 ? i / 255 / 12.92 : ((i / 255 + 0.055) / 1.055) ** 2.4,
  );

  /** Counts each pixel's opposing changes of at least `threshold`, where the darker state is under `ceiling`. */
  class Transitions {
    constructor(count, threshold, ceiling) {
      Object.assign(this, { threshold, ceiling });
      this.low = new Float32Array(count).fill(Infinity);
      this.high = new Float32Array(count).fill(-Infinity);
      this.rising = new Int8Array(count);
      this.made = new Uint16Array(count);
      this.frames = new Int16Array(7 * count).fill(-32_768); // A ring of the last seven transitions.
    }

    /** Takes a pixel's next value, and returns the frame of its seventh latest transition. */
    observe(i, value, frame) {
      const { low, high, rising, made, frames } = this;
      if (value < low[i]) low[i] = value;
      if (value > high[i]) high[i] = value;
      const rose = rising[i] <= 0 && value - low[i] >= this.threshold && low[i] < this.ceiling;
      const fell = rising[i] >= 0 && high[i] - value >= this.threshold && value < this.ceiling;
      if (rose || fell) {
        rising[i] = rose ? 1 : -1;
        low[i] = high[i] = value;
        frames[7 * i + (made[i]++ % 7)] = frame;
      }
      return frames[7 * i + (made[i] % 7)];
    }
  }

  globalThis.FlashMeter = class {
    /** The largest flashing area so far, in CSS pixels. */
    area = 0;
    #frame = 0;

    /** `scale` is the frames' pixels for each CSS pixel. */
    constructor({ width, height }, hertz, scale = 1) {
      Object.assign(this, { width, height, hertz, scale });
      this.general = new Transitions(width * height, 0.1, 0.8);
      this.red = new Transitions(width * height, 20, Infinity);
      this.sums = new Int32Array((width + 1) * (height + 1));
    }

    add(rgba) {
      const { width, height, sums, general, red } = this;
      const frame = this.#frame++;
      const [across, down] = [Math.min(Math.round(341 * this.scale), width), Math.min(256 * this.scale, height)];
      const stride = width + 1;
      let most = 0;
      for (let y = 0, i = 0; y < height; y++) {
        for (let x = 0, row = 0; x < width; x++, i++) {
          const r = linear[rgba[4 * i]];
          const g = linear[rgba[4 * i + 1]];
          const b = linear[rgba[4 * i + 2]];
          const since = Math.max(
            general.observe(i, 0.2126 * r + 0.7152 * g + 0.0722 * b, frame),
            red.observe(i, r >= 0.8 * (r + g + b) ? (r - g - b) * 320 : 0, frame),
          );
          if (frame - since < this.hertz) row++;
          const at = (y + 1) * stride + x + 1;
          sums[at] = sums[at - stride] + row;
          if (x + 1 < across || y + 1 < down) continue;
          const above = at - down * stride;
          most = Math.max(most, sums[at] - sums[at - across] - sums[above] + sums[above - across]);
        }
      }
      this.area = Math.max(this.area, Math.round(most / this.scale ** 2));
    }
  };
}

/**
 * Steps a paused scene and returns its largest flashing area. It clicks `clicks` times a second, going round `spots`.
 * The page needs `installFlashMeter`.
 */
export function flashingArea(page, { seconds = 1.3, hertz = 30, clicks = 0, spots = [[0.5, 0.6]] } = {}) {
  return page.scene.evaluate(
    async (scene, run) => {
      let meter;
      for (let frame = 0, clicked = 0; frame <= run.seconds * run.hertz; frame++) {
        while (clicked < ((frame + 1) * run.clicks) / run.hertz) scene.tap(...run.spots[clicked++ % run.spots.length]);
        const canvas = await scene.toCanvas();
        meter ??= new globalThis.FlashMeter(canvas, run.hertz, canvas.width / scene.clientWidth);
        meter.add(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data);
        scene.step(1 / run.hertz);
      }
      return meter.area;
    },
    { seconds, hertz, clicks, spots },
  );
}
