// Reads exports back, and runs them as their destinations would.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { linters } from '../../tools/toolchain.mjs';
import { decodePng } from './harness.mjs';

/** Calls a method of the scene that gives a blob. */
export async function blobOf(page, method, argument) {
  const [type, text] = await page.scene.evaluate(
    async (scene, [name, given]) => {
      const blob = await scene[name](given);
      return [blob.type, (await blob.bytes()).toBase64()];
    },
    [method, argument],
  );
  return Object.assign(Buffer.from(text, 'base64'), { type });
}

export function unzip(bytes) {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, content]) => [path, Buffer.from(content)]));
}

export const exported = async (page, target) => unzip(await blobOf(page, 'exportShader', target));

/** The mean colour of a part of a frame, given as shares of its sides. */
export function meanColour({ width, height, data }, [left, top, right, bottom] = [0, 0, 1, 1]) {
  const sums = [0, 0, 0];
  let count = 0;
  for (let y = Math.round(top * height); y < bottom * height; y++) {
    for (let x = Math.round(left * width); x < right * width; x++, count++) {
      for (const channel of [0, 1, 2]) sums[channel] += data[4 * (y * width + x) + channel];
    }
  }
  return sums.map((sum) => Math.round(sum / count));
}

export const colourGap = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));

/** Draws an Image tab with Shadertoy's inputs and no channels. */
export async function runShadertoy(page, source, { width, height, time }) {
  const fragment = `#version 300 es
precision highp float;
precision highp int;
uniform vec3 iResolution, iChannelResolution[4];
uniform float iTime;
uniform vec4 iMouse;
uniform sampler2D iChannel0;
${source}
out vec4 outColor;
void main() { mainImage(outColor, gl_FragCoord.xy); }`;
  const vertex =
    '#version 300 es\nvoid main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0, 1); }';
  const url = await page.evaluate(
    (given) => {
      const gl = Object.assign(document.createElement('canvas'), given.size).getContext('webgl2');
      const program = gl.createProgram();
      for (const [type, text] of [
        [gl.VERTEX_SHADER, given.vertex],
        [gl.FRAGMENT_SHADER, given.fragment],
      ]) {
        const shader = gl.createShader(type);
        gl.shaderSource(shader, text);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
        gl.attachShader(program, shader);
      }
      gl.linkProgram(program);
      gl.useProgram(program);
      gl.uniform3f(gl.getUniformLocation(program, 'iResolution'), given.size.width, given.size.height, 1);
      gl.uniform1f(gl.getUniformLocation(program, 'iTime'), given.time);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      return gl.canvas.toDataURL();
    },
    { vertex, fragment, time, size: { width, height } },
  );
  return decodePng(url);
}

/** What an export uses of URP's Core.hlsl, and the macros of it that a name could collide with. */
const URP = `#define PI 3.14159265358979323846
#define TWO_PI 6.28318530717958647693
#define real float
#define UNITY_MATRIX_P glstate_matrix_projection
float4 _Time, _ScreenParams, _ProjectionParams;
float3 _WorldSpaceCameraPos;
float4x4 glstate_matrix_projection, unity_MatrixVP, unity_ObjectToWorld;
float4 TransformWorldToHClip(float3 world) { return mul(unity_MatrixVP, float4(world, 1.0)); }
float4 TransformObjectToHClip(float3 place) { return TransformWorldToHClip(mul(unity_ObjectToWorld, float4(place, 1.0)).xyz); }`;

/** Compiles both stages of a .shader's program with glslang. Throws what the compiler says. */
export function compileUnity(shader) {
  const program = /HLSLPROGRAM\n([^]*?)ENDHLSL/.exec(shader)[1].replace(/^#include ".*\/Core.hlsl"/m, URP);
  const cwd = mkdtempSync(join(tmpdir(), 'squall-unity-'));
  try {
    writeFileSync(join(cwd, 'pass.hlsl'), program);
    for (const stage of ['vert', 'frag']) {
      const options = ['-D', '-V', '--amb', '--aml', '-Od', '-S', stage, '-e', stage, 'pass.hlsl'];
      execFileSync(join(linters(), 'glslang'), options, { cwd, encoding: 'utf8', stdio: 'pipe' });
    }
  } catch (error) {
    throw new Error(error.stdout + error.stderr, { cause: error });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Turns the water green, by way of GLSL that the other languages spell otherwise, and of names that exports use. */
export function fancifulWater(source) {
  const extras = `// ENDHLSL } } Shader "x" { */ $& </script> #include "none" C:\\x
/* ENDHLSL
#define broken ( */
#define HALF(x) (0.5 * (x))
struct Ink { vec3 hue; float line, point; };
const float STEPS[2] = float[](0.25, 0.75);
float lerp(float a, float b, float t) { float STEPS = t; return mix(a, b, STEPS); }
mat2 turn(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }
float valueNoise(vec2 place) { return place.x; }
vec3 shade(vec3 hue) { return hue * valueNoise(vec2(1.0)); }
vec3 inked() {
  vec2 level = vec2(1.0, 0.0);
  level *= turn(-atan(1.0, 0.0));
  vec2 length = turn(0.0) * level;
  Ink ink = Ink(vec3(length, 0.0), mod(-0.75, 1.0), HALF(2.0));
  return shade(ink.hue) * lerp(ink.line, STEPS[1], ink.point);
}
`;
  return source.replace(
    /(vec3 waterMaterial\(.*\{)/,
    (head) => `${extras}${head}\n  if (shafts >= 0.0) return inked();`,
  );
}

/** What fancifulWater() shows: the root of 0.75 in green. */
export const FANCIFUL_COLOUR = [0, 221, 0];
