#include "core/road/CrossSection.h"
#include "core/road/ObjectPlacement.h"
#include "core/streets/Survey.h"

// Cars drive forwards into their bays, over the space next to them. So only every other space is a bay.

namespace twinlane::survey {

namespace {

constexpr double halfCar = envelopeOf(Gauge::Car).length / 2;
constexpr double parallelPitch = 12.4;
constexpr double angledPitch = 4.6;

class BaySurvey
{
public:
    BaySurvey(const RoadNetwork &network, Streets &streets) : m_network(network), m_streets(streets) {}

    void addSpacesOf(const Road &road)
    {
        for (const RoadObject &object : road.objects) {
            if (object.type != ObjectType::ParkingSpace)
                continue;
            for (const PlacedObject &copy : placeObject(road, object))
                addSpace(copy.shapes().front());
        }
    }

    void addParkingLane(LaneId lane)
    {
        const LaneNode &node = m_network.lanes()[lane];
        for (int metres = 3; metres + 3 <= node.length(); ++metres) {
            const CrossSection cut(*node.road, *node.section, node.section->s + metres);
            const LaneSpan span = cut.span(node.lane->id);
            if (span.width() >= 1.8 && span.width() < 4.0) // A wider one has angled spaces, given as objects.
                add(cut.point(span.center(), span), direction(cut.reference().heading));
        }
    }

private:
    /// A car stands along the longest edge.
    void addSpace(const PlacedOutline &outline)
    {
        Bounds bounds;
        Vec2 longest;
        for (std::size_t i = 0; i < outline.corners.size(); ++i) {
            bounds.include(outline.corners[i].foot);
            const Vec2 edge =
                (outline.corners[(i + 1) % outline.corners.size()].foot - outline.corners[i].foot).xy();
            longest = edge.length() > longest.length() ? edge : longest;
        }
        if (longest.length() > 4.0)
            add(bounds.center(), longest * (1 / longest.length()));
    }

    void add(Vec3 center, Vec2 axis)
    {
        const LocateHints hints{.z = center.z,
                                .accepts = [](const LaneSpan &span) { return span.lane->carriesCars(); }};
        const std::optional<Located> located = m_network.index().locate(center.xy(), hints, 7.0);
        const CorridorPlace place = located ? m_streets.find(m_network, located->place) : CorridorPlace();
        if (!place.corridor)
            return;
        Corridor &lane = m_streets[place.corridor];
        const double along = toMetres(place.offset);
        const Vec2 forward = direction(lane.line.headingAt(along));
        const bool isParallel = std::abs(axis.dot(forward)) > 0.95;
        const Vec2 inwards = isParallel ? forward : (center - lane.line.at(along).position).xy();
        axis = axis.dot(inwards) < 0.0 ? axis * -1.0 : axis;
        const auto crowds = [&](BayId other) {
            return (m_streets[other].wayIn.back() - center).length()
                   < (isParallel ? parallelPitch : angledPitch);
        };
        if (lane.kind != CorridorKind::Lane || !lane.admits.has(Gauge::Car)
            || lane.changesNeeded(Gauge::Car) > 0 || axis.dot(forward) < -0.2
            || std::ranges::any_of(lane.bays, crowds))
            return;
        const Bay bay = isParallel ? parallelBay(place.corridor, along, center, axis)
                                   : angledBay(place.corridor, along, center, axis);
        if (meetsLane(bay) && isClear(bay, axis)) {
            lane.bays.emplace_back(m_streets.bays.size());
            m_streets.bays.push_back(bay);
        }
    }

    /// It leaves the lane at `turnOff`. Half a car's length at either end is straight.
    [[nodiscard]] static Centerline wayIn(const Centerline &lane, double turnOff, Vec3 center, Vec2 axis)
    {
        std::vector<Vec3> points{lane.at(turnOff - halfCar).position, lane.at(turnOff).position};
        appendCurve(points, direction(lane.headingAt(turnOff)), center - withZ(axis * halfCar, 0.0), axis);
        points.push_back(center);
        return lane.movedOnto(points);
    }

