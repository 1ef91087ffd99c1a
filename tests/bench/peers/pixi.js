import { Application, Container, DisplacementFilter, Sprite, Texture } from 'pixi.js';
import { floor, normals } from './pictures.js';

const app = new Application();
await app.init({ width: innerWidth, height: innerHeight, preference: 'webgl' });
document.body.append(app.canvas);

const map = new Sprite(Texture.from(normals()));
map.texture.source.addressMode = 'repeat';
const pond = new Container({ filters: [new DisplacementFilter({ sprite: map, scale: 50 })] });
pond.addChild(new Sprite({ texture: Texture.from(floor()), width: innerWidth, height: innerHeight }));
app.stage.addChild(pond, map);
app.ticker.add(({ deltaTime }) => (map.x += deltaTime));
