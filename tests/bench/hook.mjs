// Measures any WebGL page with no help from it: requestAnimationFrame runs on a virtual clock, one frame at a time,
// and each frame is waited for. Rendering in workers is not seen.

// Runs in every document (iframes too) before the page's own scripts.
export function hook() {
  const realNow = performance.now.bind(performance),
    realRaf = requestAnimationFrame.bind(window);
  const epoch = Date.now(),
    queue = new Map(),
    contexts = new Set(),
    touched = new Set(),
    counted = new WeakSet();
  let time = 0,
    lastId = 0,
    calls = 0,
    draws = 0,
    drewToCanvas = false,
    firstFrame = null,
    freeRunning = true;

  window.requestAnimationFrame = window.webkitRequestAnimationFrame = (fn) => (queue.set(++lastId, fn), lastId);
  window.cancelAnimationFrame = window.webkitCancelAnimationFrame = (id) => void queue.delete(id);
  performance.now = () => time;
  Date.now = () => epoch + Math.floor(time);
  window.Date = new Proxy(Date, {
    construct: (D, args, to) => Reflect.construct(D, args.length ? args : [D.now()], to),
  });

  function countCalls(target, gl) {
    for (const name in target) {
      const fn = target[name],
        isDraw = /^(multiD|d)raw(Arrays|Elements|RangeElements)/.test(name);
      if (typeof fn !== 'function') continue;
      target[name] = function () {
        calls++;
        if (isDraw) draws++;
        if (isDraw || name === 'blitFramebuffer') {
          touched.add(gl);
          drewToCanvas ||= !Object.getPrototypeOf(gl).getParameter.call(gl, gl.FRAMEBUFFER_BINDING);
        }
        const result = fn.apply(this, arguments);
        if (name === 'getExtension' && result && !counted.has(result)) countCalls(result, gl);
        return result;
      };
    }
    counted.add(target);
  }
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const getContext = prototype.getContext;
    prototype.getContext = function (type, ...rest) {
      const gl = getContext.call(this, type, ...rest);
      if (gl && /webgl/.test(type) && !contexts.has(gl)) {
        contexts.add(gl);
        countCalls(gl, gl);
      }
      return gl;
    };
  }

  const memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memories.push(...Object.values(instance.exports ?? {}).filter((part) => part instanceof WebAssembly.Memory));
    return instance;
  };

  // Waits for all queued GL work by reading one pixel of each context that drew.
  function sync() {
    for (const gl of touched) {
      const call = (name, ...args) => Object.getPrototypeOf(gl)[name].apply(gl, args);
      const v2 = gl instanceof WebGL2RenderingContext,
        target = v2 ? gl.READ_FRAMEBUFFER : gl.FRAMEBUFFER;
      const framebuffer = call('getParameter', v2 ? gl.READ_FRAMEBUFFER_BINDING : gl.FRAMEBUFFER_BINDING);
      const pack = v2 && call('getParameter', gl.PIXEL_PACK_BUFFER_BINDING);
      call('bindFramebuffer', target, null);
      if (pack) call('bindBuffer', gl.PIXEL_PACK_BUFFER, null);
      call('readPixels', 0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      if (pack) call('bindBuffer', gl.PIXEL_PACK_BUFFER, pack);
      call('bindFramebuffer', target, framebuffer);
    }
    touched.clear();
    if (drewToCanvas) firstFrame ??= performance.timeOrigin + realNow();
  }
  const vsync = () => new Promise((done) => (realRaf(done), setTimeout(done, 250))); // hidden frames get no rAF
  // After two real frames the compositor has finished showing the last one.
  const shown = () => vsync().then(vsync);

  async function step(dt = 1000 / 60) {
    sync(); // work issued between frames is not this frame's
    time += dt;
    calls = draws = 0;
    const start = realNow();
    for (const [id, fn] of new Map(queue)) {
      if (!queue.delete(id)) continue;
      try {
        fn(time);
      } catch (error) {
        reportError(error);
      }
      await Promise.resolve(); // let the callback's microtasks run
    }
    const mainMs = realNow() - start;
    sync();
    return { frameMs: realNow() - start, mainMs, draws, calls };
  }
  void (async function runUntilFirstFrame() {
    await vsync();
    if (freeRunning && !firstFrame) await step().then(runUntilFirstFrame);
  })();

  const area = (gl) => (gl.canvas.isConnected ? gl.drawingBufferWidth * gl.drawingBufferHeight : 0);
  const largest = () => [...contexts].toSorted((a, b) => area(b) - area(a))[0];
  window.__frameCost = {
    step,
    contexts,
    realNow,
    sync,
    shown,
    async next() {
      freeRunning = false;
      await shown();
      return step();
    },
    heap: () => Math.max(0, ...memories.map(({ buffer }) => buffer.byteLength)),
    canvas: () => largest()?.canvas,
    info(gl = largest()) {
      return (
        firstFrame && {
          firstFrame,
          area: area(gl),
          canvas: `${gl.drawingBufferWidth}x${gl.drawingBufferHeight}`,
          msaa: gl.getContextAttributes()?.antialias,
        }
      );
    },
  };
}
