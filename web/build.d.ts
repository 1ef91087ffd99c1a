// What tools/bundle.mjs provides.

declare const WASM_FILE: string;
declare const OVERLAY_FILE: string;
declare const FONT_FILE: string;
/** File names by `effect-preset`. */
declare const THUMBNAILS: Record<string, string>;

declare module 'squall:core' {
  export default function createCore(options: {
    canvas: HTMLCanvasElement;
    keys: EventTarget;
    locateFile: (name: string) => string;
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;
  }): Promise<import('./engine/abi.ts').Core>;
}

declare module 'squall:files' {
  const files: Record<string, string | Uint8Array>;
  export default files;
}

declare module '*.css' {
  const text: string;
  export default text;
}
