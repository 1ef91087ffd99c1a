/**
 * Runs in the page: random use of the public API from a seed. Every so often it checks that the scene answers with
 * finite numbers and that its link opens cleanly; and that, back at its defaults, it still draws a picture.
 * Gives the fault and the actions that led to it, or nothing.
 */
export async function monkey(scene, { seed, actions }) {
  let state = seed;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const valueFor = ({ type, min, max, options }) => {
    if (type === 'number')
      return pick([min, max, min + random() * (max - min), min + random() ** 4 * (max - min), -1e30, Number.NaN]);
    if (type === 'list') return Array.from({ length: random() * 5 }, () => [pick([min, max, random()]), random()]);
    return { boolean: random() < 0.5, color: pick(['000', 'fff', 'f00', '3af']), choice: options && pick(options) }[
      type
    ];
  };
  const pointer = (type) => {
    const { left, top, width, height } = scene.getBoundingClientRect();
    const at = { clientX: left + width * (1.2 * random() - 0.1), clientY: top + height * (1.2 * random() - 0.1) };
    const event = new PointerEvent(type, { ...at, pointerId: pick([1, 2]), bubbles: true, composed: true });
    scene.shadowRoot.querySelector('.picture').dispatchEvent(event);
    return [type, at];
  };
  const call = async (method, ...args) => {
    await scene[method](...args);
    return [method, ...args];
  };
  const setOne = () => {
    const param = pick(scene.schema());
    return call('set', { [param.key]: valueFor(param) });
  };
  const resize = () =>
    Object.entries({ width: pick([1, 24, 48, 96]), height: pick([1, 24, 54]) }).map(
      ([side, pixels]) => (scene.style[side] = `${pixels}px`),
    );
  const weighted = [
    [40, setOne],
    [10, () => call('tap', random(), random())],
    [18, () => pointer(pick(['pointerdown', 'pointermove', 'pointermove', 'pointerup', 'pointercancel']))],
    [10, () => call('step', pick([0.004, 0.016, 0.1]))],
    [2, () => call('seek', pick([0, random() * 100, 86400, 1e7]))],
    [3, () => call('set', { paused: random() < 0.2 })],
    [2, () => call('set', { preset: pick(scene.effects().find(({ name }) => name === scene.get().fx).presets).name })],
    [2, () => call('set', { fx: pick(scene.effects()).name })],
    [3, () => call(pick(['undo', 'redo']))],
    [3, resize],
    [3, () => new Promise(requestAnimationFrame)],
  ].flatMap(([weight, action]) => Array.from({ length: weight }, () => action));

  async function check() {
    const { fx } = scene.get();
    const numbers = [...scene.bolts().flat(2), ...scene.measurements().map(({ value }) => value)];
    if (['ripple', 'ocean', 'storm'].includes(fx)) numbers.push(scene.heightAt(0.01, 0.02));
    if (!numbers.every((number) => Number.isFinite(number))) throw new Error('an answer is not finite');
    const link = scene.link();
    if (link.length > 1900) throw new Error('the link is too long');
    scene.load(link);
    if (scene.warnings.length > 0) throw new Error(scene.warnings.join());
    scene.load(`fx=${fx}&quality=low`);
    const { data } = (await scene.toCanvas({ width: 32, height: 18 })).getContext('2d').getImageData(0, 0, 32, 18);
    if (new Set(data).size < 8) throw new Error('the frame is blank');
    scene.load(link);
  }

  const recent = [];
  let failure;
  scene.addEventListener('error', ({ message }) => (failure = message));
  try {
    for (let i = 1; i <= actions; i++) {
      recent.push(await pick(weighted)());
      if (recent.length > 40) recent.shift();
      if (failure) throw new Error(failure);
      if (i % 40 === 0) await check();
    }
  } catch (error) {
    return `${error.message} at ${scene.link()} after ${JSON.stringify(recent)}`;
  }
  return undefined;
}
