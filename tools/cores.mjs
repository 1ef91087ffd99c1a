/** The link targets of cmake/WebApp.cmake that ship; web/engine/module.ts has the same names. */
export const CORES = ['figure', 'playground'];
