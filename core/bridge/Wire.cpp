#include "core/bridge/Wire.h"

#include "core/base/Overloaded.h"

namespace twinlane::bridge {

namespace {

/// JSON writes whatever is not finite as null.
double numberOrNan(const Json &fields, const char *name)
{
    const auto found = fields.find(name);
    return found != fields.end() && found->is_number() ? found->get<double>() : std::nan("");
}

Twist twistFrom(const Json &fields)
{
    return {fields.at("linear"), fields.at("angular")};
}

LaserScan scanFrom(const Json &fields)
{
    LaserScan scan{fields.at("time"),      fields.value("frame", ""), fields.at("angleMin"),
                   fields.at("angleStep"), fields.at("rangeMin"),     fields.at("rangeMax"),
                   fields.at("period")};
    const Json &ranges = fields.at("ranges");
    scan.ranges.reserve(ranges.size());
    for (const Json &range : ranges)
        scan.ranges.push_back(range.is_null() ? std::numeric_limits<float>::infinity() : range.get<float>());
    return scan;
}

} // namespace

Json toJson(const Sample &sample)
{
    return std::visit(
        Overloaded{
            [](const Twist &twist) { return Json{{"linear", twist.linear}, {"angular", twist.angular}}; },
            [](const Odometry &odom) {
                return Json{{"time", odom.stamp},
                            {"frame", odom.frame},
                            {"childFrame", odom.childFrame},
                            {"x", odom.place.x},
                            {"y", odom.place.y},
                            {"yaw", odom.yaw},
                            {"linear", odom.twist.linear},
                            {"angular", odom.twist.angular}};
            },
            [](const LaserScan &scan) {
                return Json{{"time", scan.stamp},        {"frame", scan.frame},
                            {"angleMin", scan.angleMin}, {"angleStep", scan.angleStep},
                            {"rangeMin", scan.rangeMin}, {"rangeMax", scan.rangeMax},
                            {"period", scan.period},     {"ranges", scan.ranges}};
            },
            [](const Fix &fix) {
                return Json{{"time", fix.stamp},        {"frame", fix.frame},
                            {"latitude", fix.latitude}, {"longitude", fix.longitude},
                            {"altitude", fix.altitude}, {"deviation", fix.deviation}};
            },
            [](const Clock &clock) { return Json{{"time", clock.time}}; },
            [](const Probe &) { return Json(); },
        },
        sample);
}

Sample sampleFrom(Kind kind, const Json &fields)
{
    switch (kind) {
    case Kind::Twist:
        return twistFrom(fields);
    case Kind::Odom:
        return Odometry{fields.at("time"),
                        fields.value("frame", ""),
                        fields.value("childFrame", ""),
                        {fields.at("x"), fields.at("y")},
                        fields.at("yaw"),
                        twistFrom(fields)};
    case Kind::Scan:
        return scanFrom(fields);
    case Kind::Fix:
        return Fix{fields.at("time"),
                   fields.value("frame", ""),
                   numberOrNan(fields, "latitude"),
                   numberOrNan(fields, "longitude"),
                   numberOrNan(fields, "altitude"),
                   numberOrNan(fields, "deviation")};
    case Kind::Clock:
        return Clock{fields.at("time")};
    case Kind::Probe:
        break;
    }
    return Probe{};
}

} // namespace twinlane::bridge
