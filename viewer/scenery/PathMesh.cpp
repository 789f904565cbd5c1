#include "viewer/scenery/PathMesh.h"

#include "core/road/CrossSection.h"
#include "viewer/scenery/RoadMesh.h"

namespace twinlane {

namespace {

struct RibbonEnd {
    Vec3 position;
    Vec2 forward;
    double seconds = 0.0;
};

void addRibbon(Mesh &mesh, const RibbonEnd &from, const RibbonEnd &to, QRgb color)
{
    mesh.quad(from.position, to.position, to.position, from.position,
              {color, Layer::Overlay, Finish::Plain, 0.85F, true});
    const std::span<Vertex3> corners = mesh.vertices().last(4);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const RibbonEnd &end = i == 1 || i == 2 ? to : from;
        corners[i].shift = toFloats(withZ(end.forward.left() * (i < 2 ? -0.5 : 0.5), 0.0));
        corners[i].finish = static_cast<float>(end.seconds);
    }
}

void addPath(Mesh &mesh, const History &history, AgentId agent, QRgb color, Time interval)
{
    AgentSample before = history.sampleAt(agent, {});
    for (Time from{}; from < history.end(); from += interval) {
        const Time to = std::min(from + interval, history.end());
        const AgentSample after = history.sampleAt(agent, to);
        const Vec2 chord = (after.pose.position - before.pose.position).xy();
        const double reach =
            2 * std::max(std::abs(before.speed), std::abs(after.speed)) * toSeconds(interval) + 1.0;
        if (before.status != AgentStatus::Absent && chord.length() > 1e-3
            && chord.length() < reach) { // Not a teleport.
            const auto endAt = [&](const AgentSample &sample, Time time) {
                // Headings join the pieces without gaps, unless the agent moves crabwise.
                const Vec2 facing = direction(sample.pose.heading);
                return RibbonEnd{drawnPose(sample, history.network()).position + Vec3{.z = 0.05},
                                 facing.dot(chord) > 0.9 * chord.length() ? facing
                                                                          : chord * (1 / chord.length()),
                                 toSeconds(time)};
            };
            addRibbon(mesh, endAt(before, from), endAt(after, to), color);
        }
        before = after;
    }
}

} // namespace

Mesh pathsOf(const History &history, const EntityColors &colors, Vec3 origin)
{
    constexpr long maxPieces = 20'000;
    const std::size_t agents = history.scenario().entities.size();
    const Time interval =
        std::max<Time>(std::chrono::milliseconds(100), history.end() * static_cast<long>(agents) / maxPieces);
    Mesh mesh(origin);
    for (std::size_t i = 0; i < agents; ++i)
        addPath(mesh, history, AgentId(i), colors.of(history.scenario().entities[i].name).rgb(), interval);
    return mesh;
}

Mesh overviewOf(const RoadNetwork &network)
{
    constexpr double pieceLength = 25.0;
    constexpr double always = 1e9;
    Mesh mesh(network.index().bounds().center());
    for (const Road &road : network.roads()) {
        const auto endAt = [&](double share) {
            const CrossSection cut(road, road.length * share);
            return RibbonEnd{cut.planePoint((cut.edge(1) + cut.edge(-1)) / 2),
                             direction(cut.reference().heading), always};
        };
        // A long chord would rise out of a dip.
        const int pieces = std::clamp(
            static_cast<int>(road.length / pieceLength * (road.elevation.pieces.size() > 1 ? 4 : 1)), 2, 400);
        for (int piece = 0; piece < pieces && road.junction.empty(); ++piece)
            addRibbon(mesh, endAt(static_cast<double>(piece) / pieces), endAt((piece + 1.0) / pieces),
                      0x9aa0aa);
    }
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
