// UV0 is a PackedMesh's surface and colour. The Layer breaks ties in depth between surfaces in one plane.
// cover holds snow, water and ice.
VARYING vec3 color;
VARYING vec3 sight;

void MAIN()
{
    int bits = int(UV0.y);
    vec3 rgb = vec3(ivec3(bits >> 16, bits >> 8, bits) & 255) / 255.0;
    int exposure = int(UV0.x) / 8;
    if (exposure == 1) {
        rgb = mix(rgb, vec3(0.8, 0.83, 0.88), 0.72 * cover.x) * (1.0 - 0.15 * cover.y);
    } else if (exposure == 2) { // Traffic keeps the snow thin, so that lanes can still be told.
        rgb = mix(rgb, vec3(0.58, 0.61, 0.67), 0.5 * cover.x);
        rgb = mix(rgb, rgb * rgb + vec3(0.05, 0.06, 0.09), 0.7 * cover.y);
        rgb = mix(rgb, vec3(0.42, 0.55, 0.68), 0.3 * cover.z);
    }
    sight = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz - CAMERA_POSITION;
    float far = length(sight) / hazeDistance;
    color = mix(rgb * daylight, hazeColor, far * far / (1.0 + far * far));
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
    POSITION.z -= (UV0.x - float(8 * exposure)) * 2e-6 * POSITION.w;
}
