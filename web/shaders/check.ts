// Compiles an edited material in every stage that includes it, before the scene sees it.
import type { Engine } from '../engine/engine.ts';
import { expandStage, switchesOf, withSwitches } from './expand.ts';
import { pathOf } from './materials.ts';

export interface Fault {
  /** From 1. */
  line: number;
  message: string;
}

/** `line` is that of the first fault. */
export class ShaderError extends Error {
  readonly line: number;
  readonly faults: Fault[];

  constructor(material: string, faults: Fault[]) {
    super(faults.map(({ line, message }) => `Line ${line} of ${material}: ${message}`).join('\n'));
    this.line = faults[0]?.line ?? 1;
    this.faults = faults;
  }
}

/** The number by which the compiler names the user's text; all other text is 0. */
const OWN = 1;
const MOST_FAULTS = 5;

function numbered(lines: string[]): string {
  const marked = lines.map((text, i) =>
    text.startsWith('#include') ? `#line 1 0\n${text}\n#line ${i + 2} ${OWN}` : text,
  );
  return `#line 1 ${OWN}\n${marked.join('\n')}\n#line 1 0`;
}

/** A fault in the code around a material comes of something that it lacks, defines twice or leaves open. */
function faultsIn(log: string, lines: string[]): Fault[] {
  const last = lines.findLastIndex((text) => text.trim()) + 1 || 1;
  const errors = [...log.matchAll(/^ERROR: (\d+):(\d+): (.*)/gm)];
  const own = errors.filter(([, text]) => Number(text) === OWN).slice(0, MOST_FAULTS);
  if (own.length > 0) return own.map(([, , line, message = '']) => ({ line: Math.min(Number(line), last), message }));
  const message = errors[0]?.[3] ?? log.trim();
  const word = /^'(\w+)'/.exec(message)?.[1];
  const unclosed = lines.join().split('{').length > lines.join().split('}').length;
  const mention = word && !unclosed ? lines.findIndex((text) => text.replace(/\/\/.*/, '').includes(word)) + 1 : 0;
  const where = unclosed ? 'A brace is left open' : 'In the code that uses this material';
  return [{ line: mention || last, message: `${where}: ${message}` }];
}

/** Empty if it compiles, and undefined if the context was lost meanwhile. */
export async function findFaults(engine: Engine, material: string, source: string): Promise<Fault[] | undefined> {
  const { gl } = engine;
  const lines = source.split('\n');
  for (const [i, text] of lines.entries()) {
    const path = /^#include "(.+)"/.exec(text)?.[1];
    if (path && !(path.endsWith('.glsl') && engine.source(path))) {
      return [{ line: i + 1, message: `There is no ${path} to include.` }];
    }
  }
  const read = (path: string): string => (path === pathOf(material) ? numbered(lines) : engine.source(path));
  const shaders = Object.keys(engine.files).flatMap((path) => {
    const included = new Set<string>();
    const stage = /\.(vert|frag)$/.test(path) ? expandStage(path, read, included) : '';
    if (!included.has(pathOf(material))) return [];
    return [[], switchesOf(stage)].flatMap((names) => {
      const shader = gl.createShader(path.endsWith('.vert') ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
      if (!shader) return [];
      gl.shaderSource(shader, withSwitches(stage, names));
      gl.compileShader(shader);
      return [shader];
    });
  });
  await engine.finished();
  const failed = shaders.find((shader) => !gl.getShaderParameter(shader, gl.COMPILE_STATUS));
  const log = failed && gl.getShaderInfoLog(failed);
  for (const shader of shaders) gl.deleteShader(shader);
  if (engine.lost) return undefined;
  return failed ? faultsIn(log ?? '', lines) : [];
}
