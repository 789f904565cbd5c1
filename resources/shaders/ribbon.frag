VARYING vec4 color;
VARYING float time;

// Only the future shows. A notch at each whole second makes speed visible.
void MAIN()
{
    if (time < now)
        discard;
    FRAGCOLOR = vec4(color.rgb, fract(time) > 0.92 ? color.a * 0.2 : color.a);
}
