// UV0 is the Layer and the time at which the agent passes, and NORMAL points sideways.
VARYING vec4 color;
VARYING float time;

void MAIN()
{
    vec4 world = MODEL_MATRIX * vec4(VERTEX, 1.0);
    float width = max(0.28, 2.5 * pixelAngle * length(world.xyz - CAMERA_POSITION));
    color = vec4(COLOR.rgb, COLOR.a * (1.0 - dimming));
    time = UV0.y;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX + NORMAL * width, 1.0);
    POSITION.z -= (UV0.x + 1.0) * 2e-6 * POSITION.w;
}
