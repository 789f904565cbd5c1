#include "core/road/Signs.h"
#include "core/streets/Survey.h"

namespace twinlane::survey {

namespace {

constexpr double sidewaysAcceleration = 3.0; ///< m/s², the most that drivers accept in a bend.
constexpr double turningOnTheSpot = 1.25;    ///< m/s, in a bend that is tighter than a car can steer.
constexpr double sampleSpacing = 4.0;
constexpr double fastestRoadForBicycles = 61 / 3.6; ///< Unless it has a sidewalk, and so is in a town.

bool hasSidewalk(const LaneSection &section)
{
    const auto isSidewalk = [](const Lane &lane) { return lane.type == LaneType::Sidewalk; };
    return std::ranges::any_of(section.left, isSidewalk) || std::ranges::any_of(section.right, isSidewalk);
}

/// By the last sign passed on this road, or else by the lane's or the road's record. Infinite if none says.
double statedLimit(const LaneNode &node, const LinePoint &point)
{
    std::pair lastSign(infinity, infinity);
    for (const Signal &signal : node.road->signals) {
        const double passed = point.runsAlongS ? point.s - signal.s : signal.s - point.s;
        if (!signal.value || passed < 0.0
            || !appliesTo(signal.orientation, signal.validity, node.lane->id, point.runsAlongS))
            continue;
        if (const std::optional<double> speed = signedSpeed(signal))
            lastSign = std::min(lastSign, {passed, *speed});
    }
    const SpeedLimit *ofLane = recordAt(node.lane->speedLimits, point.s);
    const RoadType *type = recordAt(node.road->types, point.s);
    for (const double limit :
         {lastSign.second, ofLane ? ofLane->max : infinity, type ? type->speedLimit : infinity}) {
        if (limit > 0.0 && limit < infinity)
            return std::max(limit, 1.0);
    }
    return infinity;
}

double usualLimit(const LaneNode &node, double s)
{
    const RoadType *type = recordAt(node.road->types, s);
    RoadClass roadClass = type ? type->roadClass : RoadClass::Unknown;
    if (roadClass == RoadClass::Unknown) {
        const bool isWide =
            std::ranges::count_if(node.section->sideOf(node.lane->id), &Lane::carriesCars) > 2;
        roadClass = hasSidewalk(*node.section) || node.road->length < 300
                        ? RoadClass::Town
                        : (isWide ? RoadClass::Motorway : RoadClass::Rural);
    }
    constexpr std::array kilometresPerHour{0.0, 30.0, 50.0, 80.0, 120.0};
    return kilometresPerHour.at(static_cast<std::size_t>(roadClass)) / 3.6;
}

double bendLimit(const Centerline &line, double along)
{
    const double half = std::min(sampleSpacing, line.length() / 2);
    const double middle = std::clamp(along, half, line.length() - half);
    const Vec2 before = (line.at(middle).position - line.at(middle - half).position).xy();
    const Vec2 after = (line.at(middle + half).position - line.at(middle).position).xy();
    const double angle = std::abs(std::atan2(before.cross(after), before.dot(after)));
    const double radius = angle < 1e-4 ? infinity : std::max(half, 1.5) / angle;
    return radius < 2.5 ? turningOnTheSpot : std::sqrt(sidewaysAcceleration * radius);
}

/// Bends of much the same speed share one step, at the lowest.
void addStep(std::vector<SpeedStep> &steps, SpeedStep step, Speed &highestInStep)
{
    if (!steps.empty() && steps.back().isBend == step.isBend) {
        const Speed low = std::min(steps.back().limit, step.limit);
        const Speed high = std::max(highestInStep, step.limit);
        if (low == high || (step.isBend && high * 4 <= low * 5)) {
            steps.back().limit = low;
            highestInStep = high;
            return;
        }
    }
    steps.push_back(step);
    highestInStep = step.limit;
}

/// `unstated` holds where the file is silent; if it is infinite, the kind of road decides.
void setLimits(const LaneGraph &graph, Corridor &corridor, double unstated)
{
    const double length = corridor.line.length();
    const int samples = 1 + static_cast<int>(length / sampleSpacing);
    Speed highestInStep = 0;
    for (int i = 0; i < samples; ++i) {
        const double middle = length * (i + 0.5) / samples;
        const LinePoint point = corridor.line.at(middle);
        const LaneNode &node = graph[point.lane];
        double limit = statedLimit(node, point);
        if (limit == infinity)
            limit = unstated == infinity ? usualLimit(node, point.s) : unstated;
        if (corridor.kind == CorridorKind::Lane && node.lane->carriesCars() && limit > fastestRoadForBicycles
            && !hasSidewalk(*node.section))
            corridor.admits.set(Gauge::Bicycle, false);
        const double inBend = bendLimit(corridor.line, middle);
        addStep(corridor.limits,
                {toDistance(length * i / samples), toSpeed(std::min(limit, inBend)), inBend < limit},
                highestInStep);
    }
}

/// The highest limit of the lanes at a connector's ends.
double limitAround(const Streets &streets, const Corridor &connector)
{
    Speed highest = 0;
    for (const std::vector<CorridorId> &ends : {connector.previous, connector.next}) {
        for (const CorridorId id : ends) {
            for (const SpeedStep &step : streets[id].limits)
                highest = std::max(highest, step.limit);
        }
    }
    return highest > 0 ? toMetresPerSecond(highest) : infinity;
}

/// Walkers slow down where they may have to turn round.
std::vector<SpeedStep> walkingLimits(const Streets &streets, const Corridor &corridor)
{
    const Vec2 arriving = direction(corridor.line.headingAt(corridor.line.length()));
    std::vector<SpeedStep> steps{{0, toSpeed(5.0), true}};
    if (std::ranges::any_of(corridor.next, [&](CorridorId next) {
            return arriving.dot(direction(entryHeading(streets[next]))) < -0.6;
        }))
        steps.push_back({std::max(corridor.length - toDistance(0.7), 1), toSpeed(0.8), true});
    return steps;
}

} // namespace

void setSpeedLimits(const RoadNetwork &network, Streets &streets)
{
    for (Corridor &corridor : streets.corridors) {
        if (corridor.isForWalking())
            corridor.limits = walkingLimits(streets, corridor);
        else if (corridor.kind == CorridorKind::Lane)
            setLimits(network.lanes(), corridor, infinity);
    }
    for (Corridor &corridor : streets.corridors) {
        if (corridor.kind == CorridorKind::Connector)
            setLimits(network.lanes(), corridor, limitAround(streets, corridor));
    }
}

} // namespace twinlane::survey
