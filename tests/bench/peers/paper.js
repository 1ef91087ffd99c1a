import { ShaderFitOptions, ShaderMount, waterFragmentShader } from '@paper-design/shaders';
import { floor } from './pictures.js';

const image = Object.assign(new Image(), { src: floor().toDataURL() });
await image.decode();
const holder = document.body.appendChild(document.createElement('div'));
holder.style.cssText = 'width:100vw;height:100vh';
const look = { highlights: 0.07, layering: 0.5, edges: 0.8, waves: 0.3, caustic: 0.1, size: 1 };
const colors = { colorBack: [0.56, 0.56, 0.56, 1], colorHighlight: [1, 1, 1, 1] };
const placing = { fit: ShaderFitOptions.cover, scale: 1, rotation: 0, originX: 0.5, originY: 0.5 };
const uniforms = Object.entries({ image, ...look, ...colors, ...placing }).map(([key, value]) => [`u_${key}`, value]);
// A pixel ratio of 1, like the other pages: its default draws four times the pixels.
holder.mount = new ShaderMount(holder, waterFragmentShader, Object.fromEntries(uniforms), undefined, 1, 0, 1);
