// Measures frames against WCAG 2.3.1, with none of the guard's code. It gives two results:
//   flashes: the most in any second, of the mean luminance or redness of any area that is a quarter of the standard's
//     341 x 256 window.
//   flickering: the most pixels in any one window that are each flashing more than three times a second, in step or
//     not. This is stricter than the standard, and is what shows moving stripes.

/** A quarter of the window, in CSS pixels. */
export const FLASH_AREA_LIMIT = 21_824;

/** Runs in the page, where the frames are: pass it to `newPage` as `init`. */
export function installFlashMeter() {
  const linear = Float32Array.from({ length: 256 }, (_, i) =>
    i <= 10 ? i / 255 / 12.92 : ((i / 255 + 0.055) / 1.055) ** 2.4,
  );

  /** Opposing changes of at least `threshold` in one value, where the darker state is under `ceiling`. */
  class Transitions {
    low = Infinity;
    high = -Infinity;
    rising = 0;
    frames = [];

    /** Returns the whole flashes in the last `hertz` frames. */
    observe(value, threshold, ceiling, frame, hertz) {
      this.low = Math.min(this.low, value);
      this.high = Math.max(this.high, value);
      const rose = this.rising <= 0 && value - this.low >= threshold && this.low < ceiling;
      if (rose || (this.rising >= 0 && this.high - value >= threshold && value < ceiling)) {
        this.rising = rose ? 1 : -1;
        this.low = this.high = value;
        this.frames.push(frame);
      }
      while (frame - this.frames[0] >= hertz) this.frames.shift();
      return this.frames.length >> 1;
    }
  }

  globalThis.FlashMeter = class {
    worst = { flashes: 0, flickering: 0 };
    #frame = 0;
    #followed = [[], [], [], []];

    /** `scale` is the frames' pixels for each CSS pixel. */
    constructor({ width, height }, hertz, scale = 1) {
      Object.assign(this, { width, height, hertz, scale });
    }

    /** Kinds 0 and 2 are luminance, and 1 and 3 redness. */
    #flashes(kind, index, value) {
      const [threshold, ceiling] = kind % 2 ? [20, Infinity] : [0.1, 0.8];
      this.#followed[kind][index] ??= new Transitions();
      return this.#followed[kind][index].observe(value, threshold, ceiling, this.#frame, this.hertz);
    }

    add(rgba) {
      const { worst, width, height } = this;
      const [luminance, redness, flickering] = [0, 1, 2].map(() => new Float32Array(width * height));
      for (let i = 0; i < width * height; i++) {
        const [r, g, b] = [linear[rgba[4 * i]], linear[rgba[4 * i + 1]], linear[rgba[4 * i + 2]]];
        luminance[i] = 0.2126 * r + 0.7152 * g + 0.0722 * b;
        redness[i] = r >= 0.8 * (r + g + b) ? (r - g - b) * 320 : 0;
        flickering[i] = Math.max(this.#flashes(0, i, luminance[i]), this.#flashes(1, i, redness[i])) > 3;
      }
      for (const [kind, values] of [luminance, redness].entries()) {
        for (const [i, mean] of this.#means(values, 171, 128).entries())
          worst.flashes = Math.max(worst.flashes, this.#flashes(2 + kind, i, mean));
      }
      for (const share of this.#means(flickering, 341, 256))
        worst.flickering = Math.max(worst.flickering, Math.round(share * 341 * 256));
      this.#frame++;
    }

    /** The mean in each place of a sliding window, whose size is in CSS pixels. */
    #means(values, ...size) {
      const { width, height, scale } = this;
      const [across, down] = size.map((side) => Math.round(side * scale));
      const [stride, means] = [width + 1, []];
      const sums = new Float64Array(stride * (height + 1));
      for (let y = 0; y < height; y++) {
        for (let x = 0, row = 0; x < width; x++) {
          const at = (y + 1) * stride + x + 1;
          const above = at - down * stride;
          sums[at] = sums[at - stride] + (row += values[y * width + x]);
          if (x + 1 < across || y + 1 < down) continue;
          means.push((sums[at] - sums[at - across] - sums[above] + sums[above - across]) / (across * down));
        }
      }
      return means;
    }
  };
}

/**
 * Plays a scene and returns the meter's results. It clicks `clicks` times a second, going round `spots`, and changes
 * between the two sets of values in `strobe` eight times a second and back. `through` is `screen`, `film`, or `stills`,
 * which the guard leaves alone. With `strikes` each click is a strike() across the picture instead, and `paper` is the
 * colour of the page under it. The page needs `installFlashMeter` and `manualClock`.
 */
export function measureFlashes(page, options) {
  return page.scene.evaluate(
    async (scene, { seconds = 1.6, hertz = 30, clicks = 0, spots = [[0.5, 0.6]], through = 'screen', ...rest }) => {
      const { strobe, strikes, paper = '#000' } = rest;
      const click = ([x, y]) => (strikes ? scene.strike({ x: 0, y }, { x, y: 1 - y }, { x: 1, y }) : scene.tap(x, y));
      await scene.seek(scene.get().t);
      const copy = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
      let meter;
      const play = async (next) => {
        for (let frame = 0; frame <= seconds * hertz; frame++) {
          const canvas = await next(frame);
          const { width, height } = Object.assign(copy.canvas, { width: canvas.width, height: canvas.height });
          Object.assign(copy, { fillStyle: paper }).fillRect(0, 0, width, height);
          copy.drawImage(canvas, 0, 0);
          meter ??= new globalThis.FlashMeter(canvas, hertz, width / scene.clientWidth);
          meter.add(copy.getImageData(0, 0, width, height).data);
        }
        return meter.worst;
      };
      if (through === 'film') return scene.film({}, (next) => play(() => next(1 / hertz)));
      if (through === 'screen') scene.play();
      let clicked = 0;
      return play(async (frame) => {
        while (clicked < ((frame + 1) * clicks) / hertz) click(spots[clicked++ % spots.length]);
        if (strobe) scene.set(strobe[Math.floor((16 * frame) / hertz) % 2]);
        if (through === 'stills') scene.step(1 / hertz);
        await window.runFrames(1, hertz);
        return scene.shadowRoot.querySelector('canvas');
      });
    },
    options ?? {},
  );
}
