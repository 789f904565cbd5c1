// A cube around the eye, pushed to the far plane.
VARYING vec3 ray;

void MAIN()
{
    ray = VERTEX;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
    POSITION.z = POSITION.w * 0.9999999;
}
