#include "core/openscenario/ActionReaders.h"

namespace twinlane::openscenario {

namespace {

double totalWeight(const std::vector<Element> &entries, const Reading &reading)
{
    double total = 0.0;
    for (const Element &entry : entries)
        total += reading.fields(entry).number("weight");
    return total;
}

std::vector<TrafficShare> readMix(const Element &action, const Reading &reading)
{
    std::vector<TrafficShare> mix;
    for (const Element &entry : action.child("TrafficDefinition")
                                    .child("VehicleCategoryDistribution")
                                    .children("VehicleCategoryDistributionEntry"))
        mix.push_back(
            {reading.fields(entry).number("weight"), reading.fields(entry).choice<AgentKind>("category")});
    for (const Element &group : action.child("TrafficDistribution").children("TrafficDistributionEntry")) {
        const std::vector<Element> entries =
            group.child("EntityDistribution").children("EntityDistributionEntry");
        const double total = std::max(totalWeight(entries, reading), 1e-12);
        for (const Element &entry : entries) {
            const Body body = readBodyOf(reading.child(entry, "ScenarioObjectTemplate"), reading);
            mix.push_back(
                {reading.fields(group).number("weight") * reading.fields(entry).number("weight") / total,
                 body.kind, body});
        }
    }
    std::erase_if(mix, [](const TrafficShare &share) { return share.weight <= 0.0; });
    return mix;
}

TrafficSwarm readSwarm(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    TrafficSwarm swarm{reading.entity(reading.child(element, "CentralObject")),
                       fields.integer("numberOfVehicles"),
                       fields.number("semiMajorAxis"),
                       fields.number("semiMinorAxis"),
                       fields.number("innerRadius"),
                       fields.number("offset")};
    if (const Element range = element.child("InitialSpeedRange"))
        swarm.speeds = std::minmax(
            {reading.fields(range).number("lowerLimit"), reading.fields(range).number("upperLimit")});
    else if (const std::optional<double> speed = fields.optionalNumber("velocity"))
        swarm.speeds = {*speed, *speed};
    const Fields directions = reading.fields(element.child("DirectionOfTravelDistribution"));
    if (const double total = directions.number("same") + directions.number("opposite"); total > 0.0)
        swarm.sameDirectionShare = directions.number("same") / total;
    return swarm;
}

/// A range runs from cursor to cursor, and no further than its length. It leaves a road at its end, and
/// enters the next cursor's at its start.
void readRoadRange(const Element &range, std::vector<RoadStretch> &stretches, const Reading &reading)
{
    double rest = std::max(reading.fields(range).optionalNumber("length").value_or(infinity), 0.0);
    const auto cover = [&](const Element &cursor, RoadId road, double from, double to) {
        to = std::clamp(to, from - rest, from + rest);
        rest = std::max(rest - std::abs(to - from), 0.0);
        RoadStretch &stretch = stretches.emplace_back(road, std::min(from, to), std::max(from, to));
        for (const Element &lane : cursor.children("Lane"))
            stretch.lanes.push_back(reading.fields(lane).integer("id"));
    };
    const std::vector<Element> cursors = reading.children(range, "RoadCursor");
    for (std::size_t i = 1; i < cursors.size(); ++i) {
        const auto [road, s] = readRoadAndS(cursors[i - 1], reading);
        const auto [nextRoad, nextS] = readRoadAndS(cursors[i], reading);
        cover(cursors[i - 1], road, s, nextRoad == road ? nextS : reading.state().network.road(road).length);
        if (nextRoad != road)
            cover(cursors[i], nextRoad, 0.0, nextS);
    }
}

TrafficArea readArea(const Element &element, const Reading &reading)
{
    TrafficArea area{reading.fields(element).integer("numberOfEntities"),
                     reading.fields(element).boolean("continuous")};
    const Element extent = reading.child(element, "TrafficArea");
    for (const Element &corner : extent.child("Polygon").children("Position"))
        area.polygon.push_back(readPosition(corner, reading));
    for (const Element &range : extent.children("RoadRange"))
        readRoadRange(range, area.stretches, reading);
    std::erase_if(area.stretches, [](const RoadStretch &stretch) { return stretch.from == stretch.to; });
    return area;
}

} // namespace

Action readTraffic(const Element &element, const Reading &reading)
{
    const Element chosen = reading.chosen(element);
    const Fields fields = reading.fields(chosen);
    TrafficAction action{.name = reading.fields(element).text("trafficName"),
                         .mix = readMix(chosen, reading)};
    if (chosen.name() == "TrafficSourceAction") {
        action.what =
            TrafficSource{readPositionIn(chosen, reading), fields.number("radius"), fields.number("rate"),
                          fields.optionalNumber(fields.has("speed") ? "speed" : "velocity")};
    } else if (chosen.name() == "TrafficSinkAction") {
        action.what = TrafficSink{readPositionIn(chosen, reading), fields.number("radius"),
                                  fields.optionalNumber("rate")};
    } else if (chosen.name() == "TrafficSwarmAction") {
        action.what = readSwarm(chosen, reading);
    } else if (chosen.name() == "TrafficAreaAction") {
        action.what = readArea(chosen, reading);
    } else if (chosen.name() != "TrafficStopAction") {
        reading.unsupported(chosen);
    }
    return action;
}

} // namespace twinlane::openscenario
