#include "core/agents/Component.h"
#include "core/road/CrossSection.h"

namespace twinlane::agents {

class DriverSensor
{
public:
    static Library describe() { return {.names = {"Sensor_Driver"}, .outputs = {{0, SignalType::View}}}; }

    static void trigger(const Context &context)
    {
        const Agent &self = context.self;
        DriverView view{.speed = self.speed};
        context.controls.dashboard.inFront = {};
        if (self.track && self.followsLane)
            lookAlong(inOwnLane(context.scene.network(), *self.track), context, view);
        context.send(0, view);
    }

private:
    static void lookAlong(LaneTrack track, const Context &context, DriverView &view)
    {
        const RoadNetwork &network = context.scene.network();
        const Agent &self = context.self;
        const LaneNode &node = network.lanes()[track.lane];
        view.isInLane = true;
        view.offset = std::exchange(track.left, 0.0);
        view.laneWidth = CrossSection(*node.road, *node.section, track.s).span(node.lane->id).width();

        const Leader leader =
            context.scene.ahead(track, self.route, context.scene.environment().visibility, context.id);
        view.gap = leader.distance - self.body.box.bounds().max.x;
        view.leaderSpeed = leader.speed;
        context.controls.dashboard.inFront = leader.id;

        const Pose here = pointOf(network, track).pose;
        std::vector<LaneId> route = self.route;
        travel(network, track, std::max(self.speed * context.cycle(), 0.5), Along::ReferenceLine, route);
        const Pose next = pointOf(network, track).pose;
        view.headingError = signedAngle(here.heading - self.pose.heading);
        view.curvature = signedAngle(next.heading - here.heading)
                         / std::max((next.position - here.position).xy().length(), 0.1);
    }
};

template Library libraryOf<DriverSensor>();

} // namespace twinlane::agents
