/** A number, a switch, a choice's name, a colour as `#rrggbb`, or a list of points. */
export type Value = number | boolean | string | number[][];

/** The published typings spell out each effect's keys here. */
export type Settings = Record<string, Value | undefined>;

export interface Values extends Record<string, Value> {
  fx: string;
  seed: number;
  t: number;
  paused: boolean;
  ui: boolean;
  quality: string;
  view: string;
}

export interface Param {
  key: string;
  type: 'number' | 'boolean' | 'choice' | 'color' | 'list';
  label: string;
  group: string;
  unit: string;
  min?: number;
  max?: number;
  step?: number;
  default: Value;
  options?: string[];
  /** The options as people would name them. */
  labels?: string[];
  logarithmic: boolean;
  /** How far from its start, or from zero, a logarithmic slider stays about linear. */
  knee?: number;
  /** Moved by dragging in the picture, like the camera. */
  pose: boolean;
  /** Values without which this one does nothing, and whether they hold now. */
  when: string;
  active: boolean;
  help: string;
}

export interface Preset {
  name: string;
  label: string;
  values: string;
}

export interface Effect {
  name: string;
  label: string;
  hint: string;
  takesPicture: boolean;
  presets: Preset[];
}

export interface Measurement {
  label: string;
  value: number;
  unit: string;
}

/** How the moving picture is drawn. A still is always shaded at full resolution. */
export interface Rendering {
  quality: 'low' | 'medium' | 'high';
  /** The share of the canvas's resolution that is shaded, along each axis. */
  scale: number;
  /** Light is kept in half floats. */
  hdr: boolean;
  /** Milliseconds between recent frames; 0 until some have run. */
  frameMs: number;
  /** One sentence on why. */
  reason: string;
}

export interface Size {
  width: number;
  height: number;
}

/** 0 to 1 from the picture's top left. */
export interface Point {
  x: number;
  y: number;
}

/** A video or a canvas stays live. */
export type PictureSource = Blob | string | URL | HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

export type Bolt = [x: number, y: number, z: number][];

/** One line of a bolt. */
export interface Channel {
  points: Bolt;
  /** Of the core at each point, in the points' units. */
  widths: number[];
  /** At each point: about 1 at a stroke, and 0 where the leader has yet to come. */
  brightness: number[];
  trunk: boolean;
  /** Seconds on the scene's clock: its bolt's leader sets out, the bolt strikes, and it is gone. */
  start: number;
  stroke: number;
  end: number;
}

export interface Shader {
  name: string;
  source: string;
}

export type ShaderTarget = 'godot' | 'unity' | 'shadertoy';

/** Given one side, the other keeps the figure's shape. */
export interface Recording extends Partial<Size> {
  /** `png` is a zip of frames. The default is `mp4`. */
  format?: 'mp4' | 'webm' | 'gif' | 'png';
  /** Up to 60; the default is 5. */
  seconds?: number;
  /** Up to 60, of which a GIF gets 50; the default is 30. */
  fps?: number;
  /** The end dissolves into the start. */
  loop?: boolean;
  signal?: AbortSignal;
  /** Takes 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface FlipbookOptions<Bits = 8 | 16> {
  /** Along each side: 32, 64, 128, 256 (the default) or 512. */
  pixels?: number;
  /** Up to 256; the default is 64. */
  frames?: number;
  bits?: Bits;
}

/** RGBA, the top row first. With 8 bits it is an `ImageData`. */
export interface WaveMap extends Size {
  data: Uint8ClampedArray | Uint16Array;
}

export interface Flipbook {
  bits: number;
  /** The wavelengths that it holds, in metres. */
  shortestWave: number;
  longestWave: number;
  frames: number;
  seconds: number;
  /** Along each side, as is `metres`. */
  pixels: number;
  metres: number;
  /** Metres for a full channel; the middle of its range is zero. */
  displacement: number;
}

export type FlipbookReader<Image = ImageData> = (
  maps: Record<'displacement' | 'normal' | 'foam', Image>,
  index: number,
  book: Flipbook,
) => void | Promise<void>;

/** `next` runs the clock on by that many seconds and draws the frame, always into the same canvas. */
export type FilmReader<T> = (next: (seconds: number) => HTMLCanvasElement) => Promise<T>;
