// UV0.x is the Layer, which breaks ties in depth between surfaces that lie in one plane.
VARYING vec4 color;

void MAIN()
{
    vec4 world = MODEL_MATRIX * vec4(VERTEX, 1.0);
    float far = length(world.xyz - CAMERA_POSITION) / hazeDistance;
    color = vec4(mix(COLOR.rgb, hazeColor, far * far / (1.0 + far * far)), COLOR.a);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
    POSITION.z -= UV0.x * 2e-6 * POSITION.w;
}
