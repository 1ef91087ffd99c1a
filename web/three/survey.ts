import type { DirectionalLight, Light, Object3D } from 'three';
import { flashes } from './flash.ts';

/** What the sea takes from the scene around it. */
export interface Survey {
  /** The brightest. */
  sun?: DirectionalLight;
  lit: boolean;
  /** Instances of three's Sky. */
  skies: Object3D[];
  lightnings: Object3D[];
}

export function survey(member: Object3D): Survey {
  const found: Survey = { lit: false, skies: [], lightnings: [] };
  const visit = (object: Object3D): void => {
    if (!object.visible || object.userData.squall) return;
    if (flashes.has(object)) found.lightnings.push(object);
    if ('isSky' in object) found.skies.push(object);
    found.lit ||= (object as Light).isLight === true;
    const light = object as DirectionalLight;
    if (light.isDirectionalLight && light.intensity > (found.sun?.intensity ?? -1)) found.sun = light;
    object.children.forEach(visit);
  };
  visit(rootOf(member));
  return found;
}

export function rootOf(object: Object3D): Object3D {
  return object.parent ? rootOf(object.parent) : object;
}
