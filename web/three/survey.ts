import {
  type DirectionalLight,
  type Euler,
  type Light,
  type Mesh,
  type Object3D,
  type ShaderMaterial,
  type Scene,
  type Texture,
  UVMapping,
} from 'three';
import { flashes } from './flash.ts';

/** What the sea takes from the scene around it. */
export interface Survey {
  /** The brightest. */
  sun?: DirectionalLight;
  lit: boolean;
  /** Instances of three's Sky. */
  skies: Mesh<never, ShaderMaterial>[];
  lightnings: Object3D[];
}

export function survey(member: Object3D): Survey {
  const found: Survey = { lit: false, skies: [], lightnings: [] };
  const visit = (object: Object3D): void => {
    if (!object.visible || object.userData.squall) return;
    if (flashes.has(object)) found.lightnings.push(object);
    if ('isSky' in object) found.skies.push(object as Object3D as Survey['skies'][0]);
    found.lit ||= (object as Light).isLight === true;
    const light = object as DirectionalLight;
    if (light.isDirectionalLight && light.intensity > (found.sun?.intensity ?? -1)) found.sun = light;
    object.children.forEach(visit);
  };
  visit(rootOf(member));
  return found;
}

export interface Environment {
  texture: Texture;
  rotation: Euler;
  intensity: number;
}

/** The picture that the sea mirrors: the scene's environment, or else a panorama that is its background. */
export function environmentOf(scene: Scene): Environment | null {
  const choices = [
    { texture: scene.environment, rotation: scene.environmentRotation, intensity: scene.environmentIntensity },
    { texture: scene.background, rotation: scene.backgroundRotation, intensity: scene.backgroundIntensity },
  ] as Environment[];
  // A picture that has not arrived yet has no version.
  const usable = ({ texture }: Environment) =>
    texture && (texture.version > 0 || texture.isRenderTargetTexture) && texture.mapping !== UVMapping;
  return choices.find(usable) ?? null;
}

export function rootOf(object: Object3D): Object3D {
  return object.parent ? rootOf(object.parent) : object;
}
