// One text for Shadertoy's Image tab. Shadertoy takes no pictures of one's own, so maps are shrunk into the code.
import { type TextureMap, flipped, shrunk } from '../capture.ts';
import { type Target, mapName } from '../recipe.ts';
import { type Program, joined } from '../translate/link.ts';
import { constant, declare } from '../translate/parse.ts';
import { comment, literal, table } from '../translate/text.ts';

const MOST_TEXELS = 400;

function embed(sampler: string, map: TextureMap): string {
  const scale = Math.min(1, Math.sqrt(MOST_TEXELS / (map.width * map.height)));
  const [width, height] = [Math.ceil(map.width * scale), Math.ceil(map.height * scale)];
  const texels = new Uint32Array(flipped(shrunk(map, { width, height })).data.buffer);
  const name = `${mapName(sampler).toUpperCase()}_MAP`;
  const size = literal('vec2', [width, height]);
  return `
${table(
  name,
  'uint',
  Array.from(texels, (texel) => `0x${texel.toString(16).padStart(8, '0')}u`),
)}
vec4 ${sampler}Texel(vec2 cell) {
  ivec2 at = ivec2(${map.repeats ? `mod(cell + 0.5, ${size})` : `clamp(cell, vec2(0.0), ${size} - 1.0)`});
  return vec4((uvec4(${name}[at.y * ${width} + at.x]) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}

vec4 ${sampler}(vec2 uv, float lod) {
  vec2 place = uv * ${size} - 0.5, cell = floor(place), way = place - cell;
  return mix(mix(${sampler}Texel(cell), ${sampler}Texel(cell + vec2(1.0, 0.0)), way.x),
             mix(${sampler}Texel(cell + vec2(0.0, 1.0)), ${sampler}Texel(cell + 1.0), way.x), way.y);
}
`;
}

/** GLSL that defines each sampler as a function. */
export function embedded(maps: Record<string, TextureMap>): string {
  return Object.entries(maps)
    .map(([sampler, map]) => embed(sampler, map))
    .join('');
}

export const shadertoy: Target = {
  entries: () => ['mainImage'],
  own: [],
  // Shadertoy's own main() and its variables share the text.
  reserved: /^(main|outColor|HW_PERFORMANCE)$/,
  async write({ heading, programs, params }) {
    const { code, parameters, state, comments } = Object.values(programs)[0] as Program;
    const values = parameters.map((parameter) => {
      const help = params.get(parameter.name)?.help;
      const note = help ? comment(help) : parameter.note;
      return parameter.value ? constant({ ...parameter, note }).text : `${declare(parameter)};`;
    });
    const globals = state.map((variable) => `${declare(variable)};`).join('\n');
    const at = code.findIndex(({ kind }) => kind === 'function');
    const parts = [heading, values.join('\n'), joined(code.slice(0, at)), globals, joined(code.slice(at))];
    return {
      'image.glsl': comments.show(`${parts.join('\n\n')}\n`),
      'README.txt': `Paste image.glsl into the Image tab of a new shader on Shadertoy. The values are at its top.
The ripples and the 2D water lie over whatever picture you put in iChannel0.\n`,
    };
  },
};
