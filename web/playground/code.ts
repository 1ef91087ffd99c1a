// A scene as code for the modules of docs/modules.md.
import type { Values } from '../types.ts';

/** Those that suit the effect, by name. `link` holds its settings. */
export function code(link: string, { fx }: Values): Record<string, string> {
  const keys = JSON.stringify(new URL(link).hash.slice(1));
  const inThree = (kind: string, name: string, use: string): string[] => [
    `import { ${kind} } from 'squall-scene/three';`,
    `const ${name} = await ${kind}.create(${keys});`,
    `scene.add(${name});`,
    use,
    `${name}.update(performance.now() / 1000); // Before each render.`,
  ];
  const simulated = (create: string, name: string): string[] => [
    `import { ${create} } from 'squall-scene/sim';`,
    `const ${name} = await ${create}(${keys});`,
    `${name}.seek(10);`,
    `console.log(${name}.heightAt(0, 0));`,
  ];
  const sea = {
    'three.js': inThree('Ocean', 'ocean', 'ocean.float(model);'),
    Simulation: simulated('createSea', 'sea'),
  };
  const all: Record<string, Record<string, string[]>> = {
    ocean: sea,
    storm: sea,
    lightning: { 'three.js': inThree('Lightning', 'lightning', 'lightning.strike([0, 30, 0], model);') },
    ripple: { Simulation: simulated('createRipples', 'pond') },
  };
  return Object.fromEntries(Object.entries(all[String(fx)] ?? {}).map(([name, lines]) => [name, lines.join('\n')]));
}
