/** Lengths are in the scene's units. */
export interface FloatOptions {
  /**
   * How far the object's lowest point lies under still water. By default its origin is at the waterline; a model whose
   * origin is at its very bottom or top sinks by a third of its least size.
   */
  draft?: number;
  /** Of the hull, along the object's x. The default is the whole object's. */
  width?: number;
  /** The same along its z. */
  length?: number;
  /** How quickly the water stills its bobbing, from 0.4 to 4. The default is 1. */
  damping?: number;
}
