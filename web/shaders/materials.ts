import type { Values } from '../types.ts';

const BY_EFFECT: Record<string, string[]> = {
  ripple: ['ripple'],
  water: ['water', 'glass'],
  ocean: ['sea', 'foam', 'sky', 'solid'],
  lightning: ['bolt', 'stage'],
  storm: ['sea', 'bolt', 'foam', 'sky', 'solid'],
};

export const MATERIALS: string[] = [...new Set(Object.values(BY_EFFECT).flat())];

export const pathOf = (material: string): string => `materials/${material}.glsl`;

/** Those that a scene is drawn with, its main one first. */
export function materialsOf({ fx, material = 'water' }: Values): string[] {
  const names = BY_EFFECT[fx] ?? [];
  return material === 'water' ? names : names.toReversed();
}
