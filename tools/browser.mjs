import { chromium as launcher } from 'playwright-core';
import { chromium } from './toolchain.mjs';

// SwiftShader gives WebGL2 without a GPU, and the same pixels on every machine.
const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/**
 * @param {string[]} flags
 * @returns {Promise<import('playwright-core').Browser>}
 */
export function launch(flags = []) {
  return launcher.launch({ executablePath: chromium(), args: [...FLAGS, ...flags] });
}
