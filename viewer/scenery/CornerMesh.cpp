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
    bool hasLooseSidewalk = false;
    Vec3 kerb; ///< The sidewalk's inner border, or else the road's edge.
    Vec3 outer;
    Vec2 inwards;
};

/// Left and right are for someone who looks into the junction.
struct Arm {
    ArmSide left;
    ArmSide right;
};

ArmSide armSideOf(const RoadNetwork &network, RoadId id, End end, int side)
{
    const Road &road = network.road(id);
    const std::size_t section = network.lanes().endOf(id, end).section;
    const CrossSection cut(road, road.sections[section], road.sAt(end));
    const Vec2 inwards = direction(cut.reference().heading) * (end == End::Finish ? 1.0 : -1.0);
    ArmSide arm{false, cut.point(cut.edge(side)), {}, inwards};
    // Across the whole road towards the side, since a one-way road has both its sidewalks on one side of its
    // centre.
    const std::vector<Lane> &farSide = road.sections[section].sideOf(-side);
    for (int laneId = farSide.empty() ? side : farSide.back().id; laneId * side <= 0 || cut.span(laneId).lane;
         laneId = shiftedLaneId(laneId, side)) {
        const LaneSpan span = cut.span(laneId);
        if (span.lane && span.lane->carriesCars())
            arm.hasLooseSidewalk = false;
        if (!span.lane || span.lane->type != LaneType::Sidewalk || span.width() < 0.5)
            continue;
        const auto border = [&](int towards) {
            return cut.point(span.center() + towards * span.width() / 2, span)
                   + Vec3{.z = kerbLift(*span.lane)};
        };
        if (!arm.hasLooseSidewalk) // Several sidewalk lanes side by side make one corner.
            arm.kerb = border(-side);
        arm.hasLooseSidewalk =
            network.lanes()[network.lanes().find(id, section, laneId)].joinsAt(end).empty();
        arm.outer = border(side);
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
/// Returns false, and adds nothing, if a real lane is in the way.
bool addCorner(MeshGrid &grid, const RoadNetwork &network, const ArmSide &from, const ArmSide &to,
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
        if (isBetweenArms && network.index().locate(lerp(kerb, outer, 0.7).xy(), carriageways, 0.0))
            return false;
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
    return true;
}

void addCorners(MeshGrid &grid, const RoadNetwork &network, std::vector<Arm> &arms)
{
    Bounds bounds;
    for (const Arm &arm : arms) {
        bounds.include(arm.left.kerb);
        bounds.include(arm.right.kerb);
    }
    const bool isCompact = bounds.size().length() < maxCornerSpan && bounds.size().z < 0.5;
    const std::optional<Located> middle =
        isCompact ? nearestCarriageway(network, bounds.center(), 3.0) : std::nullopt;

    std::multimap<double, std::pair<ArmSide *, ArmSide *>> nearestFirst;
    for (Arm &from : arms) {
        if (middle && (from.left.hasLooseSidewalk || from.right.hasLooseSidewalk)) // The arm's mouth.
            grid.at(from.left.kerb)
                .convex(std::array{middle->surface + sunk, from.left.kerb + sunk, from.right.kerb + sunk},
                        paving);
        for (Arm &to : arms) {
            if (const double span = (to.left.kerb - from.right.kerb).length();
                &to != &from && span < maxCornerSpan)
                nearestFirst.emplace(span, std::pair(&from.right, &to.left));
        }
    }
    for (const auto &[span, sides] : nearestFirst) {
        const auto [from, to] = sides;
        if (from->hasLooseSidewalk && to->hasLooseSidewalk && addCorner(grid, network, *from, *to, middle))
            from->hasLooseSidewalk = to->hasLooseSidewalk = false;
    }
}

} // namespace

void addSidewalkCorners(MeshGrid &grid, const RoadNetwork &network)
{
    std::map<std::string_view, std::vector<Arm>> junctions;
    for (std::size_t i = 0; i < network.roads().size(); ++i) {
        for (const End end : {End::Start, End::Finish}) {
            const RoadLink &link = network.roads()[i].linkAt(end);
            const int left = end == End::Finish ? 1 : -1;
            if (link.kind == RoadLink::Kind::Junction)
                junctions[link.id].push_back(
                    {armSideOf(network, RoadId(i), end, left), armSideOf(network, RoadId(i), end, -left)});
        }
    }
    for (auto &[id, arms] : junctions)
        addCorners(grid, network, arms);
}

} // namespace twinlane
