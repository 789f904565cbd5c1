VARYING vec4 color;
VARYING vec2 corner;

void MAIN()
{
    FRAGCOLOR = vec4(color.rgb, color.a * clamp(1.6 - 1.6 * dot(corner, corner), 0.0, 1.0));
}
