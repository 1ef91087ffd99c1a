// Ties objects to the core's floating hulls.
import { Box3, MathUtils, Matrix4, type Mesh, type Object3D, Vector3 } from 'three';
import * as check from '../sim/check.ts';
import type { ThreeCore } from './core.ts';
import type { FloatOptions } from './types.ts';

interface Float {
  hull: number;
  /** The middle of its waterline, in its own frame. */
  anchor: Vector3;
  /** Its pitch and roll on still water. */
  rest: [number, number];
}

const LARGEST = 1e4;

/** What an object covers when it is level, heads along -z and has its origin at the world's. */
function measure(object: Object3D): { bounds: Box3; toLevel: Matrix4 } {
  object.updateWorldMatrix(true, true);
  const ahead = new Vector3(0, 0, 1).applyAxisAngle(new Vector3(0, 1, 0), object.rotation.y);
  if (object.parent) ahead.transformDirection(object.parent.matrixWorld);
  const toLevel = new Matrix4().makeRotationY(Math.atan2(ahead.x, ahead.z)).copyPosition(object.matrixWorld).invert();
  const bounds = new Box3();
  object.traverse((part) => {
    const { geometry } = part as Partial<Mesh>;
    if (!geometry) return;
    if (!geometry.boundingBox) geometry.computeBoundingBox();
    bounds.union((geometry.boundingBox as Box3).clone().applyMatrix4(toLevel.clone().multiply(part.matrixWorld)));
  });
  if (bounds.isEmpty()) bounds.setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1));
  return { bounds, toLevel: toLevel.multiply(object.matrixWorld) };
}

export class Floats {
  readonly #sea: Object3D;
  readonly #all = new Map<Object3D, Float>();

  constructor(sea: Object3D) {
    this.#sea = sea;
  }

  add(core: ThreeCore, object: Object3D, options: FloatOptions): void {
    if (!object?.isObject3D) throw new TypeError(`Squall: float() takes an Object3D, not ${check.describe(object)}.`);
    if (object.getObjectById(this.#sea.id)) throw new RangeError('Squall: the sea cannot float on itself.');
    const given = check.options('float()', options, ['draft', 'width', 'length', 'damping']);
    for (const key of ['width', 'length'] as const) check.number(key, given[key] ?? 1, 1e-3, LARGEST);
    check.number('draft', given.draft ?? 0, -LARGEST, LARGEST);
    const damping = check.number('damping', given.damping ?? 1, 0.4, 4);

    this.remove(core, object);
    object.rotation.reorder('YXZ');
    const { bounds, toLevel } = measure(object);
    const size = bounds.getSize(new Vector3());
    const straddles = Math.min(-bounds.min.y, bounds.max.y) > 0.02 * size.y;
    const draft = given.draft ?? (straddles ? -bounds.min.y : Math.min(...size) / 3);
    const anchor = bounds.getCenter(new Vector3()).setY(bounds.min.y + draft);
    const metre = this.#sea.getWorldScale(new Vector3()).x;
    const [width, length] = [given.width ?? size.x, given.length ?? size.z];
    const float: Float = {
      hull: core.call.squall_add_hull(width / metre, length / metre, draft / metre, damping),
      anchor: anchor.applyMatrix4(toLevel.invert()),
      rest: [object.rotation.x, object.rotation.z],
    };
    this.#all.set(object, float);
    this.run(core, core.call.squall_now());
  }

  /** Leaves it level, at the height that it had. */
  remove(core: ThreeCore, object: Object3D): void {
    const float = this.#all.get(object);
    if (!float) return;
    core.call.squall_remove_hull(float.hull);
    [object.rotation.x, object.rotation.z] = float.rest;
    this.#all.delete(object);
  }

  clear(): void {
    this.#all.clear();
  }

  /** Takes the sea to a time, with each hull heading for where its object now is. */
  run(core: ThreeCore, time: number): void {
    this.#sea.updateWorldMatrix(true, false);
    const toSea = this.#sea.matrixWorld.clone().invert();
    const anchorOf = (object: Object3D, { anchor }: Float) => object.localToWorld(anchor.clone()).applyMatrix4(toSea);
    for (const [object, float] of this.#all) {
      [object.rotation.x, object.rotation.z] = float.rest;
      const { x, z } = anchorOf(object, float);
      const aft = new Vector3(Math.sin(object.rotation.y), 0, Math.cos(object.rotation.y));
      if (object.parent) aft.transformDirection(object.parent.matrixWorld);
      aft.transformDirection(toSea);
      const bearing = -MathUtils.radToDeg(Math.atan2(aft.x, aft.z));
      core.call.squall_steer_hull(float.hull, x, z, bearing);
    }
    core.call.squall_run(time);
    const metre = this.#sea.matrixWorld.getMaxScaleOnAxis();
    for (const [object, float] of this.#all) {
      const [height = 0, pitch = 0, roll = 0] = core.floats(core.call.squall_hull_pose(float.hull), 3);
      // On a model that is stood up by a quarter turn about x, a turn about z would be a yaw.
      [object.rotation.x, object.rotation.z] = [float.rest[0] + pitch, float.rest[1] + roll * Math.cos(float.rest[0])];
      const rise = (height - anchorOf(object, float).y) * metre;
      object.position.y += rise / (object.parent?.matrixWorld.getMaxScaleOnAxis() ?? 1);
    }
  }
}
