#pragma once

#include <emscripten.h>

// The modules of src/bridge have no loader and no GL. An instance of one holds a single sea, pond or set of bolts, so
// dropping the instance frees everything. web/sim/core.ts and web/three/core.ts declare their functions.
#define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE
