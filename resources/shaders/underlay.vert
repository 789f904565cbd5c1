// A picture on the ground. Like the backdrop it is pushed far away, so it never hides a road.
// As a veil it comes in front of the map, but stays behind the survey's marks.
VARYING vec2 texel;

void MAIN()
{
    texel = vec2(UV0.x, 1.0 - UV0.y);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
    POSITION.z = veil > 0.0 ? POSITION.z - 0.1 * POSITION.w : POSITION.w * 0.999999;
}
