VARYING vec3 ray;

void MAIN()
{
    float rise = normalize(ray).z;
    float far = max(CAMERA_POSITION.z, 1.5) / (hazeDistance * max(-rise, 1e-5));
    vec3 below = mix(ground, hazeColor, far * far / (1.0 + far * far));
    below = mix(hazeColor, below, exp(-fog.x * max(far * hazeDistance - fog.y, 0.0)));
    vec3 above = mix(hazeColor, zenith, sqrt(max(rise, 0.0)));
    FRAGCOLOR = vec4(rise < 0.0 ? below : above, 1.0);
}
