VARYING vec3 ray;

void MAIN()
{
    const vec3 ground = vec3(0.235, 0.298, 0.243);
    const vec3 zenith = vec3(0.29, 0.45, 0.68);
    float rise = normalize(ray).z;
    float far = max(CAMERA_POSITION.z, 1.5) / (hazeDistance * max(-rise, 1e-5));
    vec3 below = mix(ground, hazeColor, far * far / (1.0 + far * far));
    vec3 above = mix(hazeColor, zenith, sqrt(max(rise, 0.0)));
    FRAGCOLOR = vec4(rise < 0.0 ? below : above, 1.0);
}