    [[nodiscard]] Bay parallelBay(CorridorId id, double along, Vec3 center, Vec2 axis) const
    {
        constexpr double run = parallelPitch - halfCar;
        const Centerline &lane = m_streets[id].line;
        std::vector<Vec3> out{center, center + withZ(axis * halfCar, 0.0)};
        appendCurve(out, axis, lane.at(along + run).position, direction(lane.headingAt(along + run)));
        out.push_back(lane.at(along + run + halfCar).position);
        return {id,
                {toDistance(along - run - 2 * halfCar), toDistance(along + run + 2 * halfCar)},
                wayIn(lane, along - run, center, axis),
                lane.movedOnto(out)};
    }

    [[nodiscard]] Bay angledBay(CorridorId id, double along, Vec3 center, Vec2 axis) const
    {
        const Centerline &lane = m_streets[id].line;
        const double turnOff = lane.nearest(center.xy() - axis * halfCar) - 4.0;
        return {id,
                {toDistance(turnOff - 2 * halfCar), toDistance(along + halfCar)},
                wayIn(lane, turnOff, center, axis)};
    }

    /// Beyond their ends the ways go straight on. In a bend the lane does not, and a car would jump between
    /// the two.
    [[nodiscard]] bool meetsLane(const Bay &bay) const
    {
        const auto meets = [&](const Centerline &way, double along, Distance offset) {
            return (way.at(along).position - m_streets[bay.lane].pointAt(offset)).length() < 0.2;
        };
        return meets(bay.wayIn, -halfCar, bay.swept.from)
               && (bay.isLeftBackwards() || meets(bay.wayOut, bay.wayOut.length() + halfCar, bay.swept.to));
    }

    /// Whether a parked car is out of everybody's way, and meets only its own lane on its way in and out.
    [[nodiscard]] bool isClear(const Bay &bay, Vec2 axis) const
    {
        const Corridor &lane = m_streets[bay.lane];
        const Stretch needed{bay.swept.from - toDistance(3), bay.swept.to + toDistance(3)};
        if (needed.from < 0 || needed.to > lane.length
            || std::ranges::any_of(lane.keepClear,
                                   [needed](Stretch clear) { return clear.overlaps(needed); }))
            return false;
        const auto isFree = [&](const Rectangle &area, double z, CorridorId except) {
            return std::ranges::none_of(m_streets.bands.near(area), [&](const BandPiece *piece) {
                const bool admitsLarge = m_streets[piece->corridor].admits.has(Gauge::Large);
                return piece->corridor != except && std::abs(piece->z - z) < levelTolerance
                       && area.overlaps(admitsLarge ? piece->wide : piece->narrow);
            });
        };
        const double halfWidth = envelopeOf(Gauge::Car).width / 2;
        const auto isOnFreeGround = [&](const LinePoint &point) {
            return isFree({point.position.xy(), axis, halfWidth, halfWidth}, point.position.z, bay.lane);
        };
        return isFree({bay.wayIn.back().xy(), axis, halfCar - 0.1, halfWidth}, bay.wayIn.back().z, {})
               && std::ranges::all_of(bay.wayIn.points(), isOnFreeGround)
               && std::ranges::all_of(bay.wayOut.points(), isOnFreeGround);
    }

    const RoadNetwork &m_network;
    Streets &m_streets;
};

} // namespace

void findBays(const RoadNetwork &network, Streets &streets)
{
    BaySurvey survey(network, streets);
    for (const Road &road : network.roads())
        survey.addSpacesOf(road);
    for (std::size_t i = 0; i < network.lanes().size(); ++i) {
        if (network.lanes()[LaneId(i)].lane->type == LaneType::Parking)
            survey.addParkingLane(LaneId(i));
    }
}

} // namespace twinlane::survey
