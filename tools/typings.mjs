// Writes the .d.ts files of dist/ and the custom-elements manifest from the sources and the parameter tables.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIRRORED } from '../web/element/attributes.ts';
import { root, run } from './shell.mjs';

/** @param {import('../web/types.ts').Param} param */
function typeOf({ type, options = [] }) {
  const choice = options.map((option) => `'${option}'`).join(' | ');
  return { number: 'number', boolean: 'boolean | 0 | 1', choice, color: 'string', list: 'number[][]' }[type];
}

/** @param {import('./catalog.mjs').Entry[]} catalog */
function settingsTypes(catalog) {
  const title = (/** @type {string} */ name) => `${name.replace(/^./, (first) => first.toUpperCase())}Settings`;
  const interfaces = catalog.map(({ name, schema, presets }) => {
    const rows = schema.map((param) => {
      const range = param.type === 'number' ? ` ${param.min} to ${[param.max, param.unit].join(' ').trim()}.` : '';
      return `  /** ${param.help}${range} */\n  ${param.key}?: ${typeOf(param)};`;
    });
    const names = presets.map((preset) => `'${preset.name}'`).join(' | ');
    return `export interface ${title(name)} extends Playback {\n  fx?: '${name}';\n  preset?: ${names};\n${rows.join('\n')}\n}`;
  });
  const playback =
    'export interface Playback {\n  t?: number;\n  paused?: boolean | 0 | 1;\n  ui?: boolean | 0 | 1;\n}';
  return [playback, ...interfaces, `export type Settings = ${catalog.map(({ name }) => title(name)).join(' | ')};`];
}

/** @param {string} declaration The element's class, as tsc declares it. */
function manifest(declaration) {
  const tags = (/** @type {string} */ tag) =>
    [...declaration.matchAll(new RegExp(`@${tag} (\\S+) - (.*)`, 'g'))].map(([, name, description]) => ({
      name,
      description,
    }));
  const members = [...declaration.matchAll(/^ +\/\*\* (.*) \*\/\n +(?!static)(get )?(\w+)/gm)].map(
    ([, description, getter, name]) =>
      getter ? { kind: 'field', name, description, readonly: true } : { kind: 'method', name, description },
  );
  const element = { kind: 'class', name: 'SquallScene', customElement: true, tagName: 'squall-scene', members };
  const events = tags('fires').map((event) => ({ ...event, type: { text: 'Event' } }));
  const reference = { name: 'SquallScene' };
  const module = {
    kind: 'javascript-module',
    path: 'dist/squall.js',
    declarations: [
      { ...element, attributes: tags('attr'), events, cssParts: tags('csspart'), cssProperties: tags('cssprop') },
    ],
    exports: [
      { kind: 'js', name: 'SquallScene', declaration: reference },
      { kind: 'custom-element-definition', name: 'squall-scene', declaration: reference },
    ],
  };
  return { schemaVersion: '1.0.0', modules: [module] };
}

const DISPOSABLE = '/// <reference lib="esnext.disposable" />';
const THREE = "import { type DirectionalLight, Group, type Object3D } from 'three';";

const REACT = `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SquallScene } from './squall.js';

export * from './squall.js';

export interface SquallSceneProps
  extends DetailedHTMLProps<HTMLAttributes<SquallScene>, SquallScene>,
    Partial<Pick<SquallScene, ${MIRRORED.map((name) => `'${name}'`).join(' | ')}>> {
  overlay?: boolean | 'closed';
  onload?: (event: Event) => void;
  onchange?: (event: Event) => void;
  onwarning?: (event: CustomEvent<string[]>) => void;
  onshader?: (event: CustomEvent<{ name: string; source: string | null }>) => void;
  onerror?: (event: ErrorEvent) => void;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'squall-scene': SquallSceneProps;
    }
  }
}
`;

/**
 * @param {import('./catalog.mjs').Entry[]} catalog
 * @param {string} dist
 */
export function writeTypings(catalog, dist) {
  const folder = join(root, 'build', 'typings');
  const emit = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', folder];
  run(join(root, 'node_modules', '.bin', 'tsc'), ['-p', 'web', ...emit]);
  const read = (/** @type {string} */ name) =>
    readFileSync(join(folder, `${name}.d.ts`), 'utf8').replace(/^(import |export \{).*\n/gm, '');
  const element = read('element/element')
    .replace(/^declare const Base.*\n/m, '')
    .replace('extends Base', 'extends HTMLElement');
  const types = read('types').replace(/^(\/\*\*.*\n)?export type Settings = .*\n/m, '');
  writeFileSync(join(dist, 'squall.d.ts'), [types, ...settingsTypes(catalog), element, read('squall')].join('\n'));
  writeFileSync(join(dist, 'react.d.ts'), REACT);
  writeFileSync(join(dist, 'sim.d.ts'), [DISPOSABLE, read('sim/types'), read('sim/sim')].join('\n'));
  const parts = ['sim/types', 'three/types', 'three/ocean', 'three/lightning'].map(read);
  writeFileSync(join(dist, 'three.d.ts'), [THREE, ...parts].join('\n'));
  writeFileSync(join(root, 'build', 'custom-elements.json'), JSON.stringify(manifest(element), null, 2));
}
