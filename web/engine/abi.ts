// The functions of src/app/abi.cpp. Text goes in as an address in the heap.
type Address = number;
type Flag = boolean | number;

export interface Core {
  HEAPU8: Uint8Array<ArrayBuffer>;
  /** The answer of the last function that gives one. */
  reply: unknown;
  stringToNewUTF8(text: string): Address;
  _malloc(size: number): Address;
  _free(address: Address): void;

  _squall_add_file(path: Address, bytes: Address, size: number): void;
  _squall_start(): Flag;
  _squall_resize(width: number, height: number, pixelRatio: number, forExport: Flag, offscreen: Flag): void;
  _squall_set_context_lost(lost: Flag): void;
  _squall_show_overlay(shown: Flag): void;
  _squall_frame(now: number, seconds: number): number;
  _squall_can_draw(): Flag;
  _squall_draw_still(seconds: number): Flag;
  _squall_warm_up(wait: Flag): Flag;
  _squall_reload_shaders(smooth: Flag): void;
  _squall_shaders_pending(): Flag;
  _squall_governor(): Address;
  _squall_governor_size(): number;
  _squall_rendering(): void;
  _squall_progress(): number;
  _squall_failure(): void;

  _squall_open(link: Address): void;
  _squall_rewrite(link: Address, before: Address): Flag;
  _squall_restore(link: Address, clear: Flag): void;
  _squall_save(whole: Flag): void;
  _squall_load(saved: Address, size: number, background: Flag): void;
  _squall_notice_change(): Flag;
  _squall_stage(key: Address, value: Address): void;
  _squall_apply(gesture: Address): void;
  _squall_undo(direction: number): Flag;
  _squall_seek(time: number): void;
  _squall_step(seconds: number): void;

  _squall_link(moment: Flag, maxLength: number): void;
  _squall_values(): void;
  _squall_schema(): void;
  _squall_catalog(): void;
  _squall_figures(): void;
  _squall_channels(): void;
  _squall_height_at(x: number, z: number): number;

  // Only the whole cores have this group, and _squall_decode_picture().
  _squall_begin_flipbook(cells: number, frames: number, bits: number): void;
  _squall_approach_flipbook(index: number): Flag;
  _squall_flipbook_frame(index: number): Address;
  _squall_sinusoids(each: number): void;
  _squall_bind_block(name: Address): Flag;
  _squall_bind_map(sampler: Address): Flag;

  _squall_tap(x: number, y: number, size: number, strength: number): void;
  _squall_strike(points: Address, count: number): void;
  _squall_pointer(phase: number, id: number, x: number, y: number, touch: Flag, stirs: Flag, time: number): number;
  _squall_wheel(notches: number, time: number): void;
  _squall_poll_keys(): void;
  _squall_release_keys(): void;
  _squall_fields(): void;

  _squall_begin_picture(slot: number, width: number, height: number): void;
  _squall_end_picture(slot: number): void;
  _squall_frame_picture(fit: number, height: number, x: number, y: number, right: number, down: number): void;
  _squall_decode_picture(bytes: Address, size: number): void;
}

/** A box of the overlay that shows a value, in device pixels. */
export interface Field {
  key: string;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const FRAME = { drew: 1, wantsFrame: 2, changed: 4, replaying: 8, failed: 16 } as const;
export const PHASE = { down: 0, move: 1, up: 2, cancel: 3, hover: 4 } as const;
export const CURSORS = ['', 'pointer', 'grab', 'grabbing', 'ew-resize', 'ns-resize', 'text'] as const;
export const FITS = ['cover', 'contain', 'fill', 'none', 'scale-down'];
export const SLOTS = ['image', 'noise'] as const;
export type Slot = (typeof SLOTS)[number];
