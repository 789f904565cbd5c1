// A picture on the ground. Like the backdrop it is pushed far away, so it never hides a road.
VARYING vec2 texel;

void MAIN()
{
    texel = vec2(UV0.x, 1.0 - UV0.y);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
    POSITION.z = POSITION.w * 0.999999;
}
