#version 120
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 sun_matrix;
uniform vec4 ground_rect;
uniform vec3 sun_jitter;
attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
varying vec4 colour;
varying vec3 in_sun;
varying vec4 lookups;  // hex grid, then ground height

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    in_sun = (sun_matrix * vec4(p3d_Vertex.xyz + sun_jitter * 1.6, 1.0)).xyz * 0.5 + 0.5;
    lookups = vec4(p3d_Vertex.xy / vec2(44.45, 76.98966),
                   (p3d_Vertex.xy - ground_rect.xy) * ground_rect.zw);
    colour = p3d_Color;
}
