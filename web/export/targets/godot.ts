// A Godot 4 project. All that an effect needs lies in one folder, to copy into another project.
import type { Pixels } from '../../engine/readback.ts';
import { flipped, shrunk } from '../capture.ts';
import { type Dish, type Files, type Target, mapName } from '../recipe.ts';
import { RESERVED, toGodot } from '../translate/gdshader.ts';
import type { Parameter, Program } from '../translate/link.ts';
import { declare } from '../translate/parse.ts';
import { comment, float, splitList } from '../translate/text.ts';
import { demoScript, flatScene, project, seaScene } from './godot-scenes.ts';

/** The numbers of each, by its name. */
type Tables = Map<string, number[]>;

/** A shorter table stays in the code. */
const LEAST_ROWS = 32;

/** Uncompressed RGBA. Godot reads a DDS as it is, where it would import a PNG, and might compress its data. */
function dds(pixels: Pixels, mipmaps: boolean): Uint8Array {
  const levels = [pixels];
  const count = mipmaps ? 1 + Math.floor(Math.log2(Math.max(pixels.width, pixels.height))) : 1;
  for (let last = pixels; levels.length < count; levels.push(last)) {
    last = shrunk(last, { width: last.width >> 1 || 1, height: last.height >> 1 || 1 });
  }
  const header = new Uint32Array(32);
  header.set([
    0x20534444,
    124,
    mipmaps ? 0x2100f : 0x100f,
    pixels.height,
    pixels.width,
    4 * pixels.width,
    0,
    levels.length,
  ]);
  header.set([32, 0x41, 0, 32, 0xff, 0xff00, 0xff0000, 0xff000000, mipmaps ? 0x401008 : 0x1000], 19);
  const file = new Uint8Array(levels.reduce((sum, { data }) => sum + data.length, header.byteLength));
  let at = 0;
  for (const part of [new Uint8Array(header.buffer), ...levels.map(({ data }) => data)]) {
    file.set(part, at);
    at += part.length;
  }
  return file;
}

function uniform(parameter: Parameter, { params, pose }: Dish): string {
  const param = params.get(parameter.name);
  const range = [param?.min, param?.max, param?.step].map((limit) => float(limit ?? 0)).join(', ');
  // In space Godot would make a colour linear, and the shader takes it as displayed.
  const hint = param?.type === 'color' ? (pose ? '' : ' : source_color') : param ? ` : hint_range(${range})` : '';
  const note = param ? comment(param.help) : parameter.note;
  return `${note}\nuniform ${declare(parameter)}${hint}${parameter.value ? ` = ${parameter.value}` : ''};`.trim();
}

function sampler(name: string, { maps }: Dish): string {
  const map = maps[name];
  const filter = map?.mipmaps ? 'filter_linear_mipmap' : 'filter_linear';
  return `uniform sampler2D ${name} : ${map ? '' : 'hint_screen_texture, '}${filter}, repeat_${map?.repeats ? 'enable' : 'disable'};`;
}

/**
 * Takes the tables of vectors out of the code, for the material to hold. Under Vulkan, a driver may copy a constant
 * array for every pixel.
 */
function takeTables(program: Program): Tables {
  const tables: Tables = new Map();
  program.code = program.code.filter(({ name, text }) => {
    const rows = /^const vec4 \w+\[\d+\] = vec4\[\]\(([^]*)\);$/.exec(text)?.[1] ?? '';
    const numbers = rows.replace(/vec4\(|\)/g, '').split(',');
    if (numbers.length < 4 * LEAST_ROWS || numbers.length !== 4 * splitList(rows).length) return true;
    if (numbers.every((number) => Number.isFinite(Number(number)))) tables.set(name, numbers.map(Number));
    return !tables.has(name);
  });
  return tables;
}

function shader(program: Program, tables: Tables, dish: Dish): string {
  const kind = dish.pose
    ? 'shader_type spatial;\nrender_mode unshaded, cull_disabled, skip_vertex_transform, fog_disabled;\n\nvarying vec3 vRest;'
    : 'shader_type canvas_item;\nrender_mode blend_premul_alpha;';
  const uniforms = (plain: boolean): string =>
    program.parameters
      .filter(({ name, key }) => (name === key) === plain)
      .map((parameter) => uniform(parameter, dish))
      .join('\n');
  const maps = program.samplers.map((name) => sampler(name, dish)).join('\n');
  const parts = [
    dish.heading,
    kind,
    uniforms(true),
    'group_uniforms derived;',
    uniforms(false),
    maps,
    Array.from(tables, ([name, { length }]) => `uniform vec4 ${name}[${length / 4}];`).join('\n'),
    toGodot(program),
  ];
  return program.comments.show(`${parts.filter(Boolean).join('\n\n')}\n`);
}

function material(folder: string, name: string, samplers: string[], tables: Tables): string {
  const maps = samplers.map(
    (each) => `[ext_resource type="Texture2D" path="res://${folder}/${mapName(each)}.dds" id="${each}"]\n`,
  );
  const values = [
    ...samplers.map((each) => `${each} = ExtResource("${each}")`),
    ...Array.from(tables, ([each, numbers]) => `${each} = PackedFloat32Array(${numbers.join(', ')})`),
  ];
  return `[gd_resource type="ShaderMaterial" format=3]

[ext_resource type="Shader" path="res://${folder}/${name}.gdshader" id="shader"]
${maps.join('')}
[resource]
shader = ExtResource("shader")
${values.map((value) => `shader_parameter/${value}\n`).join('')}`;
}

export const godot: Target = {
  entries: ({ pose }) => (pose ? ['vertex', 'fragment'] : ['fragment']),
  own: ['uScreen'],
  reserved: RESERVED,
  async write(dish) {
    const { name, programs, maps, backdrop, pose } = dish;
    const folder = `squall_${name}`;
    const files: Files = {
      'project.godot': project(name, folder),
      'README.txt': `Squall's ${name} for Godot 4. Import project.godot in the Project Manager, and press Play.
To use it in a project of your own, copy ${folder} to that project's root. Its values are the material's parameters.
To tune it and export it again: ${dish.link}\n`,
      [`${folder}/demo.tscn`]: pose ? seaScene(folder, pose) : flatScene(folder, name, Boolean(backdrop)),
      [`${folder}/demo.gd`]: demoScript(dish),
    };
    if (backdrop) files[`${folder}/backdrop.dds`] = dds(backdrop, false);
    for (const [each, map] of Object.entries(maps))
      files[`${folder}/${mapName(each)}.dds`] = dds(flipped(map), map.mipmaps);
    for (const [each, program] of Object.entries(programs)) {
      const tables = takeTables(program);
      files[`${folder}/${each}.gdshader`] = shader(program, tables, dish);
      files[`${folder}/${each}.tres`] = material(
        folder,
        each,
        program.samplers.filter((used) => maps[used]),
        tables,
      );
    }
    return files;
  },
};
