// This vertex's corner of the grid that gfx::drawStrips() draws, in whole cells.
vec2 stripCorner() { return vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)); }
