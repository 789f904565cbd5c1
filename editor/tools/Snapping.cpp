#include "editor/tools/Snapping.h"

#include "viewer/look/Words.h"
#include "viewer/scenery/PathMesh.h"

namespace twinlane {

namespace {

bool suits(const LaneSpan &span, AgentKind kind)
{
    const LaneType type = span.lane->type;
    if (!isVehicle(kind))
        return span.width() > 0.7 && type != LaneType::None;
    if (kind == AgentKind::Bicycle && type == LaneType::Biking)
        return span.width() > 0.7;
    const bool isPaved = span.lane->carriesCars() || type == LaneType::Parking || type == LaneType::Stop
                         || type == LaneType::Shoulder;
    return span.width() > 1.8
           && (isPaved || (type == LaneType::Rail && (kind == AgentKind::Tram || kind == AgentKind::Train)));
}

std::optional<LanePlace> snap(const RoadNetwork &network, Vec3 point, const LocateHints &hints, bool freely)
{
    constexpr double reach = 15.0;
    const std::optional<Located> found = network.index().locate(point.xy(), hints, reach);
    if (!found)
        return std::nullopt;
    // A hand is not more precise than this, and round numbers make a readable file.
    LanePlace place = found->place;
    place.offset = freely ? std::round(place.offset * 100) / 100 : 0.0;
    const LanePlace rounded{place.road, place.lane, std::round(place.s * 10) / 10, place.offset};
    return rounded.s <= network.road(place.road).length && network.lanes().find(rounded) ? rounded : place;
}

} // namespace

std::optional<LanePlace> snapToLane(const RoadNetwork &network, Vec3 point, AgentKind kind, bool freely)
{
    return snap(network, point,
                {.z = point.z, .accepts = [kind](const LaneSpan &span) { return suits(span, kind); }},
                freely);
}

std::optional<LanePlace> snapToTrafficLane(const RoadNetwork &network, Vec3 point)
{
    const auto isDriven = [](const LaneSpan &span) {
        return span.width() > 0.7 && (span.lane->carriesCars() || span.lane->type == LaneType::Biking);
    };
    return snap(network, point, {.z = point.z, .accepts = isDriven}, false);
}

Vec3 roundedByHand(Vec3 point)
{
    return Vec3{std::round(point.x * 100), std::round(point.y * 100), std::round(point.z * 100)} * 0.01;
}

Figure ghostAt(const RoadNetwork &network, const authoring::Spot &spot, const Body &body, QColor color)
{
    const AgentSample sample{.pose = spot.pose, .place = spot.place.value_or(LanePlace())};
    color.setAlphaF(0.6F);
    const QString label =
        spot.place ? QCoreApplication::translate("Tool", "lane %1 · s %2 m")
                         .arg(Words::number(spot.place->lane, 0), Words::fixed(spot.place->s, 1))
                   : QCoreApplication::translate("Tool", "x %1 m · y %2 m")
                         .arg(Words::fixed(spot.pose.position.x, 1), Words::fixed(spot.pose.position.y, 1));
    return {body, drawnPose(sample, network), color, {}, label, true, 0.6F};
}

Figure ghostAt(const RoadNetwork &network, const LanePlace &place, const Body &body, QColor color)
{
    return ghostAt(network, authoring::spotOn(network, place), body, color);
}

} // namespace twinlane
