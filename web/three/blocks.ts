// The blocks of shaders/blocks/ are plain structs here, so that they take none of the renderer's binding points.
import type { IUniform } from 'three';
import type { Address } from '../sim/core.ts';
import type { ThreeCore } from './core.ts';

/** Alignment and size under std140, in floats. */
const LAYOUTS: Record<string, [number, number]> = {
  float: [1, 1],
  int: [1, 1],
  vec2: [2, 2],
  ivec2: [2, 2],
  vec3: [4, 3],
  vec4: [4, 4],
  mat4: [4, 16],
};

/** A uniform whose fields are read from the core's copy of a block, as the shader declares them. */
export class Block<Fields = object> implements IUniform<Fields> {
  readonly value = {} as Fields;
  readonly #words: Float32Array;

  constructor(source: string, name: string) {
    const body = new RegExp(`UNIFORMS\\(${name}\\) \\{([^}]*)`).exec(source)?.[1] ?? '';
    let end = 0;
    const members = [...body.matchAll(/(\w+)\s+(\w+)(?:\[(\w+)\])?;/g)].map(
      ([, type = '', field = '', count = '1']) => {
        const [alignment, size] = LAYOUTS[type] as [number, number];
        const start = Math.ceil(end / alignment) * alignment;
        end = start + size * Number(new RegExp(`int ${count} = (\\d+)`).exec(source)?.[1] ?? count);
        return { type, field, start, end };
      },
    );
    this.#words = new Float32Array(end);
    for (const { type, field, start, end: after } of members) {
      const view = new (type[0] === 'i' ? Int32Array : Float32Array)(
        this.#words.buffer as ArrayBuffer,
        4 * start,
        after - start,
      );
      Object.defineProperty(this.value, field, { get: () => (view.length > 1 ? view : view[0]) });
    }
  }

  read(core: ThreeCore, address: Address): void {
    this.#words.set(core.floats(address, this.#words.length));
  }
}
