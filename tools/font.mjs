import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
// @ts-expect-error The package has no typings.
import subsetFont from 'subset-font';

const ASCII = String.fromCodePoint(...Array.from({ length: 95 }, (_, i) => 32 + i));
export const GLYPHS = `${ASCII}°±²³µ·×–’“”…`;

/**
 * Inter Medium as TrueType, with only the glyphs that the overlay shows. ImGui does no shaping, so no layout tables.
 * @returns {Promise<Uint8Array>}
 */
export function overlayFont() {
  const path = createRequire(import.meta.url).resolve('@fontsource/inter/files/inter-latin-500-normal.woff2');
  return subsetFont(readFileSync(path), GLYPHS, { targetFormat: 'sfnt', noLayoutClosure: true });
}
