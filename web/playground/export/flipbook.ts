import type { SquallScene } from '../../element/element.ts';
import type { Job } from './export.ts';

export async function flipbook(scene: SquallScene, job: Job): Promise<Blob> {
  throw new Error(`${scene} ${job}`);
}
