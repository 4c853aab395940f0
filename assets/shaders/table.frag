#version 120
uniform sampler2D hex_grid;
uniform sampler2D ground_height;
uniform sampler2DShadow shadow_map;
uniform vec3 shading;
uniform vec4 grid_ink;
varying vec4 colour;  // alpha fades the grid out towards the horizon
varying vec3 in_sun;
varying vec4 lookups;

void main() {
    float line = texture2D(hex_grid, lookups.xy).r * grid_ink.a * colour.a;
    float shadow = (1.0 - shadow2D(shadow_map, vec3(in_sun.xy, min(in_sun.z, 0.999))).r) * shading.x;
    float contact = shading.y * clamp(texture2D(ground_height, lookups.zw).r * shading.z / 9.0, 0.0, 1.0);
    vec3 shade = (1.0 - shadow * vec3(0.30, 0.28, 0.22)) * (1.0 - contact * 0.8);
    gl_FragColor = vec4(mix(colour.rgb, grid_ink.rgb, line) * shade, 1.0);
}
