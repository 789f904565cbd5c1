#include "core/twin/Vicinity.h"

#include "core/base/Text.h"
#include "core/geo/Register.h"

namespace twinlane::twin {

Vicinity::Vicinity(const RoadNetwork &network, const Frames &frames)
    : m_frames(frames), m_bounds(network.index().bounds())
{
    if (m_bounds.isEmpty())
        m_bounds.include(Vec3{});
}

std::optional<Vec2> Vicinity::toMap(const std::string &system, Vec2 coordinates) const
{
    return system.empty() ? coordinates : m_frames.toMap(system, coordinates);
}

Problem Vicinity::whyFar(const std::string &id, const std::string &system, Vec2 coordinates,
                         const SourceLocation &where) const
{
    if (holds(toMap(system, swapped(coordinates))))
        return {Severity::Blocking,
                Message("twin.swapped", "the axes of %1 look swapped: it is far from the map, but with east "
                                        "and north exchanged it lies on it"),
                where,
                {id}};
    const double distance = distanceTo(toMap(system, coordinates));
    if (system.empty())
        return {Severity::Blocking,
                Message("twin.far-mark", "the mark %1 is %2 km away, too far from the map; marks are given "
                                         "in the map's own x and y, not in a survey's coordinate system"),
                where,
                {id, formatRounded(distance / 1000, 1)}};
    if (distance > 2e7)
        return {
            Severity::Blocking,
            Message("twin.out-of-range",
                    "%1 is far from the map, outside the range of %2; is that the wrong coordinate system?"),
            where,
            {id, system}};
    return {
        Severity::Blocking,
        Message(
            "twin.far",
            "%1 is %2 km away, too far from the map; is %3 the wrong coordinate system, or a digit wrong?"),
        where,
        {id, formatRounded(distance / 1000, 1), system}};
}

std::string Vicinity::guessSystem(Vec2 coordinates) const
{
    const std::optional<Vec2> middle = geodeticMiddle();
    const std::string guess =
        middle ? geo::guessSystem(coordinates, *middle, reach + m_bounds.size().length() / 2) : "";
    const bool isLocal =
        holds(toMap(localSystem, coordinates)) || holds(toMap(localSystem, swapped(coordinates)));
    return guess.empty() && isLocal ? localSystem : guess;
}

std::optional<Vec2> Vicinity::geodeticMiddle() const
{
    return m_frames.fromMap(geo::wgs84, m_bounds.center().xy());
}

double Vicinity::distanceTo(std::optional<Vec2> inMap) const
{
    if (!inMap)
        return infinity;
    const Vec2 nearest{std::clamp(inMap->x, m_bounds.min.x, m_bounds.max.x),
                       std::clamp(inMap->y, m_bounds.min.y, m_bounds.max.y)};
    return (*inMap - nearest).length();
}

double levelNear(const RoadNetwork &network, Vec2 place)
{
    const std::optional<Located> nearest = network.index().locate(place);
    return nearest ? nearest->surface.z : 0.0;
}

} // namespace twinlane::twin
