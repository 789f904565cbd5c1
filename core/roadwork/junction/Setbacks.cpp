#include "core/roadwork/junction/Setbacks.h"

#include "core/roadwork/Ribbon.h"

namespace twinlane::roadwork {

namespace {

constexpr double step = 2.0;
constexpr double longestReach = 200.0;

/// An arm as seen from the junction: at distances up it from its end, and straight on from there to the hub.
class Spoke
{
public:
    Spoke(const Mouth &mouth, Vec2 hub, bool isLoop)
        : m_mouth(&mouth),
          m_first(-std::clamp((hub - mouth.middle.xy()).dot(direction(mouth.inward)), 0.0, 60.0)),
          m_last(std::min(mouth.road->length * (isLoop ? 0.5 : 1.0), longestReach))
    {
    }

    [[nodiscard]] double first() const { return m_first; }
    [[nodiscard]] double last() const { return m_last; }

    [[nodiscard]] Ribbon::Station at(double distance) const
    {
        const Road &road = *m_mouth->road;
        const double along = std::clamp(distance, 0.0, road.length);
        Ribbon::Station station =
            Ribbon::stationOf(road, m_mouth->end.end == End::Start ? along : road.length - along);
        station.position =
            station.position + withZ(direction(m_mouth->inward) * std::max(-distance, 0.0), 0.0);
        return station;
    }

    /// Its width with room for a corner of this radius on either side.
    [[nodiscard]] static Ribbon::Extent widened(const Ribbon::Station &station, double radius)
    {
        constexpr double gap = 0.25;
        return {std::min(station.kerbs.right - radius, station.surface.right - gap),
                std::max(station.kerbs.left + radius, station.surface.left + gap)};
    }

    /// Only as far up as `reach` is looked at.
    [[nodiscard]] bool covers(Vec2 point, double radius, double reach)
    {
        const auto distanceOf = [this](std::size_t index) {
            return m_first + step * static_cast<double>(index);
        };
        while (m_stations.empty() || distanceOf(m_stations.size() - 1) < std::min(reach, m_last))
            m_stations.push_back(at(std::min(distanceOf(m_stations.size()), m_last)));
        const auto nearest =
            std::ranges::min_element(m_stations, {}, [point](const Ribbon::Station &station) {
                const Vec2 offset = point - station.position.xy();
                return offset.dot(offset);
            });
        const Vec2 offset = point - nearest->position.xy();
        const double up = nearest->forward.dot(offset) * (m_mouth->end.end == End::Start ? 1 : -1);
        const bool isPastEnd =
            (nearest == m_stations.begin() && up < -0.01) || (nearest + 1 == m_stations.end() && up > step);
        return !isPastEnd && widened(*nearest, radius).distanceTo(nearest->forward.cross(offset)) < 0.0;
    }

private:
    const Mouth *m_mouth;
    double m_first;
    double m_last;
    std::vector<Ribbon::Station> m_stations;
};

/// Where the arms part at an acute angle nobody turns, and a full corner would reach far up them.
double radiusBetween(const Mouth &a, const Mouth &b, double cornerRadius)
{
    const double angle = std::abs(signedAngle(a.inward - b.inward));
    return (a.carriesCars() && b.carriesCars() ? cornerRadius : 1.0)
           * std::clamp((angle - 0.35) / 0.7, 0.0, 1.0);
}

double setbackFrom(const Spoke &own, Spoke &other, double radius)
{
    const auto isBlocked = [&](double distance) {
        const Ribbon::Station station = own.at(distance);
        const Ribbon::Extent extent = Spoke::widened(station, radius);
        const int pieces = 1 + static_cast<int>(extent.width() / 2.5);
        const double reach = distance - own.first() + extent.width() + 30.0;
        for (int i = 0; i <= pieces; ++i) {
            if (other.covers(
                    station.at(std::lerp(extent.right, extent.left, static_cast<double>(i) / pieces)), radius,
                    reach))
                return true;
        }
        return false;
    };
    std::optional<double> blocked;
    for (double distance = own.first(); distance < std::max(blocked.value_or(0.0), 0.0) + 4 * step;
         distance += step) {
        if (isBlocked(std::min(distance, own.last())))
            blocked = std::min(distance, own.last());
        if (distance >= own.last())
            break;
    }
    if (!blocked || *blocked == own.last())
        return blocked ? infinity : own.first();
    double clear = *blocked + step;
    while (clear - *blocked > 0.002) {
        const double middle = (*blocked + clear) / 2;
        (isBlocked(middle) ? *blocked : clear) = middle;
    }
    return clear;
}

/// So that connectors have some length, and two roads that miss each other sideways have room to swerve.
double leastSetback(const std::vector<Mouth> &mouths)
{
    if (mouths.size() != 2)
        return 3.0;
    const auto endOf = [](const Mouth &mouth) {
        return mouth.road->referenceAt(mouth.road->sAt(mouth.end.end)).position;
    };
    const Vec2 along = direction(lerpAngle(mouths[0].inward, mouths[1].inward + pi, 0.5));
    const double aside = std::abs(along.cross(endOf(mouths[1]) - endOf(mouths[0])));
    const double kink = std::abs(signedAngle(mouths[0].inward + pi - mouths[1].inward));
    const bool leavesGap = along.dot(endOf(mouths[1]) - endOf(mouths[0])) > -1e-3;
    return aside < 1e-3 && kink < 1e-4 && leavesGap ? 0.0 : std::min(4.0 + 6 * std::sqrt(aside), 20.0);
}

} // namespace

std::vector<double> setbacksOf(const std::vector<Mouth> &mouths, double cornerRadius,
                               const std::function<bool(const Mouth &)> &counts)
{
    const Vec2 hub = hubOf(mouths).xy();
    std::vector<Spoke> spokes;
    spokes.reserve(mouths.size());
    for (const Mouth &mouth : mouths)
        spokes.emplace_back(mouth, hub, std::ranges::count(mouths, mouth.road, &Mouth::road) > 1);

    const double least = leastSetback(mouths);
    std::vector<double> setbacks;
    for (std::size_t i = 0; i < mouths.size(); ++i) {
        double setback = counts(mouths[i]) ? spokes[i].first() + least : 0.0;
        for (std::size_t k = 0; k < mouths.size() && least > 0.0; ++k) {
            if (k != i && (counts(mouths[i]) || counts(mouths[k])))
                setback = std::max(setback, setbackFrom(spokes[i], spokes[k],
                                                        radiusBetween(mouths[i], mouths[k], cornerRadius)));
        }
        setbacks.push_back(setback);
    }
    return setbacks;
}

} // namespace twinlane::roadwork
