VARYING vec2 texel;

void MAIN()
{
    const vec3 ground = vec3(0.235, 0.298, 0.243);
    vec4 own = texture(picture, texel);
    FRAGCOLOR = vec4(mix(ground, own.rgb, strength * own.a), veil > 0.0 ? veil * strength * own.a : 1.0);
}
