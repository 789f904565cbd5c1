#include "core/authoring/EntityXml.h"

#include "core/base/Text.h"

namespace twinlane::authoring {

xml::NewElement lanePosition(const RoadNetwork &network, const LanePlace &place)
{
    const Road &road = network.road(place.road);
    return {"LanePosition",
            {{"roadId", road.id},
             {"laneId", std::to_string(place.lane)},
             {"s", formatRounded(place.s, 3)},
             {"offset", formatRounded(place.offset, 3)}}};
}

xml::NewElement worldPosition(Vec3 point)
{
    return {"WorldPosition",
            {{"x", formatRounded(point.x, 3)},
             {"y", formatRounded(point.y, 3)},
             {"z", formatRounded(point.z, 3)}}};
}

xml::NewElement speedAction(const std::string &speed)
{
    return xml::nested(
        {"PrivateAction", "LongitudinalAction"},
        {"SpeedAction",
         {},
         {{"SpeedActionDynamics", {{"dynamicsShape", "step"}, {"dynamicsDimension", "time"}, {"value", "0"}}},
          xml::nested({"SpeedActionTarget"}, {"AbsoluteTargetSpeed", {{"value", speed}}})}});
}

} // namespace twinlane::authoring
