/**
 * Runs in the page. While `recording.on`, each draw adds a row to `recording.rows`. To count its fragments, it is
 * repeated into a twin target whose blending multiplies by a constant, so that the result tells how often.
 */
export function recorder() {
  const KEEP = 224 / 255;
  const layers = Array.from({ length: 256 }, (_, i) => Math.round(Math.log(Math.max(i, 1) / 255) / Math.log(KEEP)));
  const recording = (window.recording = { on: false, rows: [] });
  const [twins, sources] = [new Map(), new WeakMap()];
  const { prototype } = WebGL2RenderingContext;
  const { clear } = prototype;

  function twinOf(gl) {
    const key = gl.getParameter(gl.FRAMEBUFFER_BINDING) ?? gl;
    return twins.getOrInsertComputed(key, () => ({ framebuffer: gl.createFramebuffer(), width: 0, height: 0 }));
  }

  function bytesInAPixel(gl) {
    const bits = ['RED', 'GREEN', 'BLUE', 'ALPHA'].reduce((sum, name) => sum + gl.getParameter(gl[`${name}_BITS`]), 0);
    return 2 ** Math.ceil(Math.log2(Math.max(bits, 8) / 8));
  }

  function resize(gl, twin, width, height, hasDepth) {
    Object.assign(twin, { width, height, staleDepth: true });
    const attachments = [[gl.COLOR_ATTACHMENT0, gl.RGBA8]];
    if (hasDepth) attachments.push([gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24]);
    for (const [attachment, format] of attachments) {
      const buffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorage(gl.RENDERBUFFER, format, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    }
  }

  /** A function that puts back the state which counting changes. */
  function keepState(gl) {
    const get = (name) => gl.getParameter(gl[name]);
    const calls = [
      ['blendFuncSeparate', ...['SRC_RGB', 'DST_RGB', 'SRC_ALPHA', 'DST_ALPHA'].map((name) => get(`BLEND_${name}`))],
      ['blendEquationSeparate', get('BLEND_EQUATION_RGB'), get('BLEND_EQUATION_ALPHA')],
      ['clearColor', ...get('COLOR_CLEAR_VALUE')],
      ['colorMask', ...get('COLOR_WRITEMASK')],
      ['bindRenderbuffer', gl.RENDERBUFFER, get('RENDERBUFFER_BINDING')],
      ['bindFramebuffer', gl.DRAW_FRAMEBUFFER, get('DRAW_FRAMEBUFFER_BINDING')],
      ['bindFramebuffer', gl.READ_FRAMEBUFFER, get('READ_FRAMEBUFFER_BINDING')],
      [gl.isEnabled(gl.BLEND) ? 'enable' : 'disable', gl.BLEND],
    ];
    return () => calls.forEach(([name, ...args]) => gl[name](...args));
  }

  function count(gl, draw) {
    const [x, y, width, height] = gl.getParameter(gl.VIEWPORT);
    const hasDepth = gl.getParameter(gl.DEPTH_BITS) > 0;
    const depthBytes = hasDepth && gl.isEnabled(gl.DEPTH_TEST) ? 2 : 0;
    const bytes = bytesInAPixel(gl) * (gl.isEnabled(gl.BLEND) ? 2 : 1) + depthBytes;
    const [twin, restore, writesDepth] = [twinOf(gl), keepState(gl), gl.getParameter(gl.DEPTH_WRITEMASK)];
    gl.bindFramebuffer(gl.FRAMEBUFFER, twin.framebuffer);
    if (twin.width < x + width || twin.height < y + height) resize(gl, twin, x + width, y + height, hasDepth);
    gl.colorMask(true, true, true, true);
    gl.depthMask(true);
    gl.clearColor(1, 1, 1, 1);
    clear.call(gl, gl.COLOR_BUFFER_BIT | (twin.staleDepth ? gl.DEPTH_BUFFER_BIT : 0));
    twin.staleDepth = false;
    gl.depthMask(writesDepth);
    gl.enable(gl.BLEND);
    gl.blendEquation(gl.FUNC_ADD);
    gl.blendFunc(gl.ZERO, gl.CONSTANT_COLOR);
    gl.blendColor(KEEP, KEEP, KEEP, KEEP);
    draw();
    const pixels = new Uint8Array(4 * width * height);
    gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    restore();
    let fragments = 0;
    for (let i = 0; i < pixels.length; i += 4) fragments += layers[pixels[i]];
    return { fragments, bytes: fragments * bytes };
  }

  function before(name, action, always = false) {
    const real = prototype[name];
    prototype[name] = function (...args) {
      if (always || recording.on) action(this, args, () => real.apply(this, args));
      return real.apply(this, args);
    };
  }
  const keepSources = (gl, [program]) => {
    const texts = gl.getAttachedShaders(program).map((shader) => gl.getShaderSource(shader));
    sources.set(program, texts);
  };
  before('linkProgram', keepSources, true);
  before('clear', (gl, [mask]) => (twinOf(gl).staleDepth ||= (mask & gl.DEPTH_BUFFER_BIT) !== 0));
  before('blitFramebuffer', (gl, args) => {
    const fragments = Math.abs((args[6] - args[4]) * (args[7] - args[5]));
    recording.rows.push({ fragments, bytes: 3 * fragments * bytesInAPixel(gl), vertices: 0, triangles: 0 });
  });
  // The positions of the count and of the instance count, and how often an index reuses a vertex.
  const DRAWS = {
    drawArrays: [2, 9, 1],
    drawArraysInstanced: [2, 3, 1],
    drawElements: [1, 9, 3],
    drawElementsInstanced: [1, 4, 3],
  };
  for (const [name, [countAt, instancesAt, reuse]] of Object.entries(DRAWS)) {
    before(name, (gl, args, draw) => {
      const [corners, isList] = [args[countAt] * (args[instancesAt] ?? 1), args[0] === gl.TRIANGLES];
      recording.rows.push({
        ...count(gl, draw),
        vertices: isList ? corners / reuse : corners,
        triangles: isList ? corners / 3 : corners,
        sources: sources.get(gl.getParameter(gl.CURRENT_PROGRAM)),
      });
    });
  }
}
