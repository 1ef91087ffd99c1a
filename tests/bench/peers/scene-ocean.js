import { Ocean } from 'squall-scene/three';
import { boxes, keys, scene, start } from './scene.js';

const ocean = await Ocean.create(keys.get('link'));
const opening = ocean.time;
scene.add(ocean);
for (const box of boxes) ocean.float(box);
start((seconds) => ocean.update(opening + seconds));
