#include "viewer/scenery/CornerMesh.h"

#include "core/road/CrossSection.h"
#include "viewer/scenery/RoadMesh.h"
#include "viewer/scenery/StreetColors.h"

namespace twinlane {

namespace {

constexpr int piecesPerCorner = 12;
constexpr double maxCornerSpan = 70.0;
constexpr Vec3 sunk{.z = -0.15}; // Below the road, even from the top of a kerb.
constexpr Paint paving{.color = street::asphalt, .layer = Layer::JunctionFill, .glows = true};

/// One side of a road where it meets a junction.
struct ArmSide {
    bool isRight = false; ///< For someone who looks into the junction.
    bool hasLooseSidewalk = false;
    Vec3 kerb; ///< The sidewalk's inner border, or else the road's edge.
    Vec3 outer;
    Vec2 inwards;
};

ArmSide armSideOf(const RoadNetwork &network, RoadId id, End end, int side)
{
    const Road &road = network.road(id);
    const std::size_t section = network.lanes().endOf(id, end).section;
    const CrossSection cut(road, road.sections[section], road.sAt(end));
    const Vec2 inwards = direction(cut.reference().heading) * (end == End::Finish ? 1.0 : -1.0);
    ArmSide arm{(side < 0) == (end == End::Finish), false, cut.point(cut.edge(side)), {}, inwards};
    for (const Lane &lane : road.sections[section].sideOf(side)) {
        const LaneSpan span = cut.span(lane.id);
        if (lane.type != LaneType::Sidewalk || span.width() < 0.5)
            continue;
        const Vec3 lift{.z = kerbLift(lane)};
        if (!arm.hasLooseSidewalk) // Several sidewalk lanes side by side make one corner.
            arm.kerb = cut.point(span.inner, span) + lift;
        arm.hasLooseSidewalk =
            network.lanes()[network.lanes().find(id, section, lane.id)].joinsAt(end).empty();
        arm.outer = cut.point(span.outer, span) + lift;
    }
    return arm;
}

/// A cubic Bézier curve that leaves one arm and enters the other along their directions.
Vec3 alongCorner(Vec3 from, Vec2 fromInwards, Vec3 to, Vec2 toInwards, double share)
{
    const Vec2 chord = (to - from).xy();
    double fromReach = chord.length() / 3;
    double toReach = fromReach;
    if (const double sine = fromInwards.cross(toInwards);
        std::abs(sine) > 0.3) { // Aim at where the two directions meet.
        fromReach = std::clamp(chord.cross(toInwards) / sine, 0.0, chord.length()) * 0.6;
        toReach = std::clamp(chord.cross(fromInwards) / sine, 0.0, chord.length()) * 0.6;
    }
    const Vec3 first = from + withZ(fromInwards * fromReach, 0.0);
    const Vec3 second = to + withZ(toInwards * toReach, 0.0);
    const Vec3 middle = lerp(first, second, share);
    return lerp(lerp(lerp(from, first, share), middle, share), lerp(middle, lerp(second, to, share), share),
                share);
}

std::optional<Located> nearestCarriageway(const RoadNetwork &network, Vec3 point, double reach)
{
    return network.index().locate(
        point.xy(), {point.z, {}, [](const LaneSpan &span) { return span.lane->carriesCars(); }}, reach);
}

/// The gap in front of the kerb is paved up to the junction's `middle`, or without one to the nearest lane.
void addCorner(MeshGrid &grid, const RoadNetwork &network, const ArmSide &from, const ArmSide &to,
               const std::optional<Located> &middle)
{
    const LocateHints carriageways{.accepts = [](const LaneSpan &span) {
        return span.lane->carriesCars() || span.lane->type == LaneType::Sidewalk;
    }};
    std::vector<std::array<Vec3, 3>> cuts; // Where its paving reaches to, the kerb and the outer edge.
    for (int i = 0; i <= piecesPerCorner; ++i) {
        const double share = static_cast<double>(i) / piecesPerCorner;
        const Vec3 kerb = alongCorner(from.kerb, from.inwards, to.kerb, to.inwards, share);
        const Vec3 outer = alongCorner(from.outer, from.inwards, to.outer, to.inwards, share);
        const bool isBetweenArms = i > 0 && i < piecesPerCorner;
        if (isBetweenArms && network.index().locate(lerp(kerb, outer, 0.5).xy(), carriageways, 0.0))
            return; // Something real is in the way.
        const std::optional<Located> road = middle ? middle : nearestCarriageway(network, kerb, 15.0);
        cuts.push_back({(road ? road->surface : kerb) + sunk, kerb, outer});
    }

    Mesh &mesh = grid.at(from.kerb);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const auto &[road0, kerb0, outer0] = cuts[i - 1];
        const auto &[road1, kerb1, outer1] = cuts[i];
        addSidewalk(mesh, {kerb0, outer0}, {kerb1, outer1});
        mesh.quad(road0, road1, kerb1 + sunk, kerb0 + sunk, paving);
    }
}

} // namespace

void addSidewalkCorners(MeshGrid &grid, const RoadNetwork &network)
{
    std::map<std::string_view, std::vector<ArmSide>> junctions;
    for (std::size_t i = 0; i < network.roads().size(); ++i) {
        for (const End end : {End::Start, End::Finish}) {
            const RoadLink &link = network.roads()[i].linkAt(end);
            if (link.kind == RoadLink::Kind::Junction)
                junctions[link.id].insert(junctions[link.id].end(), {armSideOf(network, RoadId(i), end, 1),
                                                                     armSideOf(network, RoadId(i), end, -1)});
        }
    }
    for (auto &[id, sides] : junctions) {
        Bounds bounds;
        for (const ArmSide &side : sides)
            bounds.include(side.kerb);
        // Counter-clockwise, an arm's right side is followed by the next arm's left.
        std::ranges::sort(sides, {},
                          [&](const ArmSide &side) { return (side.kerb - bounds.center()).xy().angle(); });
        const bool isCompact = bounds.size().length() < maxCornerSpan && bounds.size().z < 0.5;
        const std::optional<Located> middle =
            isCompact ? nearestCarriageway(network, bounds.center(), 3.0) : std::nullopt;
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const ArmSide &from = sides[i];
            const ArmSide &to = sides[(i + 1) % sides.size()];
            if (middle && !from.isRight && to.isRight
                && (from.hasLooseSidewalk || to.hasLooseSidewalk)) // The mouth of an arm.
                grid.at(from.kerb).convex(
                    std::array{middle->surface + sunk, from.kerb + sunk, to.kerb + sunk}, paving);
            if (from.isRight && !to.isRight && from.hasLooseSidewalk && to.hasLooseSidewalk
                && (to.kerb - from.kerb).length() < maxCornerSpan)
                addCorner(grid, network, from, to, middle);
        }
    }
}

} // namespace twinlane
