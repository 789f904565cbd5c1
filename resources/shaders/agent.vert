// UV0 is the Layer and the Finish, and NORMAL how far a limb swings.
// INSTANCE_DATA holds the brake lamps, the left and right indicators, and the stride.
VARYING vec4 color;

void MAIN()
{
    int finish = int(UV0.y + 0.5);
    // Qt has multiplied COLOR by the instance's colour, which only the body's paint wants.
    vec3 rgb = finish == 1 ? COLOR.rgb : COLOR.rgb / max(INSTANCE_COLOR.rgb, 0.004);
    rgb *= mix(daylight, vec3(1.0), 0.5); // Agents stand out at night, and their lamps are not dimmed at all.
    if (finish == 2)
        rgb = mix(rgb, vec3(1.0, 0.16, 0.12), INSTANCE_DATA.x);
    else if (finish > 2)
        rgb = mix(rgb, vec3(1.0, 0.72, 0.1), finish == 3 ? INSTANCE_DATA.y : INSTANCE_DATA.z);
    float away = length((INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz - CAMERA_POSITION);
    rgb = mix(hazeColor, rgb, exp(-fog.x * max(away - fog.y, 0.0)));
    color = vec4(mix(rgb, vec3(0.3), dimming), COLOR.a);
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX + NORMAL * INSTANCE_DATA.w, 1.0);
    POSITION.z -= UV0.x * 2e-6 * POSITION.w;
}
