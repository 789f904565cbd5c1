#include "viewer/scenery/PathMesh.h"

#include "viewer/look/Theme.h"
#include "viewer/scenery/RoadMesh.h"

namespace twinlane {

namespace {

void addPath(Mesh &mesh, const History &history, AgentId agent, Time interval)
{
    const Paint paint{entityColor(agent).rgb(), Layer::Overlay, Finish::Plain, 0.85F, true};
    const auto pointOf = [&](const AgentSample &sample) {
        return drawnPose(sample, history.network()).position + Vec3{.z = 0.05};
    };
    AgentSample before = history.sampleAt(agent, {});
    for (Time from{}; from < history.end(); from += interval) {
        const Time to = std::min(from + interval, history.end());
        const AgentSample after = history.sampleAt(agent, to);
        const Vec2 chord = (after.pose.position - before.pose.position).xy();
        const double reach =
            2 * std::max(std::abs(before.speed), std::abs(after.speed)) * toSeconds(interval) + 1.0;
        if (before.status != AgentStatus::Absent && chord.length() > 1e-3
            && chord.length() < reach) { // Not a teleport.
            mesh.quad(pointOf(before), pointOf(after), pointOf(after), pointOf(before), paint);
            const std::span<Vertex3> corners = mesh.vertices().last(4);
            for (std::size_t i = 0; i < 4; ++i) {
                const bool isEnd = i == 1 || i == 2;
                // Headings join the pieces without gaps, unless the agent moves crabwise.
                const Vec2 facing = direction((isEnd ? after : before).pose.heading);
                const Vec2 forward =
                    facing.dot(chord) > 0.9 * chord.length() ? facing : chord * (1 / chord.length());
                corners[i].shift = toFloats(withZ(forward.left() * (i < 2 ? -0.5 : 0.5), 0.0));
                corners[i].finish = static_cast<float>(toSeconds(isEnd ? to : from));
            }
        }
        before = after;
    }
}

} // namespace

Mesh pathsOf(const History &history, Vec3 origin)
{
    constexpr long maxPieces = 20'000;
    const std::size_t agents = history.scenario().entities.size();
    const Time interval =
        std::max<Time>(std::chrono::milliseconds(100), history.end() * static_cast<long>(agents) / maxPieces);
    Mesh mesh(origin);
    for (std::size_t i = 0; i < agents; ++i)
        addPath(mesh, history, AgentId(i), interval);
    return mesh;
}

Pose drawnPose(const AgentSample &agent, const RoadNetwork &network)
{
    Pose pose = agent.pose;
    if (const LaneId lane = agent.place.road ? network.lanes().find(agent.place) : LaneId())
        pose.position.z += kerbLift(*network.lanes()[lane].lane);
    return pose;
}

} // namespace twinlane
