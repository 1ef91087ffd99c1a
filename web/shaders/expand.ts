const INCLUDE = /^#include "(.+)".*$/gm;

/** A text with each of its #includes in place, once, as src/gfx/files.cpp does it. `seen` gathers their paths. */
export function expand(text: string, read: (path: string) => string, seen: Set<string> = new Set()): string {
  return text
    .replace(/^#pragma once$/gm, '')
    .replace(INCLUDE, (_, path: string) => (seen.has(path) ? '' : expand(read(path), read, seen.add(path))));
}

/** A vertex or fragment shader's whole text. */
export function expandStage(path: string, read: (path: string) => string, seen?: Set<string>): string {
  return expand(`#version 300 es\n#include "passes/prelude.glsl"\n${read(path)}`, read, seen);
}

/** The names that a text tests with #ifdef and its like. */
export function switchesOf(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(/(?:#ifn?def |defined ?\(?)(\w+)/g), (match) => match[1] ?? ''))];
}

export function withSwitches(stage: string, names: string[]): string {
  return stage.replace('\n', `\n${names.map((name) => `#define ${name}\n`).join('')}`);
}
