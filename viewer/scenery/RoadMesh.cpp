#include "viewer/scenery/RoadMesh.h"

#include "core/road/CrossSection.h"
#include "viewer/scenery/StreetColors.h"

namespace twinlane {

namespace {

constexpr double maxStationSpacing = 12.0;
constexpr double minStationSpacing = 0.3;
constexpr double tolerance = 0.02;

/// One side's lanes from the centre outwards. A shaped road's lanes are cut into strips, to follow the shape.
std::vector<LaneCut> cutSide(const Road &road, const LaneSection &section, double s, int side)
{
    const CrossSection cut(road, section, s);
    const int strips = road.shapes.empty() ? 1 : 4;
    std::vector<LaneCut> lanes;
    for (const Lane &lane : section.sideOf(side)) {
        const LaneSpan span = cut.span(lane.id);
        const auto pointAt = [&](int strip) {
            return cut.point(std::lerp(span.inner, span.outer, static_cast<double>(strip) / strips), span)
                   + Vec3{.z = kerbLift(lane)};
        };
        for (int strip = 0; strip < strips; ++strip)
            lanes.push_back({pointAt(strip), pointAt(strip + 1), &lane});
    }
    // Files use the type "none" both for paved filler between lanes and, outermost, for the verge.
    while (!lanes.empty() && lanes.back().lane->type == LaneType::None)
        lanes.pop_back();
    return lanes;
}

std::vector<Vec3> bordersAt(const Road &road, const LaneSection &section, double s)
{
    std::vector<Vec3> borders;
    for (const int side : {1, -1}) {
        for (const LaneCut &lane : cutSide(road, section, s, side))
            borders.insert(borders.end(), {lane.inner, lane.outer});
    }
    return borders;
}

void subdivide(const Road &road, const LaneSection &section, double from, double to,
               std::vector<double> &stations)
{
    const auto bulges = [&] {
        const std::vector<Vec3> first = bordersAt(road, section, from);
        const std::vector<Vec3> last = bordersAt(road, section, to);
        for (const double share : {0.3, 0.6}) { // The middle alone would miss an S.
            const std::vector<Vec3> between = bordersAt(road, section, std::lerp(from, to, share));
            for (std::size_t i = 0; i < between.size(); ++i) {
                if ((between[i] - lerp(first[i], last[i], share)).length() > tolerance)
                    return true;
            }
        }
        return false;
    };
    if (to - from > maxStationSpacing || (to - from > minStationSpacing && bulges())) {
        subdivide(road, section, from, (from + to) / 2, stations);
        subdivide(road, section, (from + to) / 2, to, stations);
    } else {
        stations.push_back(to);
    }
}

Paint paintOf(const Lane &lane)
{
    switch (lane.type) {
    case LaneType::Driving:
    case LaneType::Bidirectional:
        return {street::asphalt, Layer::Asphalt};
    case LaneType::Curb:
        return {street::kerb, Layer::Shoulder};
    case LaneType::Biking:
        return {0x6b4743, Layer::Shoulder};
    case LaneType::Rail:
        return {0x4d4740, Layer::Shoulder};
    case LaneType::Median:
        return {0x4b5d47, Layer::Shoulder};
    case LaneType::Border:
        return {0x4d5157, Layer::Shoulder};
    case LaneType::None:
        return {street::asphalt, Layer::JunctionFill};
    default:
        return {0x3f434b, Layer::Shoulder};
    }
}

/// The sides of a raised lane, which reach below its neighbours.
void addWalls(Mesh &mesh, const LaneCut &from, const LaneCut &to)
{
    const Vec3 down{.z = -0.2};
    mesh.quad(from.inner, to.inner, to.inner + down, from.inner + down, {street::kerb, Layer::Wall});
    mesh.quad(from.outer, to.outer, to.outer + down, from.outer + down, {street::sidewalk, Layer::Wall});
}

void addStretch(Mesh &mesh, const std::vector<LaneCut> &from, const std::vector<LaneCut> &to)
{
    for (std::size_t i = 0; i < from.size(); ++i) {
        if ((from[i].outer - from[i].inner).length() < 1e-3 && (to[i].outer - to[i].inner).length() < 1e-3)
            continue;
        if (from[i].lane->type == LaneType::Sidewalk) {
            addSidewalk(mesh, from[i], to[i]);
            continue;
        }
        mesh.quad(from[i].inner, to[i].inner, to[i].outer, from[i].outer, paintOf(*from[i].lane));
        if (!from[i].lane->heights.empty())
            addWalls(mesh, from[i], to[i]);
    }
}

/// Visits each side's lanes between each two stations.
template <class Visitor>
void forEachStretch(const Road &road, const LaneSection &section, const std::vector<double> &stations,
                    const Visitor &visit)
{
    for (const int side : {1, -1}) {
        std::vector<LaneCut> before = cutSide(road, section, stations.front(), side);
        for (std::size_t i = 1; i < stations.size() && !before.empty(); ++i) {
            std::vector<LaneCut> after = cutSide(road, section, stations[i], side);
            visit(before, after);
            before = std::move(after);
        }
    }
}

} // namespace

std::vector<double> stationsOf(const Road &road, const LaneSection &section)
{
    std::vector<double> stations{section.s};
    subdivide(road, section, section.s, section.end, stations);
    return stations;
}

double kerbLift(const Lane &lane)
{
    return lane.type == LaneType::Sidewalk && lane.heights.empty() ? 0.12 : 0.0;
}

void addSidewalk(Mesh &mesh, const LaneCut &from, const LaneCut &to)
{
    static constexpr double kerbWidth = 0.18;
    const auto inset = [](const LaneCut &cut) {
        return lerp(cut.inner, cut.outer, kerbWidth / std::max((cut.outer - cut.inner).length(), kerbWidth));
    };
    mesh.quad(from.inner, to.inner, inset(to), inset(from), {street::kerb, Layer::Patch});
    mesh.quad(inset(from), inset(to), to.outer, from.outer, {street::sidewalk, Layer::Shoulder});
    addWalls(mesh, from, to);
}

void addLanes(MeshGrid &grid, const Road &road, const LaneSection &section,
              const std::vector<double> &stations)
{
    forEachStretch(road, section, stations,
                   [&grid](const std::vector<LaneCut> &from, const std::vector<LaneCut> &to) {
                       addStretch(grid.at(from.front().inner), from, to);
                   });
}

void addFilm(Mesh &mesh, const Road &road, const Paint &paint)
{
    const Vec3 lift = street::paintLift * 2;
    for (const LaneSection &section : road.sections) {
        forEachStretch(road, section, stationsOf(road, section),
                       [&](const std::vector<LaneCut> &from, const std::vector<LaneCut> &to) {
                           for (std::size_t i = 0; i < from.size(); ++i)
                               mesh.quad(from[i].inner + lift, to[i].inner + lift, to[i].outer + lift,
                                         from[i].outer + lift, paint);
                       });
    }
}

} // namespace twinlane
