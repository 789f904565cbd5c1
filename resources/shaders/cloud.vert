// Each point is drawn as if it lay a hand's breadth further away, so a road that matches the cloud covers it.
VARYING vec4 color;

void MAIN()
{
    vec4 world = MODEL_MATRIX * vec4(VERTEX, 1.0);
    color = COLOR;
    POSITION = VIEWPROJECTION_MATRIX * vec4(world.xyz + 0.1 * normalize(world.xyz - CAMERA_POSITION), 1.0);
    POINT_SIZE = 2.0;
}
