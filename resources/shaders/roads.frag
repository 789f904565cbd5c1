// Fog is worked out for each pixel, since one triangle of a straight road may reach right through it.
VARYING vec3 color;
VARYING vec3 sight;

void MAIN()
{
    FRAGCOLOR = vec4(mix(hazeColor, color, exp(-fog.x * max(length(sight) - fog.y, 0.0))), 1.0);
}
