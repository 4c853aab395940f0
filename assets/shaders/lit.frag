#version 120
uniform sampler2D patterns;
uniform sampler2D ground_height;  // blurred: what stands round a point shades it
uniform sampler2DShadow shadow_map;
uniform vec3 shading;  // shadow strength, contact strength, mm of full ground height
uniform float opacity;
varying vec4 colour;
varying vec4 weights;
varying vec3 in_sun;
varying vec4 lookups;
varying vec4 light;

void main() {
    vec4 marks = texture2D(patterns, lookups.xy) - 0.5;
    vec3 albedo = colour.rgb * (1.0 + dot(marks, weights)) + max(marks.a, 0.0) * weights.a * 0.3;
    float lit = mix(1.0, shadow2D(shadow_map, in_sun).r, shading.x);
    float above = texture2D(ground_height, lookups.zw).r * shading.z - light.w;
    float open = 1.0 - shading.y * clamp(above / 14.0, 0.0, 1.0);
    vec3 glow = vec3(0.60, 0.64, 0.70) * light.y * open + vec3(0.60, 0.54, 0.42) * light.x * lit;
    gl_FragColor = vec4(albedo * glow + light.z * lit, opacity);
}
