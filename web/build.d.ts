// What tools/bundle.mjs provides.

declare const FONT_FILE: string;
/** File names by `effect-preset`. */
declare const THUMBNAILS: Record<string, string>;

declare module 'squall:cores' {
  type CreateCore = (options: {
    canvas: HTMLCanvasElement;
    keys: EventTarget;
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;
  }) => Promise<import('./engine/abi.ts').Core>;
  type Files = typeof import('squall:files');
  const cores: Record<
    import('./engine/module.ts').CoreName,
    { wasm(): URL; scripts(): Promise<[{ default: CreateCore }, Files]> }
  >;
  export default cores;
}

/** The shaders as they are written. A core's own have lost their comments, except in the materials. */
declare module 'squall:files' {
  const files: Record<string, string>;
  export default files;
}

declare module 'squall:workers' {
  const scripts: Record<'gif' | 'png' | 'video', () => URL>;
  export default scripts;
}

declare module '*.glsl' {
  const text: string;
  export default text;
}

/** WebAssembly, deflated and in base64. */
declare module 'squall:sim' {
  const packed: string;
  export default packed;
}

declare module 'squall:three' {
  const packed: string;
  export default packed;
}

declare module '*.vert' {
  const source: string;
  export default source;
}

declare module '*.frag' {
  const source: string;
  export default source;
}

declare module '*.css' {
  const text: string;
  export default text;
}
