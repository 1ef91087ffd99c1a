import { chromium as launcher } from 'playwright-core';
import { chromium } from './toolchain.mjs';

/** The backend that SQUALL_GPU names, such as `vulkan`, `gl-egl`, `metal` or `default`, draws on this machine's GPU. */
export const gpu = process.env.SQUALL_GPU;

// SwiftShader gives WebGL2 without a GPU, and the same pixels on every machine.
const FLAGS = [
  `--use-angle=${gpu ?? 'swiftshader'}`,
  ...(gpu ? ['--enable-gpu', '--ignore-gpu-blocklist'] : ['--enable-unsafe-swiftshader']),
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
