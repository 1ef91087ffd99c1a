// exportShader(): the shipped passes and materials, with the scene's values and maps, in another engine's language.
import written from 'squall:files';
import type { Presenter } from '../element/presenter.ts';
import { momentOf, withTwin } from '../element/twin.ts';
import type { Engine } from '../engine/engine.ts';
import { Archive } from '../record/zip.ts';
import type { Param, ShaderTarget, Value } from '../types.ts';
import { Capture, type TextureMap } from './capture.ts';
import common from './glsl/common.glsl';
import flat from './glsl/flat.glsl';
import type { Cook, Dish, Target } from './recipe.ts';
import { lightning } from './recipes/lightning.ts';
import { ocean } from './recipes/ocean.ts';
import { ripple } from './recipes/ripple.ts';
import { water } from './recipes/water.ts';
import { godot } from './targets/godot.ts';
import { embedded, shadertoy } from './targets/shadertoy.ts';
import { unity } from './targets/unity.ts';
import { type Program, type ReadBlock, link, readUnit, renameAll } from './translate/link.ts';
import { comment, declaredIn, setApart } from './translate/text.ts';

const TARGETS: Record<ShaderTarget, Target> = { godot, unity, shadertoy };
const COOKS: Record<string, Cook> = { ripple, water, ocean, lightning, storm: ocean };
const SHARED: Record<string, string> = { 'export/common.glsl': common, 'export/flat.glsl': flat };
const HOST_VALUES = { clock: -1, reach: 20_000, scene: 0 };
/** The blocks that the exports declare, which no frame sets. */
const OWN_BLOCKS = new Set(['Tuned', 'Godot', 'Source']);

function numbersOf(value: Value | number[] | undefined): number[] {
  if (typeof value === 'string') return (value.match(/\w\w/g) ?? []).map((byte) => Number.parseInt(byte, 16) / 255);
  return [value ?? 0].flat(2).map(Number);
}

/** A parameter that holds one of the scene's values, or is the export's own, goes by that plain name. */
function nameParameters(
  program: Program,
  target: Target,
  schema: Param[],
  values: Record<string, Value>,
): Map<string, Param> {
  const names = new Map<string, string>();
  const params = new Map<string, Param>();
  for (const { name, group, key, numbers } of program.parameters) {
    const param = schema.find((each) => each.key === key && /number|color/.test(each.type));
    const same = param && numbersOf(values[key]).every((value, i) => Math.abs(value - (numbers[i] ?? NaN)) < 1e-4);
    if (!same && !/^(tuned|godot|source)$/.test(group)) continue;
    names.set(name, key);
    if (param) params.set(key, param);
  }
  renameAll(program, target.reserved, names);
  return params;
}

/** Reads the files that an export's `source` includes. A name that an edit adds gives way to the export's own. */
function readerFor(twin: Engine, source: string): (path: string) => string {
  const taken = ['begin', ...declaredIn(common + flat + source)];
  return (path) => {
    const shipped = SHARED[path] ?? written[path] ?? '';
    const text = path.startsWith('materials/') ? twin.source(path) : shipped;
    if (text === shipped) return text;
    const [now, before] = [declaredIn(text), declaredIn(shipped)];
    const clashes = taken.filter((each) => now.includes(each) && !before.includes(each));
    return setApart(text, clashes);
  };
}

async function prepare(capture: Capture, name: ShaderTarget, address: string): Promise<Dish> {
  const { twin } = capture;
  const target = TARGETS[name];
  twin.set({ view: 'final' });
  const [values, schema] = [twin.values(), twin.schema()];
  const recipe = await (COOKS[values.fx] as Cook)(capture, values, name);
  const own: Record<string, Value | number[]> = { ...HOST_VALUES, ...values, ...recipe.tuned };
  const readBlock: ReadBlock = (block) =>
    OWN_BLOCKS.has(block.name)
      ? block.fields.map((field) => numbersOf(own[field.name]))
      : capture.block(block.name, block.fields);
  const build = async (source: string): Promise<Program> => {
    const unit = await readUnit(`#define ${name.toUpperCase()}\n${source}`, readerFor(twin, source));
    return link(unit, target.entries(recipe), readBlock);
  };

  const heading = `Squall's ${values.fx}, generated from its shaders (MIT licence). To tune it and export it again:`;
  const dish: Dish = {
    ...recipe,
    name: values.fx,
    heading: [heading, address].map(comment).join('\n'),
    link: address,
    programs: {},
    maps: {},
    params: new Map(),
  };
  const given: Record<string, TextureMap | undefined> = {
    ...recipe.maps,
    uBackdrop: recipe.backdrop && { ...recipe.backdrop, repeats: false, mipmaps: false },
  };
  for (const [shader, source] of Object.entries(recipe.sources)) {
    let program = await build(source);
    for (const sampler of program.samplers.filter((each) => !target.own.includes(each))) {
      dish.maps[sampler] ??= given[sampler] ?? (await capture.map(sampler));
    }
    if (name === 'shadertoy' && program.samplers.length > 0) program = await build(source + embedded(dish.maps));
    for (const [key, param] of nameParameters(program, target, schema, values)) dish.params.set(key, param);
    dish.programs[shader] = program;
  }
  return dish;
}

export async function exportShader(presenter: Presenter, name: ShaderTarget, address: () => string): Promise<Blob> {
  if (!Object.hasOwn(TARGETS, name)) {
    throw new RangeError(`There is no target "${name}". There are: ${Object.keys(TARGETS).join(', ')}.`);
  }
  const [moment, origin] = await presenter.figure.hold((engine) => [momentOf(engine), address()] as const);
  const dish = await withTwin(presenter, moment, (twin) => prepare(new Capture(twin), name, origin), true);
  const archive = new Archive();
  for (const [path, content] of Object.entries(await TARGETS[name].write(dish))) await archive.add(path, content);
  return archive.finish();
}
