// VERTEX is a flake's place in a unit cube that tiles all space, and the copy ahead of the camera is drawn.
// NORMAL is the corner of its square, and UV0.y its rank. shower is explained in WeatherView.h.
VARYING vec4 color;
VARYING vec2 corner;

void MAIN()
{
    bool isRain = shower.y > 0.5;
    float edge = shower.z;
    float whim = fract(UV0.y * 977.0);
    vec3 velocity = isRain ? vec3(0.04, 0.02, -0.45) : vec3(0.015, 0.008, -0.04); // In edges per second.
    vec3 sway = isRain ? vec3(0.0) : 0.006 * vec3(sin(1.3 * now + 40.0 * whim), cos(now + 70.0 * whim), 0.0);
    vec3 forward = -vec3(VIEW_MATRIX[0][2], VIEW_MATRIX[1][2], VIEW_MATRIX[2][2]);
    vec3 middle = CAMERA_POSITION + forward * shower.w;
    vec3 place = fract(VERTEX + fract(velocity * (0.8 + 0.4 * whim) * now) + sway - middle / edge) - 0.5;
    vec3 world = middle + place * edge;

    vec3 sight = world - CAMERA_POSITION;
    float pixel = pixelAngle * length(sight);
    float radius = isRain ? 0.9 * pixel : clamp(0.0011 * edge * (0.6 + whim), 1.3 * pixel, 4.5 * pixel);
    vec3 across = normalize(cross(sight, velocity));
    vec3 along = normalize(cross(across, sight)) * radius + (isRain ? velocity * edge * 0.02 : vec3(0.0));
    world += (across * radius * NORMAL.x + along * NORMAL.y) * step(UV0.y, shower.x);

    float inside = 1.0 - smoothstep(0.4, 0.5, max(abs(place.x), max(abs(place.y), abs(place.z))));
    color = vec4(mix(daylight, vec3(1.0), 0.5) * (isRain ? vec3(0.8, 0.86, 0.95) : vec3(1.0)),
                 inside * (isRain ? 0.5 : 0.95));
    corner = NORMAL.xy;
    POSITION = VIEWPROJECTION_MATRIX * vec4(world, 1.0);
}
