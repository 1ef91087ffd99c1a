// This vertex's corner of the grid that Pipeline::drawStrips() draws, in whole cells.
vec2 stripCorner() { return vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)); }
