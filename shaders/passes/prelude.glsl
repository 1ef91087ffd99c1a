// Comes first in every shader.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
precision highp usampler2D;

// Opens a block of shaders/blocks/. In C++ the same word opens a struct (src/render/blocks.hpp).
#define UNIFORMS(Name) layout(std140) uniform Name
