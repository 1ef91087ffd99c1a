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

export interface Flipbook {
  frames: number;
  seconds: number;
  /** Along each side, as is `metres`. */
  pixels: number;
  metres: number;
  /** Metres for a channel of 255; 128 is zero. */
  displacement: number;
}

export type FlipbookReader = (
  maps: Record<'displacement' | 'normal' | 'foam', ImageData>,
  index: number,
  book: Flipbook,
) => void | Promise<void>;

/** `next` runs the clock on by that many seconds and draws the frame, always into the same canvas. */
export type FilmReader<T> = (next: (seconds: number) => HTMLCanvasElement) => Promise<T>;
