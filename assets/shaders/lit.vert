#version 120
// Vertices arrive in world mm. GLSL 1.20 is the newest that macOS offers beside fixed functions.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 sun_matrix;
uniform vec4 ground_rect;  // west, south, 1 / width, 1 / depth
uniform vec3 sun_direction;
uniform vec3 sun_jitter;
uniform vec3 eye;
uniform float shadow_bias;
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec4 pattern;
varying vec4 colour;
varying vec4 weights;
varying vec3 in_sun;
varying vec4 lookups;  // pattern, then ground height
varying vec4 light;    // sun, sky, glint, z

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 world = p3d_Vertex.xyz;
    vec3 to_eye = normalize(eye - world);
    // Colour alpha is 0 on leaves: they are lit from either side, and light shines through them.
    float solid = p3d_Color.a;
    vec3 normal = p3d_Normal * mix(sign(dot(p3d_Normal, to_eye)), 1.0, solid);
    float facing = dot(normal, sun_direction);
    float sun = mix(max(facing, -0.6 * facing) * 0.8 + 0.2, max(facing, 0.0), solid);
    float glint = pow(max(dot(normalize(to_eye + sun_direction), normal), 0.0), 18.0);
    float sky = 0.8 + 0.2 * normal.z + 0.16 * max(dot(normal, to_eye), 0.0) * (1.0 - normal.z);
    light = vec4(sun, sky, glint * (0.04 + 0.3 * pattern.a), world.z);
    vec3 lifted = world + sun_jitter + (normal * solid + sun_direction) * shadow_bias;
    in_sun = (sun_matrix * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
    lookups = vec4((world.xy + world.z * vec2(0.9, 0.6)) / 150.0,
                   (world.xy + normal.xy * 3.0 - ground_rect.xy) * ground_rect.zw);
    colour = p3d_Color;
    weights = pattern;
}
