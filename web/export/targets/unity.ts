// A folder for the Assets of a Unity project that uses the Universal Render Pipeline.
import { breathe } from '../../engine/pace.ts';
import { encodePng } from '../../record/png.ts';
import type { TextureMap } from '../capture.ts';
import { type Dish, type Files, GRID_REACH, type Target, mapName } from '../recipe.ts';
import { RESERVED, hlslTypes, toHlsl } from '../translate/hlsl.ts';
import type { Parameter, Program } from '../translate/link.ts';
import { declare } from '../translate/parse.ts';
import { rename } from '../translate/text.ts';

const SCENE = '_CameraOpaqueTexture';
/** Along a side, so that the mesh has 16-bit indices. */
const GRID_CELLS = 250;

const COLOURS = `// The materials work on colours as they are displayed.
#ifdef UNITY_COLORSPACE_GAMMA
float3 toUnity(float3 display) { return display; }
float3 fromUnity(float3 color) { return color; }
#else
float3 toUnity(float3 display) { return lerp(display / 12.92, pow(abs(display + 0.055) / 1.055, 2.4), step(0.04045, display)); }
float3 fromUnity(float3 color) { return lerp(color * 12.92, 1.055 * pow(abs(color), 1.0 / 2.4) - 0.055, step(0.0031308, color)); }
#endif`;

const FLAT = `struct Attributes {
  float4 position : POSITION;
  float2 uv : TEXCOORD0;
};

struct Varyings {
  float4 position : SV_POSITION;
  float2 uv : TEXCOORD0;
  float3 screen : TEXCOORD1;
};

Varyings vert(Attributes input) {
  Varyings output;
  output.position = TransformObjectToHClip(input.position.xyz);
  output.uv = input.uv;
  output.screen = float3(0.5 * (output.position.xy * float2(1.0, _ProjectionParams.x) + output.position.w), output.position.w);
  return output;
}

float4 frag(Varyings input) : SV_Target {
  float4 color = pixel(input.uv, input.screen.xy / input.screen.z, _Time.y);
  return float4(toUnity(color.rgb), color.a);
}`;

const SOLID = `struct Attributes {
  float4 position : POSITION;
};

struct Varyings {
  float4 position : SV_POSITION;
  float3 rest : TEXCOORD0;
};

// Squall's z points the other way.
static const float3 MIRRORED_Z = float3(1.0, 1.0, -1.0);

Varyings vert(Attributes input) {
  Varyings output;
  float3 world = placed(input.position.xyz, _WorldSpaceCameraPos * MIRRORED_Z, 0.98 * _ProjectionParams.z, _Time.y, output.rest);
  output.position = TransformWorldToHClip(world * MIRRORED_Z);
  return output;
}

float4 frag(Varyings input) : SV_Target {
  float pixelAngle = 2.0 / abs(UNITY_MATRIX_P[1][1] * _ScreenParams.y);
  return float4(toUnity(pixel(input.rest, _WorldSpaceCameraPos * MIRRORED_Z, pixelAngle, input.position, _Time.y)), 1.0);
}`;

/** `pool_tint` is `_PoolTint`, and `uNoise` is `_NoiseMap`. */
const propertyOf = (name: string): string =>
  `_${name.replace(/(?:^|_)(\w)/g, (_, first: string) => first.toUpperCase())}`;
const textureOf = (sampler: string): string => (sampler === SCENE ? sampler : `${propertyOf(mapName(sampler))}Map`);

/** A parameter's line in Properties, its line in the constant buffer, and how the code reads it. */
function property({ name, type, numbers }: Parameter, { params }: Dish): [string, string, string] {
  const param = params.get(name);
  const id = propertyOf(name);
  const label = (param?.label ?? name).replace(/[^\w ]/g, '');
  // ShaderLab reads no exponents.
  const [x = '0', y = '0', z = '0', w = '1'] = numbers.map((number) => number.toFixed(9).replace(/\.?0+$/, ''));
  const size = Number(/\d/.exec(type)?.[0] ?? 1);
  if (size === 1) {
    const kind = param ? `Range(${param.min}, ${param.max})` : 'Float';
    return [`${id} ("${label}", ${kind}) = ${x}`, `float ${id};`, type === 'float' ? id : `${type}(${id})`];
  }
  const colour = param?.type === 'color';
  const read = colour ? `fromUnity(${id}.rgb)` : `${id}.${'xyzw'.slice(0, size)}`;
  return [`${id} ("${label}", ${colour ? 'Color' : 'Vector'}) = (${x}, ${y}, ${z}, ${w})`, `float4 ${id};`, read];
}

const indented = (lines: string[], depth: number): string => lines.map((line) => ' '.repeat(depth) + line).join('\n');

