#include "core/openscenario/Reading.h"

namespace twinlane::openscenario {

namespace {

Metric readMetric(const Fields &fields)
{
    // Version 1.0's alongRoute gives way to the attributes that replaced it.
    if (fields.has("alongRoute") && fields.boolean("alongRoute") && !fields.has("coordinateSystem")
        && !fields.has("relativeDistanceType"))
        return {DistanceType::Longitudinal, CoordinateSystem::Road, fields.boolean("freespace")};
    return {fields.choice<DistanceType>("relativeDistanceType"),
            fields.choice<CoordinateSystem>("coordinateSystem"), fields.boolean("freespace")};
}

std::optional<Axis> readAxis(const Fields &fields)
{
    return fields.has("direction") ? std::optional(fields.choice<Axis>("direction")) : std::nullopt;
}

/// The entity of a condition whose name begins with "Relative".
AgentId referenceOf(const Element &element, const Reading &reading)
{
    return element.name().starts_with("Relative") ? reading.entity(element) : AgentId();
}

Test readDistanceTest(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    const AgentId entity = referenceOf(element, reading);
    return DistanceCondition{entity ? EntityOrPlace(entity) : EntityOrPlace(readPositionIn(element, reading)),
                             readMetric(fields), readThreshold(fields)};
}

Test readReachTest(const Element &element, const Reading &reading)
{
    return DistanceCondition{readPositionIn(element, reading),
                             {},
                             {Rule::LessOrEqual, reading.fields(element).number("tolerance")}};
}

Test readHeadwayTest(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    return TimeHeadwayCondition{reading.entity(element), readMetric(fields), readThreshold(fields)};
}

Test readTimeToCollisionTest(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    const Element target = reading.child(element, "TimeToCollisionConditionTarget");
    const Element entity = target.child("EntityRef");
    return TimeToCollisionCondition{entity ? EntityOrPlace(reading.entity(entity))
                                           : EntityOrPlace(readPositionIn(target, reading)),
                                    readMetric(fields), readThreshold(fields)};
}

Test readSpeedTest(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    return SpeedCondition{referenceOf(element, reading), readThreshold(fields), readAxis(fields)};
}

Test readAccelerationTest(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    return AccelerationCondition{readThreshold(fields), readAxis(fields)};
}

template <Predicament Which>
Test readPredicamentTest(const Element &element, const Reading &reading)
{
    return PredicamentCondition{Which, reading.fields(element).number("duration")};
}

Test readTravelTest(const Element &element, const Reading &reading)
{
    return TraveledDistanceCondition{reading.fields(element).number("value")};
}

Test readAngleTest(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    const AgentId reference = referenceOf(element, reading);
    const CoordinateSystem usual = reference ? CoordinateSystem::Entity : CoordinateSystem::World;
    return AngleCondition{reference, fields.choice<AngleKind>("angleType"),
                          fields.has("coordinateSystem") ? fields.choice<CoordinateSystem>("coordinateSystem")
                                                         : usual,
                          fields.number("angle"), fields.number("angleTolerance")};
}

Test readCollisionTest(const Element &element, const Reading &reading)
{
    const Element type = element.child("ByType");
    if (!type)
        return CollisionCondition{{reading.members(reading.child(element, "EntityRef"))}};
    const auto kind = reading.fields(type).choice<AgentKind>("type");
    return CollisionCondition{{reading.entitiesLike(kind), isVehicle(kind), kind == AgentKind::Pedestrian}};
}

Test readClearanceTest(const Element &element, const Reading &reading)
{
    constexpr int outermost = 1000;
    const Fields fields = reading.fields(element);
    ClearanceCondition test{{reading.entities(element)},      {},
                            fields.number("distanceForward"), fields.number("distanceBackward"),
                            fields.boolean("oppositeLanes"),  fields.boolean("freeSpace")};
    if (!element.child("EntityRef"))
        test.others = {reading.entitiesLike(std::nullopt), true, true};
    for (const Element &range : element.children("RelativeLaneRange")) {
        const Fields ends = reading.fields(range);
        const auto [from, to] = std::minmax({ends.has("from") ? ends.integer("from") : -outermost,
                                             ends.has("to") ? ends.integer("to") : outermost});
        test.lanes.push_back({from, to});
    }
    return test;
}

} // namespace

Threshold readThreshold(const Fields &fields)
{
    return {fields.choice<Rule>("rule"), fields.number("value")};
}

Test readEntityTest(const Element &element, const Reading &reading)
{
    static const std::map<std::string_view, Test (*)(const Element &, const Reading &)> readers{
        {"RelativeDistanceCondition", readDistanceTest},
        {"DistanceCondition", readDistanceTest},
        {"ReachPositionCondition", readReachTest},
        {"TimeHeadwayCondition", readHeadwayTest},
        {"TimeToCollisionCondition", readTimeToCollisionTest},
        {"SpeedCondition", readSpeedTest},
        {"RelativeSpeedCondition", readSpeedTest},
        {"AccelerationCondition", readAccelerationTest},
        {"StandStillCondition", readPredicamentTest<Predicament::Standing>},
        {"OffroadCondition", readPredicamentTest<Predicament::OffRoad>},
        {"EndOfRoadCondition", readPredicamentTest<Predicament::AtEndOfRoad>},
        {"TraveledDistanceCondition", readTravelTest},
        {"AngleCondition", readAngleTest},
        {"RelativeAngleCondition", readAngleTest},
        {"CollisionCondition", readCollisionTest},
        {"RelativeClearanceCondition", readClearanceTest},
    };
    const auto reader = readers.find(element.name());
    if (reader == readers.end())
        reading.unsupported(element);
    return reader->second(element, reading);
}

} // namespace twinlane::openscenario
