// What an effect's export is made of, whatever its target.
import type { Pixels } from '../engine/readback.ts';
import type { Param, ShaderTarget, Values } from '../types.ts';
import type { Capture, TextureMap } from './capture.ts';
import type { Program } from './translate/link.ts';

export interface Pose {
  eye: number[];
  /** Unit vectors. */
  right: number[];
  up: number[];
  ahead: number[];
  /** The tangent of half the vertical field of view. */
  reach: number;
}

export interface Recipe {
  /** The GLSL of each shader, by its name. */
  sources: Record<string, string>;
  /** Values for the block Tuned that are not the scene's own. */
  tuned?: Record<string, number | number[]>;
  /** Those that are not read from the frame. */
  maps?: Record<string, TextureMap>;
  /** What a flat effect lies over. */
  backdrop?: Pixels;
  /** The camera of an effect in space. */
  pose?: Pose;
}

export type Cook = (capture: Capture, values: Values, target: ShaderTarget) => Promise<Recipe>;

/** A recipe, linked. */
export interface Dish extends Recipe {
  /** The effect's. */
  name: string;
  /** A comment that says where it is from. */
  heading: string;
  link: string;
  programs: Record<string, Program>;
  maps: Record<string, TextureMap>;
  /** The scene's parameter that one of a program's stands for, by the latter's name. */
  params: Map<string, Param>;
}

export type Files = Record<string, Blob | Uint8Array | string>;

export interface Target {
  entries(recipe: Recipe): string[];
  /** Samplers that the engine fills. */
  own: string[];
  reserved: RegExp;
  write(dish: Dish): Promise<Files>;
}

/** Metres from the middle of the sea's mesh to its edge: so far that no engine culls it. */
export const GRID_REACH = 10_000;

/** `uAtmosphere` is `atmosphere`. */
export const mapName = (sampler: string): string => sampler.replace(/^u(?=[A-Z])/, '').toLowerCase();