function shader(name: string, program: Program, dish: Dish): string {
  const arrays = program.parameters.filter(({ length }) => length);
  const properties = new Map(
    program.parameters.filter(({ length }) => !length).map((each) => [each.name, property(each, dish)]),
  );
  const reads = new Map([
    ...Array.from(properties, ([each, [, , read]]) => [each, read] as const),
    ...arrays.map((each) => [each.name, propertyOf(each.name)] as const),
    ...program.samplers.map((each) => [each, textureOf(each)] as const),
  ]);
  const code = program.code.map((each) => ({ ...each, text: rename(each.text, (word) => reads.get(word)) }));
  const maps = program.samplers
    .filter((each) => each !== SCENE)
    .map((each) => `[NoScaleOffset] ${textureOf(each)} ("${mapName(each)}", 2D) = "gray" {}`);
  const inputs = [
    ...arrays.map((each) => hlslTypes(`${declare({ ...each, name: propertyOf(each.name) })};`)),
    ...program.samplers.map(textureOf).map((each) => `Texture2D ${each};\nSamplerState sampler${each};`),
  ];
  const queue = dish.pose
    ? '"RenderType" = "Opaque" "Queue" = "Geometry"'
    : '"RenderType" = "Transparent" "Queue" = "Transparent"';
  return program.comments.show(`${dish.heading}
Shader "Squall/${dish.name}${name === dish.name ? '' : ` ${name}`}" {
  Properties {
${indented([...Array.from(properties.values(), ([line]) => line), ...maps], 4)}
  }
  SubShader {
    Tags { "RenderPipeline" = "UniversalPipeline" ${queue} }
    Pass {
${indented(dish.pose ? ['Cull Off'] : ['Cull Off', 'ZWrite Off', 'Blend One OneMinusSrcAlpha'], 6)}
      HLSLPROGRAM
#pragma target 3.5
#pragma vertex vert
#pragma fragment frag
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"

cbuffer UnityPerMaterial {
${indented(
  Array.from(properties.values(), ([, line]) => line),
  2,
)}
};

${inputs.join('\n')}

${COLOURS}

${toHlsl({ ...program, code })}

${dish.pose ? SOLID : FLAT}
      ENDHLSL
    }
  }
}
`);
}

/** The same for each export of an effect, so that a new one replaces the last in a project. */
function guidOf(path: string): string {
  const hash = (salt: number): number =>
    [...path].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), salt);
  return [0x811c9dc5, 0x1f3779b9, 0x7f4a7c15, 0x2545f491]
    .map((salt) => (hash(salt) >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

/** Maps hold data, so Unity must neither convert, resize nor compress them. */
const importer = ({ repeats, mipmaps }: TextureMap): string => `TextureImporter:
  serializedVersion: 12
  mipmaps:
    enableMipMap: ${Number(mipmaps)}
    sRGBTexture: 0
  maxTextureSize: 4096
  textureSettings:
    serializedVersion: 2
    filterMode: ${mipmaps ? 2 : 1}
    wrapU: ${Number(!repeats)}
    wrapV: ${Number(!repeats)}
  nPOTScale: 0
  alphaUsage: 1
  alphaIsTransparency: 0
  textureType: 0
  textureShape: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: 4096
    textureFormat: -1
    textureCompression: 0
`;

function material(folder: string, name: string, samplers: string[]): string {
  const maps = samplers.map(
    (each) => `
    - ${textureOf(each)}:
        m_Texture: {fileID: 2800000, guid: ${guidOf(`${folder}/${mapName(each)}.png`)}, type: 3}
        m_Scale: {x: 1, y: 1}
        m_Offset: {x: 0, y: 0}`,
  );
  return `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  serializedVersion: 6
  m_Name: ${name}
  m_Shader: {fileID: 4800000, guid: ${guidOf(`${folder}/${name}.shader`)}, type: 3}
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs:${maps.join('') || ' []'}
`;
}

async function grid(): Promise<string> {
  const side = GRID_CELLS + 1;
  const place = (i: number): number => Math.round(GRID_REACH * ((2 * i) / GRID_CELLS - 1));
  const [vertices, faces]: [string[], string[]] = [[], []];
  for (let row = 0; row < side; row++) {
    await breathe();
    vertices.push(Array.from({ length: side }, (_, i) => `v ${place(i)} 0 ${place(row)}\n`).join(''));
    const corners = Array.from({ length: row < GRID_CELLS ? GRID_CELLS : 0 }, (_, i) => 1 + row * side + i);
    faces.push(corners.map((at) => `f ${at} ${at + side} ${at + side + 1} ${at + 1}\n`).join(''));
  }
  return [...vertices, ...faces].join('');
}

const FLAT_STEPS =
  'Put the material on a Quad that faces the camera. Scene = 1 bends the scene behind it, and needs Opaque Texture on the URP asset.';
const SEA_STEPS = `Drag grid.obj into the scene at the origin, and give it sea.mat. Give sky.mat to a Sphere with a scale of 20000.
Both follow the camera out to its far plane, which is best at 5000 or more. Switch tone mapping off: they do their own.`;

export const unity: Target = {
  entries: ({ pose }) => (pose ? ['placed', 'pixel'] : ['pixel']),
  own: [SCENE],
  reserved: RESERVED,
  async write(dish) {
    const folder = `Squall ${dish.name}`;
    const files: Files = {
      'README.txt': `Squall's ${dish.name} for Unity's Universal Render Pipeline. Copy the folder, with its .meta files, into Assets.
${dish.pose ? SEA_STEPS : FLAT_STEPS}
Its HLSL is checked by a compiler, but it has not been run in Unity.
To tune it and export it again: ${dish.link}\n`,
    };
    const add = (name: string, content: Blob | string, settings = ''): void => {
      files[`${folder}/${name}`] = content;
      files[`${folder}/${name}.meta`] = `fileFormatVersion: 2\nguid: ${guidOf(`${folder}/${name}`)}\n${settings}`;
    };
    for (const [name, map] of Object.entries(dish.maps))
      add(`${mapName(name)}.png`, await encodePng(map), importer(map));
    for (const [name, program] of Object.entries(dish.programs)) {
      add(`${name}.shader`, shader(name, program, dish));
      add(
        `${name}.mat`,
        material(
          folder,
          name,
          program.samplers.filter((each) => each !== SCENE),
        ),
      );
    }
    if (dish.pose) add('grid.obj', await grid());
    return files;
  },
};
