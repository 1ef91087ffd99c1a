// Measures rendered frames against WCAG 2.3.1. A pixel is flashing while it has made more than three flashes (seven
// transitions) in the last second. Each result is the largest area in any 341 x 256 window at any moment:
//   together: the standard's "occurring concurrently". Pixels are in step when they turn the same way within 1/60 s, or
//     in excess over the other way within 1/15 s. An area counts when it is in step twice within a third of a second:
//     at its seventh transition or later, and at its fifth or later before that.
//   total: all flashing pixels, in step or not. It is stricter, and also counts a travelling pattern in full.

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

    observe(i, value, frame) {
      const { low, high, rising, made, frames } = this;
      if (value < low[i]) low[i] = value;
      if (value > high[i]) high[i] = value;
      const rose = rising[i] <= 0 && value - low[i] >= this.threshold && low[i] < this.ceiling;
      const fell = rising[i] >= 0 && high[i] - value >= this.threshold && value < this.ceiling;
      if (!rose && !fell) return;
      rising[i] = rose ? 1 : -1;
      low[i] = high[i] = value;
      frames[7 * i + (made[i]++ % 7)] = frame;
    }

    /** Bits: 1 if the pixel is flashing. From its fifth transition: 2 if it has just risen, 4 fallen; 8 and 16 for lately. */
    state(i, frame, hertz) {
      const { rising, made, frames } = this;
      const age = (back) => frame - frames[7 * i + ((made[i] + 7 - back) % 7)];
      if (age(5) >= hertz) return 0;
      const way = rising[i] > 0 ? 2 : 4;
      return Number(age(7) < hertz) | (age(1) < hertz / 60 ? way : 0) | (age(1) < hertz / 15 ? 4 * way : 0);
    }
  }

  globalThis.FlashMeter = class {
    /** The largest areas so far, in CSS pixels. */
    areas = { together: 0, total: 0 };
    #frame = 0;
    #inStep = [[], []]; // The area that rose, and that fell, in each frame.

    /** `scale` is the frames' pixels for each CSS pixel. */
    constructor({ width, height }, hertz, scale = 1) {
      Object.assign(this, { width, height, hertz, scale });
      this.general = new Transitions(width * height, 0.1, 0.8);
      this.red = new Transitions(width * height, 20, Infinity);
      this.states = new Uint8Array(width * height);
      this.sums = new Int32Array((width + 1) * (height + 1));
    }

    add(rgba) {
      const { general, red, states, hertz, areas } = this;
      const frame = this.#frame++;
      for (let i = 0; i < states.length; i++) {
        const r = linear[rgba[4 * i]];
        const g = linear[rgba[4 * i + 1]];
        const b = linear[rgba[4 * i + 2]];
        general.observe(i, 0.2126 * r + 0.7152 * g + 0.0722 * b, frame);
        red.observe(i, r >= 0.8 * (r + g + b) ? (r - g - b) * 320 : 0, frame);
        states[i] = general.state(i, frame, hertz) | red.state(i, frame, hertz);
      }
      areas.total = Math.max(areas.total, this.#worstWindow(1));
      for (const [i, past] of this.#inStep.entries()) {
        const area = (also) =>
          Math.max(this.#worstWindow((2 << i) | also), this.#worstWindow((8 << i) | also, (16 >> i) | also));
        const before = Math.max(0, ...past.slice(-Math.floor(hertz / 3), -Math.ceil(hertz / 15) + 1));
        areas.together = Math.max(areas.together, Math.min(area(1), before));
        past.push(area(0));
      }
    }

    /** Slides the window over a summed-area table of the pixels whose state has all of `bits`, less those with `against`. */
    #worstWindow(bits, against = 255) {
      const { width, height, sums, states, scale } = this;
      const [across, down] = [Math.min(Math.round(341 * scale), width), Math.min(Math.round(256 * scale), height)];
      const stride = width + 1;
      let most = 0;
      for (let y = 0; y < height; y++) {
        for (let x = 0, row = 0; x < width; x++) {
          if ((states[y * width + x] & bits) === bits) row++;
          if ((states[y * width + x] & against) === against) row--;
          const at = (y + 1) * stride + x + 1;
          sums[at] = sums[at - stride] + row;
          if (x + 1 < across || y + 1 < down) continue;
          const above = at - down * stride;
          most = Math.max(most, sums[at] - sums[at - across] - sums[above] + sums[above - across]);
        }
      }
      return Math.round(most / scale ** 2);
    }
  };
}

/**
 * Plays a scene and returns its largest flashing areas. It clicks `clicks` times a second, going round `spots`.
 * With `stills` it steps the paused scene instead, which the flash guard leaves alone.
 * The page needs `installFlashMeter` and `manualClock`.
 */
export function flashingAreas(page, { seconds = 1.3, hertz = 60, clicks = 0, spots = [[0.5, 0.6]], stills } = {}) {
  return page.scene.evaluate(
    async (scene, run) => {
      let meter;
      await scene.seek(scene.get().t);
      if (!run.stills) scene.play();
      const copy = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
      for (let frame = 0, clicked = 0; frame <= run.seconds * run.hertz; frame++) {
        while (clicked < ((frame + 1) * run.clicks) / run.hertz) scene.tap(...run.spots[clicked++ % run.spots.length]);
        if (run.stills) scene.step(1 / run.hertz);
        await window.runFrames(1, run.hertz);
        const canvas = scene.shadowRoot.querySelector('canvas');
        const { width, height } = Object.assign(copy.canvas, { width: canvas.width, height: canvas.height });
        copy.drawImage(canvas, 0, 0);
        meter ??= new globalThis.FlashMeter(canvas, run.hertz, width / scene.clientWidth);
        meter.add(copy.getImageData(0, 0, width, height).data);
        await new Promise((resume) => setTimeout(resume)); // Fences are only ever passed between tasks.
      }
      return meter.areas;
    },
    { seconds, hertz, clicks, spots, stills },
  );
}
