import { make } from '../dom.ts';
import type { Point } from '../types.ts';

const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
const less = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

/** Where a box lies on screen, under any CSS transforms. No browser tells that, but it places a mark at each corner. */
export class Corners {
  readonly #marks = [0, 1, 2, 3].map(() => make('i', { class: 'corner' }));
  readonly #box: HTMLElement;

  constructor(box: HTMLElement) {
    this.#box = box;
    box.prepend(...this.#marks);
  }

  /** Pixels on screen for each of the box's own, along the side that is stretched the most. */
  scale(): number {
    const [origin, right, below] = this.#read();
    const along = (end: Point, length: number): number => Math.hypot(end.x - origin.x, end.y - origin.y) / length || 0;
    const { width, height } = getComputedStyle(this.#box);
    return Math.max(along(right, Number.parseFloat(width)), along(below, Number.parseFloat(height)));
  }

  /** From the viewport to the box, 0 to 1 from its top left: the inverse of a projective map (Heckbert, 1989). */
  locate(point: Point): Point | undefined {
    const [origin, right, below, far] = this.#read();
    const [up, left, skew] = [less(right, far), less(below, far), less(less(origin, right), less(below, far))];
    const [g, h] = [cross(skew, left) / cross(up, left), cross(up, skew) / cross(up, left)];
    const axis = (end: Point, bend: number): Point => ({
      x: end.x - origin.x + bend * (end.x - point.x),
      y: end.y - origin.y + bend * (end.y - point.y),
    });
    const [u, v, offset] = [axis(right, g), axis(below, h), less(point, origin)];
    const place = { x: cross(offset, v) / cross(u, v), y: cross(u, offset) / cross(u, v) };
    return Number.isFinite(place.x + place.y) ? place : undefined;
  }

  #read(): [Point, Point, Point, Point] {
    return this.#marks.map((mark): Point => mark.getBoundingClientRect()) as [Point, Point, Point, Point];
  }
}
