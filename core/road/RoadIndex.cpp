#include "core/road/RoadIndex.h"

#include "core/road/CrossSection.h"

// Boost 1.74 includes its own deprecated headers.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

namespace twinlane {

namespace {

namespace bg = boost::geometry;
using Box = bg::model::box<bg::model::point<double, 2, bg::cs::cartesian>>;
using Entry = std::pair<Box, std::size_t>;

constexpr double onLaneTolerance = 0.002; // Real maps have gaps of this size.
/// Added to the cost of a lane that does not hold the point, so that any lane which does comes first.
constexpr double missCost = 100.0;

Box boxOf(const Bounds &bounds)
{
    return {{bounds.min.x, bounds.min.y}, {bounds.max.x, bounds.max.y}};
}

/// The s in [from, to] whose normal passes through the point, or else the nearer end.
double footOfNormal(const Road &road, double from, double to, Vec2 point)
{
    const auto ahead = [&](double s) {
        const CurvePoint reference = road.referenceAt(s);
        return (point - reference.position).dot(direction(reference.heading));
    };
    double atFrom = ahead(from);
    double atTo = ahead(to);
    if (atFrom * atTo >= 0.0)
        return std::abs(atFrom) <= std::abs(atTo) ? from : to;
    // Regula falsi with the Illinois rule. Unlike Newton's method it holds near the centre of a tight curve.
    for (int iteration = 0; iteration < 40 && std::abs(atTo) > 1e-7; ++iteration) {
        const double s = to - atTo * (to - from) / (atTo - atFrom);
        const double atS = ahead(s);
        if (atS * atTo < 0.0) {
            from = to;
            atFrom = atTo;
        } else {
            atFrom /= 2;
        }
        to = s;
        atTo = atS;
    }
    return to;
}

Bounds boundsOf(const Road &road, double from, double to)
{
    Bounds bounds;
    for (std::size_t i = road.sectionIndexAt(from); i <= road.sectionIndexAt(to); ++i) {
        const LaneSection &section = road.sections[i];
        const double first = std::clamp(section.s, from, to);
        const double last = std::clamp(section.end, from, to);
        for (const double s : {first, (first + last) / 2, last}) {
            const CrossSection cut(road, section, s);
            bounds.include(cut.planePoint(cut.edge(1)));
            bounds.include(cut.planePoint(cut.edge(-1)));
        }
    }
    return bounds.grown(1.5); // For what bulges between the samples.
}

} // namespace

struct RoadIndex::Tree {
    bg::index::rtree<Entry, bg::index::linear<16>> entries;
};

RoadIndex::RoadIndex(const SharedList<Road> &roads) : m_roads(roads), m_roadBounds(roads.size())
{
    for (std::size_t i = 0; i < roads.size(); ++i)
        addSlices(RoadId(i));
    std::vector<Entry> entries;
    entries.reserve(m_slices.size());
    for (const Slice &slice : m_slices) {
        entries.emplace_back(boxOf(slice.bounds), entries.size());
        m_roadBounds[slice.road.index()].include(slice.bounds);
        m_bounds.include(slice.bounds);
    }
    m_tree = std::make_unique<Tree>(Tree{{entries.begin(), entries.end()}});
}

RoadIndex::~RoadIndex() = default;

void RoadIndex::addSlices(RoadId id)
{
    constexpr double maxSliceLength = 25.0;
    constexpr double maxSliceTurn = 0.3;
    constexpr double maxSlicesForTurning = 200;
    const Road &road = m_roads[id.index()];
    for (std::size_t i = 0; i < road.planView.size(); ++i) {
        const Geometry &record = road.planView[i];
        const double from = i == 0 ? 0.0 : std::clamp(record.s, 0.0, road.length);
        // Just short of the next record, which may start with a gap or kink.
        const double to =
            i + 1 < road.planView.size() ? std::min(road.planView[i + 1].s - 1e-9, road.length) : road.length;
        if (to < from)
            continue;
        double steepest = 0.0;
        for (const double s : {from, (from + to) / 2, to})
            steepest = std::max(steepest, std::abs(record.at(s).curvature));
        const double forTurning = std::min(steepest * (to - from) / maxSliceTurn, maxSlicesForTurning);
        const int count = 1 + static_cast<int>(std::max((to - from) / maxSliceLength, forTurning));
        for (int n = 0; n < count; ++n) {
            const double begin = std::lerp(from, to, static_cast<double>(n) / count);
            const double end = std::lerp(from, to, static_cast<double>(n + 1) / count);
            m_slices.push_back({id, begin, end, boundsOf(road, begin, end)});
        }
    }
}

std::vector<const RoadIndex::Slice *> RoadIndex::slicesIn(const Bounds &area) const
{
    std::vector<Entry> entries;
    m_tree->entries.query(bg::index::intersects(boxOf(area)), std::back_inserter(entries));
    std::ranges::sort(entries, {}, &Entry::second); // Ties go to the file's order, not the tree's.
    std::vector<const Slice *> slices(entries.size());
    std::ranges::transform(entries, slices.begin(),
                           [this](const Entry &entry) { return &m_slices[entry.second]; });
    return slices;
}

std::optional<Located> RoadIndex::project(const Slice &slice, Vec2 point, const LocateHints &hints) const
{
    const Road &road = m_roads[slice.road.index()];
    const double s = footOfNormal(road, slice.from, slice.to, point);
    const CrossSection cut(road, s);
    const double t =
        cut.tAtPlanDistance(direction(cut.reference().heading).cross(point - cut.reference().position));

    LaneSpan span = cut.spanAt(t);
    if (hints.accepts && !hints.accepts(span)) {
        span.lane = nullptr;
        for (const int side : {-1, 1}) {
            for (const Lane &lane : road.sectionAt(s).sideOf(side)) {
                const LaneSpan other = cut.span(lane.id);
                if (hints.accepts(other) && (!span.lane || other.distanceTo(t) < span.distanceTo(t)))
                    span = other;
            }
        }
        if (!span.lane)
            return std::nullopt;
    }
    const Vec3 surface =
        cut.point(std::clamp(t, std::min(span.inner, span.outer), std::max(span.inner, span.outer)), span);
    return Located{
        {slice.road, span.lane->id, s, t - span.center()}, surface, (surface.xy() - point).length()};
}

double RoadIndex::cost(const Located &candidate, const LocateHints &hints) const
{
    const double height = hints.z ? std::abs(*hints.z - candidate.surface.z) : 0.0;
    if (candidate.distance > onLaneTolerance || height > levelTolerance)
        return missCost + std::hypot(candidate.distance, height);

    // Several lanes hold a point in a junction: prefer its level, its direction, a carriageway and a centre.
    const Road &road = m_roads[candidate.place.road.index()];
    const Lane &lane = *road.sectionAt(candidate.place.s).lane(candidate.place.lane);
    double turn = 0.0;
    if (hints.heading) {
        const double travel =
            road.referenceAt(candidate.place.s).heading + (road.runsAlongS(lane) ? 0.0 : pi);
        turn = std::abs(signedAngle(travel - *hints.heading));
    }
    return 10 * height + turn + (lane.carriesCars() ? 0.0 : 0.2) + 100 * candidate.distance
           + 0.1 * std::min(std::abs(candidate.place.offset), 10.0);
}

std::optional<Located> RoadIndex::locate(Vec2 point, const LocateHints &hints, double reach) const
{
    if (m_slices.empty())
        return std::nullopt;
    const double everything = (m_bounds.center().xy() - point).length() + m_bounds.size().length();
    std::optional<Located> best;
    double least = infinity;
    // Widen the search until nothing outside it can be nearer than the best inside.
    for (double radius = 0.0;; radius = std::min({std::max(4 * radius, 4.0), least - missCost, reach})) {
        for (const Slice *slice : slicesIn(Bounds{withZ(point, 0), withZ(point, 0)}.grown(radius))) {
            const std::optional<Located> candidate = project(*slice, point, hints);
            if (!candidate || candidate->distance > reach + onLaneTolerance)
                continue;
            if (const double candidateCost = cost(*candidate, hints); candidateCost < least) {
                least = candidateCost;
                best = candidate;
            }
        }
        if (least - missCost <= radius || radius >= std::min(reach, everything))
            return best;
    }
}

std::optional<Located> RoadIndex::cast(const Ray &ray) const
{
    const double enter = m_bounds.distanceAlong(ray);
    if (enter == infinity || ray.direction.z == 0.0)
        return std::nullopt;
    const auto distanceToHeight = [&](double z) { return (z - ray.origin.z) / ray.direction.z; };
    Bounds area;
    area.include(ray.at(enter));
    area.include(ray.at(std::max(distanceToHeight(m_bounds.min.z), distanceToHeight(m_bounds.max.z))));

    std::optional<Located> first;
    double least = infinity;
    for (const Slice *slice : slicesIn(area)) {
        if (slice->bounds.distanceAlong(ray) >= least)
            continue;
        // The secant method on the ray's height above the surface.
        double distance = distanceToHeight(slice->bounds.center().z);
        double previous = distance;
        double previousGap = 0.0;
        for (int iteration = 0; iteration < 8; ++iteration) {
            const std::optional<Located> below = project(*slice, ray.at(distance).xy(), {});
            const double gap = below ? ray.at(distance).z - below->surface.z : 0.0;
            if (std::abs(gap) < 0.005) {
                if (below && below->distance < 0.02 && distance > 0.0 && distance < least) {
                    least = distance;
                    first = below;
                }
                break;
            }
            const bool hasSlope = iteration > 0 && gap != previousGap;
            const double slope = hasSlope ? (gap - previousGap) / (distance - previous) : ray.direction.z;
            previous = distance;
            previousGap = gap;
            distance -= gap / slope;
        }
    }
    return first;
}

} // namespace twinlane
