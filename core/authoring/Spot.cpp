#include "core/authoring/Spot.h"

#include "core/authoring/EntityXml.h"
#include "core/base/Text.h"

namespace twinlane::authoring {

namespace {

std::string metres(double value)
{
    return formatRounded(value, 3);
}

/// The type is always stated, since versions differ in its default.
xml::NewElement orientation(const std::string &type, double heading)
{
    return {"Orientation", {{"type", type}, {"h", formatRounded(signedAngle(heading), 4)}}};
}

} // namespace

Spot spotOn(const RoadNetwork &network, const LanePlace &place)
{
    const std::optional<LaneTrack> track = trackAt(network, place);
    return {track ? pointOf(network, *track).pose : Pose(), place};
}

xml::NewElement positionAt(const Project &project, const World &start, const Spot &spot)
{
    const Vec3 point = spot.pose.position;
    const Agent *anchor = spot.anchor && start[spot.anchor].present ? &start[spot.anchor] : nullptr;
    const std::string anchorName = anchor ? (*project.scenario)[spot.anchor].name : std::string();
    if (anchor && (!spot.place || spot.place->road != anchor->place.road)) {
        const Vec3 delta = anchor->pose.toLocal(point);
        return {"RelativeObjectPosition",
                {{"entityRef", anchorName}, {"dx", metres(delta.x)}, {"dy", metres(delta.y)}},
                {orientation("relative", spot.pose.heading - anchor->pose.heading)}};
    }
    if (!spot.place) {
        xml::NewElement position = worldPosition(point);
        position.attributes.emplace_back("h", formatRounded(signedAngle(spot.pose.heading), 4));
        return position;
    }
    xml::NewElement position = lanePosition(*project.network, *spot.place);
    if (anchor) {
        position = {"RelativeLanePosition",
                    {{"entityRef", anchorName},
                     {"dLane", std::to_string(lanesBetween(anchor->place.lane, spot.place->lane))},
                     {"ds", metres(spot.place->s - anchor->place.s)},
                     {"offset", metres(spot.place->offset)}}};
    }
    if (spot.isAimed) // Absolute, since players disagree on what a lane's relative heading counts from.
        position.children.push_back(orientation("absolute", spot.pose.heading));
    return position;
}

} // namespace twinlane::authoring
