// The link targets of cmake/WebApp.cmake that ship; web/engine/module.ts has the same names.

/** @type {Record<string, string[]>} Those that draw one effect, with where its own shaders lie. */
export const SINGLE_CORES = {
  ripple: ['art/ripple/', 'passes/ripple/', 'passes/picture.frag', 'passes/smooth.frag'],
  water: ['art/water/', 'passes/water/', 'passes/picture.frag'],
  lightning: ['art/lightning/', 'passes/lightning/', 'passes/bolt/'],
};

export const CORES = ['figure', 'playground', ...Object.keys(SINGLE_CORES)];
