#pragma once
// Waves on a beach. The simulation runs this too, so heightAt() has them.

const float BEACH_SLOPE = 0.06;
const float SURF_PERIOD = 7.0;      // Seconds.
const float SURF_REACH = 125.0;     // Metres from the beach at which the surf begins to rise out of the open sea.
const float BREAKING_INDEX = 0.78;  // A wave breaks at this height over the depth (McCowan, 1894).
const float SWASH_HEIGHT = 0.24;    // Of the surf's own: what is left to run up the sand.

// The share of its height that the open sea keeps over the shallows, where the surf takes its place.
float shelter(float ground, float waveHeight) { return clamp((0.3 - 0.5 * ground) / (waveHeight + 0.2), 0.0, 1.0); }

struct Surf {
  float height;  // Metres.
  float foam;    // 0 to 1.
};

// Turns of the surf between a place `offshore` metres out and the beach. Long waves travel at the root of g times the
// depth, so they slow and crowd together on their way in.
float surfTurns(float offshore) { return 2.0 * sqrt(max(offshore, 0.0) / (9.81 * BEACH_SLOPE) + 1.0) / SURF_PERIOD; }

// `place` is measured from the island's centre. `surf` is the way that the waves travel, their phase in turns, and
// their height.
Surf surfAt(vec2 place, float offshore, vec4 surf) {
  const float OPEN_LENGTH = 150.0;  // Metres between crests along the shore.
  // The spacing along the shore stays as the spacing across it shrinks, so crests turn to face the beach (Snell).
  float along = dot(place, vec2(surf)) / OPEN_LENGTH;
  float uneven = sin(0.061 * place.x + 1.3) * sin(0.047 * place.y + 0.029 * place.x);
  float turns = surf.z + surfTurns(offshore) - along + 0.13 * uneven, behind = fract(turns);

  // Green's law raises a wave as the water shoals. The lee of the island gets less.
  float depth = max(offshore, 0.0) * BEACH_SLOPE;
  float facing = 0.72 - 0.28 * dot(place, vec2(surf)) / (length(place) + 1.0);
  float wanted = surf.w * facing * (1.0 + 0.25 * uneven) * sqrt(sqrt(2.5 / (depth + 0.3)));
  float room = BREAKING_INDEX * depth + SWASH_HEIGHT * surf.w, nearness = wanted / (room + 1e-3);
  float height = min(wanted, room) * smoothstep(0.0, 50.0, SURF_REACH - offshore);

  // The face steepens until the wave breaks. The back stays long.
  float face = mix(0.42, 0.09, smoothstep(0.3, 1.0, nearness));
  float front = smoothstep(1.0 - face, 1.0, behind), back = 1.0 - smoothstep(0.0, 0.62, behind);
  back *= back;
  float roller = smoothstep(1.0 - 0.9 * face, 1.0 - 0.45 * face, behind) + exp(-7.0 * behind);
  float broken = smoothstep(0.8, 1.1, nearness) * smoothstep(0.05, 0.4, surf.w);
  return Surf(height * (front * front + back - 0.27), broken * min(roller + 0.3 * (1.0 - behind), 1.0));
}
