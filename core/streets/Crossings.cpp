#include "core/streets/Crossings.h"

#include "core/road/CrossSection.h"
#include "core/road/ObjectPlacement.h"
#include "core/road/Signs.h"

namespace twinlane::survey {

namespace {

constexpr int furthestSidewalk = 25; ///< Metres from a crossing's middle.
constexpr double setBack = 2.0;      ///< Of an inferred crossing from its junction.

Vec3 middleOf(const Crossing &crossing)
{
    return lerp(crossing.from.surface, crossing.to.surface, 0.5);
}

bool hasLane(const LaneSection &section, LaneType type)
{
    return std::ranges::count(section.left, type, &Lane::type)
               + std::ranges::count(section.right, type, &Lane::type)
           > 0;
}

class Finder
{
public:
    explicit Finder(const RoadNetwork &network) : m_network(network) {}

    std::vector<Crossing> find()
    {
        for (const Road &road : m_network.roads())
            addStated(road);
        const std::vector<Crossing> stated = m_found;
        for (const Road &road : m_network.roads()) {
            for (const End end : {End::Start, End::Finish}) {
                if (!road.junction.empty() || road.linkAt(end).kind != RoadLink::Kind::Junction
                    || road.length < 4 * setBack)
                    continue;
                const double s = end == End::Start ? setBack : road.length - setBack;
                const LaneSection &section = road.sectionAt(s);
                if (hasLane(section, LaneType::Sidewalk) && hasLane(section, LaneType::Driving)
                    && !anyNear(stated, CrossSection(road, s).planePoint(0.0), 40.0))
                    addAcross(road, s);
            }
        }
        return std::move(m_found);
    }

private:
    static bool anyNear(const std::vector<Crossing> &crossings, Vec3 point, double reach)
    {
        return std::ranges::any_of(
            crossings, [&](const Crossing &other) { return (middleOf(other) - point).length() < reach; });
    }

    void addStated(const Road &road)
    {
        for (const RoadObject &object : road.objects) {
            if (object.type != ObjectType::Crosswalk)
                continue;
            for (const PlacedObject &copy : placeObject(road, object))
                addOver(copy.shapes().front(), road.referenceAt(object.s).heading);
        }
        for (const Signal &signal : road.signals) {
            if (kindOf(signal) == SignKind::Zebra)
                addAcross(road, std::clamp(signal.s, std::min(setBack, road.length / 2),
                                           std::max(road.length - setBack, road.length / 2)));
        }
    }

    /// Along the edge of the outline that gets furthest across the road.
    void addOver(const PlacedOutline &outline, double roadHeading)
    {
        Bounds bounds;
        Vec2 across = direction(roadHeading).left() * 0.01;
        for (std::size_t i = 0; i < outline.corners.size(); ++i) {
            bounds.include(outline.corners[i].foot);
            const Vec2 edge =
                (outline.corners[(i + 1) % outline.corners.size()].foot - outline.corners[i].foot).xy();
            if (std::abs(direction(roadHeading).cross(edge)) > std::abs(direction(roadHeading).cross(across)))
                across = edge;
        }
        if (!bounds.isEmpty())
            add(bounds.center(), across * (1 / across.length()));
    }

    void addAcross(const Road &road, double s)
    {
        const CrossSection cut(road, s);
        for (const int side : {-1, 1}) {
            const std::vector<Lane> &lanes = road.sectionAt(s).sideOf(side);
            if (const auto lane = std::ranges::find_if(lanes, &Lane::carriesCars); lane != lanes.end()) {
                add(cut.planePoint(cut.span(lane->id).center()), direction(cut.reference().heading).left());
                return;
            }
        }
    }

    void add(Vec3 onRoad, Vec2 across)
    {
        const std::optional<Located> from = firstSidewalk(onRoad, across * -1.0);
        const std::optional<Located> to = from ? firstSidewalk(onRoad, across) : std::nullopt;
        if (to && (to->surface - from->surface).length() > 2.0
            && !anyNear(m_found, middleOf({*from, *to}), 3.0))
            m_found.push_back({*from, *to});
    }

    [[nodiscard]] std::optional<Located> firstSidewalk(Vec3 origin, Vec2 towards) const
    {
        const LocateHints hints{.z = origin.z, .accepts = [](const LaneSpan &span) {
                                    return span.lane->type == LaneType::Sidewalk && span.width() > 0.3;
                                }};
        for (int metres = 1; metres <= furthestSidewalk; ++metres) {
            const std::optional<Located> found =
                m_network.index().locate(origin.xy() + towards * metres, hints, 0.5);
            if (found && std::abs(found->surface.z - origin.z) < levelTolerance)
                return found;
        }
        return std::nullopt;
    }

    const RoadNetwork &m_network;
    std::vector<Crossing> m_found;
};

} // namespace

std::vector<Crossing> findCrossings(const RoadNetwork &network)
{
    return Finder(network).find();
}

} // namespace twinlane::survey
