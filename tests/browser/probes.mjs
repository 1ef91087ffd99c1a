// Scripts that run in the page before Squall's, to watch it or to stand in for a lesser device.

/** `probe.draws`, `probe.live()` contexts, `probe.objects` in GL, `probe.listeners` on the page, `probe.heap()` bytes. */
export function watch() {
  const contexts = new Set();
  const memories = [];
  const probe = (window.probe = {
    draws: 0,
    objects: 0,
    listeners: new Set(),
    contexts,
    live: () => [...contexts].filter((gl) => !gl.isContextLost()),
    heap: () => Math.max(...memories.map((memory) => memory.deref()?.buffer.byteLength ?? 0)),
    instances: () => memories.filter((memory) => memory.deref()).length,
  });
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      after.call(this, result, ...args);
      return result;
    };
  };
  wrap(HTMLCanvasElement.prototype, 'getContext', (gl, type) => gl && type === 'webgl2' && contexts.add(gl));
  wrap(WebAssembly, 'instantiate', (pending) =>
    pending.then(({ exports }) =>
      memories.push(
        ...Object.values(exports)
          .filter((each) => each.buffer)
          .map((each) => new WeakRef(each)),
      ),
    ),
  );
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl)) {
    if (/^(draw(Arrays|Elements)|blitFramebuffer)/.test(name)) wrap(gl, name, () => probe.draws++);
    if (name.startsWith('create')) wrap(gl, name, () => probe.objects++);
    if (name.startsWith('delete')) wrap(gl, name, (_, object) => object && probe.objects--);
  }
  wrap(EventTarget.prototype, 'addEventListener', function (_, type, listener, options) {
    if (this && this !== window && this !== document && !(this instanceof MediaQueryList)) return;
    const record = { type, listener };
    probe.listeners.add(record);
    options?.signal?.addEventListener('abort', () => probe.listeners.delete(record));
  });
  wrap(EventTarget.prototype, 'removeEventListener', (_, type, listener) => {
    for (const record of probe.listeners)
      if (record.type === type && record.listener === listener) probe.listeners.delete(record);
  });
}

/** No extensions, and the least that WebGL2 promises. Asking for more fails, as it would on such a device. */
export function weakDevice() {
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension, getParameter, texStorage2D, renderbufferStorageMultisample } = gl;
  const least = { [gl.MAX_TEXTURE_SIZE]: 2048, [gl.MAX_RENDERBUFFER_SIZE]: 2048, [gl.MAX_SAMPLES]: 4 };
  gl.getSupportedExtensions = () => ['WEBGL_lose_context'];
  gl.getExtension = function (name) {
    return name === 'WEBGL_lose_context' ? getExtension.call(this, name) : null;
  };
  gl.getParameter = function (name) {
    return least[name] ?? getParameter.call(this, name);
  };
  for (const original of [texStorage2D, renderbufferStorageMultisample]) {
    gl[original.name] = function (...args) {
      if (Math.max(args[3], args[4]) > 2048) console.error(`${original.name} of ${args[3]} x ${args[4]}`);
      return original.apply(this, args);
    };
  }
}

/** Animation frames come only from `await runFrames(count, hertz)`, on a clock of their own. */
export function manualClock() {
  const waiting = new Map();
  let [time, last] = [0, 0];
  performance.now = () => time;
  window.requestAnimationFrame = (callback) => waiting.set(++last, callback) && last;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.runFrames = async (count, hertz = 60) => {
    for (let i = 0; i < count; i++) {
      time += 1000 / hertz;
      for (const [id, callback] of new Map(waiting)) if (waiting.delete(id)) callback(time);
      await Promise.resolve();
    }
  };
}

/** Draw calls over the next few frames. Needs `watch`. */
export function drawsSoon(page, frames = 6) {
  return page.evaluate(async (count) => {
    const next = () => new Promise(requestAnimationFrame);
    for (let i = 0; i < 3; i++) await next();
    const before = window.probe.draws;
    for (let i = 0; i < count; i++) await next();
    return window.probe.draws - before;
  }, frames);
}

/** The rules of axe-core that the page breaks. */
export async function accessibilityFaults(page) {
  const { default: axe } = await import('axe-core');
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}
