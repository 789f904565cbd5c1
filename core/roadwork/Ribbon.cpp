#include "core/roadwork/Ribbon.h"

#include "core/road/CrossSection.h"

namespace twinlane::roadwork {

namespace {

bool overlap(const Bounds &a, const Bounds &b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// The shares of two segments at which they cross.
std::optional<std::pair<double, double>> crossingOf(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    const double area = (b - a).cross(d - c);
    if (std::abs(area) < 1e-4 * (b - a).length() * (d - c).length())
        return std::nullopt;
    const double first = (c - a).cross(d - c) / area;
    const double second = (c - a).cross(b - a) / area;
    constexpr double slack = 1e-9; // So that a crossing at a station cannot slip between two segments.
    return std::min(first, second) >= -slack && std::max(first, second) <= 1 + slack
               ? std::optional(std::pair(first, second))
               : std::nullopt;
}

} // namespace

Ribbon::Ribbon(const Road &road) : m_road(&road)
{
    const int pieces = static_cast<int>(std::clamp(std::ceil(road.length / 2), 2.0, 20'000.0));
    for (int i = 0; i <= pieces; ++i)
        m_stations.push_back(stationOf(road, road.length * i / pieces));
    for (std::size_t first = 0; first + 1 < m_stations.size(); first += stationsPerBlock) {
        Bounds &block = m_blocks.emplace_back();
        for (std::size_t i = first; i <= std::min(first + stationsPerBlock, m_stations.size() - 1); ++i) {
            for (const double t : {m_stations[i].surface.left, m_stations[i].surface.right})
                block.include(withZ(m_stations[i].at(t), m_stations[i].position.z));
        }
        m_bounds.include(block);
    }
}

Ribbon::Station Ribbon::stationOf(const Road &road, double s)
{
    const CrossSection cut(road, s);
    constexpr Extent none{infinity, -infinity};
    Station station{s, cut.planePoint(0.0), direction(cut.reference().heading), none, none, none};
    for (const int side : {1, -1}) {
        for (const Lane &lane : road.sectionAt(s).sideOf(side)) {
            const LaneSpan span = cut.span(lane.id);
            const auto include = [&span](Extent &extent) {
                extent = {std::min({extent.right, span.inner, span.outer}),
                          std::max({extent.left, span.inner, span.outer})};
            };
            if (lane.type != LaneType::None)
                include(station.surface);
            if (lane.type != LaneType::None && lane.type != LaneType::Sidewalk)
                include(station.kerbs);
            if (lane.carriesCars())
                include(station.carriageway);
        }
    }
    if (station.surface.width() < 0.0)
        station.surface = {cut.edge(-1), cut.edge(1)};
    for (Extent *extent : {&station.kerbs, &station.carriageway})
        *extent = extent->width() < 0.0 ? station.surface : *extent;
    return station;
}

Ribbon::Foot Ribbon::footNear(std::size_t station, Vec2 point) const
{
    const double spacing = m_stations[1].s;
    const double from = std::max(m_stations[station].s - spacing, 0.0);
    const double to = std::min(m_stations[station].s + spacing, m_road->length);
    double s = m_stations[station].s;
    double ahead = 0.0;
    for (int iteration = 0; iteration < 6; ++iteration) {
        const CurvePoint reference = m_road->referenceAt(s);
        const Vec2 offset = point - reference.position;
        ahead = offset.dot(direction(reference.heading));
        if (std::abs(ahead) < 1e-7)
            break;
        s = std::clamp(
            s + ahead / std::max(1 - reference.curvature * direction(reference.heading).cross(offset), 0.3),
            from, to);
    }
    const Station found = stationOf(*m_road, s);
    const Vec2 offset = point - found.position.xy();
    return {found, found.forward.cross(offset), std::abs(found.forward.dot(offset))};
}

std::vector<Ribbon::Foot> Ribbon::feetOf(Vec2 point, double reach) const
{
    const Bounds area = Bounds{withZ(point, 0.0), withZ(point, 0.0)}.grown(reach);
    std::vector<Foot> feet;
    if (!overlap(area, m_bounds))
        return feet;
    const auto distanceAt = [&](std::size_t i) {
        return i < m_stations.size() ? (m_stations[i].position.xy() - point).length() : infinity;
    };
    for (std::size_t block = 0; block < m_blocks.size(); ++block) {
        if (!overlap(area.grown(m_stations[1].s), m_blocks[block]))
            continue;
        const std::size_t end =
            block + 1 == m_blocks.size() ? m_stations.size() : (block + 1) * stationsPerBlock;
        for (std::size_t i = block * stationsPerBlock; i < end; ++i) {
            if (distanceAt(i) >= distanceAt(i - 1) || distanceAt(i) > distanceAt(i + 1))
                continue;
            if (const Foot foot = footNear(i, point); foot.distance() <= reach + 1e-3)
                feet.push_back(foot);
        }
    }
    return feet;
}

std::optional<Ribbon::Foot> Ribbon::footOf(Vec2 point, double reach, std::optional<double> z) const
{
    std::vector<Foot> feet = feetOf(point, reach);
    std::erase_if(feet,
                  [z](const Foot &foot) { return z && std::abs(foot.station.position.z - *z) >= headroom; });
    return feet.empty() ? std::nullopt : std::optional(std::ranges::min(feet, {}, &Foot::distance));
}

std::vector<std::pair<double, double>> Ribbon::crossings(const Ribbon &other) const
{
    std::vector<std::pair<double, double>> found;
    const auto addWithin = [&](std::size_t ownBlock, std::size_t otherBlock) {
        const std::vector<Station> &theirs = other.m_stations;
        for (std::size_t i = ownBlock * stationsPerBlock;
             i < std::min((ownBlock + 1) * stationsPerBlock, m_stations.size() - 1); ++i) {
            for (std::size_t k = otherBlock * stationsPerBlock;
                 k < std::min((otherBlock + 1) * stationsPerBlock, theirs.size() - 1); ++k) {
                const auto shares = &other == this && k <= i + 1
                                        ? std::nullopt
                                        : crossingOf(m_stations[i].middle(), m_stations[i + 1].middle(),
                                                     theirs[k].middle(), theirs[k + 1].middle());
                if (shares)
                    found.emplace_back(std::lerp(m_stations[i].s, m_stations[i + 1].s, shares->first),
                                       std::lerp(theirs[k].s, theirs[k + 1].s, shares->second));
            }
        }
    };
    for (std::size_t i = 0; i < m_blocks.size() && overlap(m_bounds, other.m_bounds); ++i) {
        for (std::size_t k = 0; k < other.m_blocks.size(); ++k) {
            if (overlap(m_blocks[i], other.m_blocks[k]))
                addWithin(i, k);
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace twinlane::roadwork
