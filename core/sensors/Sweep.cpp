#include "core/sensors/Sweep.h"

#include <map>

namespace twinlane {

namespace {

constexpr double widestWedge = pi / 90;

struct Span {
    double from = 0.0;
    double to = 0.0;
};

/// Where a ray is within the rectangle. Empty if it misses.
Span crossing(const Rectangle &shape, Vec2 origin, Vec2 ray)
{
    Span span{0.0, infinity};
    for (const auto &[axis, half] :
         {std::pair(shape.forward, shape.halfLength), {shape.forward.left(), shape.halfWidth}}) {
        const double middle = (shape.center - origin).dot(axis);
        const double pace = std::copysign(std::max(std::abs(ray.dot(axis)), 1e-12), ray.dot(axis));
        const auto [in, out] = std::minmax({(middle - half) / pace, (middle + half) / pace});
        span = {std::max(span.from, in), std::min(span.to, out)};
    }
    return span;
}

class Wedges
{
public:
    struct Hit {
        Span span;
        std::size_t target = 0;
    };

    Wedges(const Sector &sector, std::span<const Target *const> targets)
        : m_sector(sector), m_half(std::clamp(sector.angle, 0.0, 2 * pi) / 2)
    {
        std::vector<std::pair<Span, std::size_t>> extents;
        for (std::size_t i = 0; i < targets.size(); ++i) {
            for (const Span &extent : extentsOf(*targets[i]))
                extents.emplace_back(extent, i);
        }
        const int parts = static_cast<int>(std::ceil(2 * m_half / widestWedge));
        for (int i = 0; i <= parts && parts > 0; ++i)
            m_borders.push_back(std::lerp(-m_half, m_half, static_cast<double>(i) / parts));
        std::ranges::sort(m_borders);
        m_borders.erase(std::ranges::unique(m_borders).begin(), m_borders.end());
        m_hits.resize(std::max<std::size_t>(m_borders.size(), 1) - 1);
        for (const auto &[extent, target] : extents) {
            auto wedge = static_cast<std::size_t>(std::ranges::lower_bound(m_borders, extent.from)
                                                  - m_borders.begin());
            for (; wedge < m_hits.size() && m_borders[wedge] < extent.to; ++wedge) {
                Span span = crossing(targets[target]->shape, sector.origin.xy(),
                                     rayAt((m_borders[wedge] + m_borders[wedge + 1]) / 2));
                span.to = std::min(span.to, sector.range);
                if (span.from < span.to)
                    m_hits[wedge].push_back({span, target});
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return m_hits.size(); }
    [[nodiscard]] Span anglesOf(std::size_t wedge) const { return {m_borders[wedge], m_borders[wedge + 1]}; }
    [[nodiscard]] Vec2 rayAt(double angle) const { return direction(m_sector.heading + angle); }
    [[nodiscard]] const std::vector<Hit> &hitsIn(std::size_t wedge) const { return m_hits[wedge]; }
    /// Null if nothing casts a shadow in it.
    [[nodiscard]] const Hit *firstIn(std::size_t wedge) const
    {
        return m_hits[wedge].empty() || !m_sector.hasShadows
                   ? nullptr
                   : &*std::ranges::min_element(m_hits[wedge], {},
                                                [](const Hit &hit) { return hit.span.from; });
    }

private:
    /// The angles that it takes up within the sector, in two parts if it lies behind a wide one. Its corners
    /// become borders.
    std::vector<Span> extentsOf(const Target &target)
    {
        const Rectangle &shape = target.shape;
        const Vec2 away = shape.center - m_sector.origin.xy();
        if (away.length() - target.radius() > m_sector.range || !target.isLevelWith(m_sector.origin))
            return {};
        if (std::abs(away.dot(shape.forward)) <= shape.halfLength
            && std::abs(away.cross(shape.forward)) <= shape.halfWidth)
            return {{-m_half, m_half}};
        const double bearing = signedAngle(away.angle() - m_sector.heading);
        std::array<double, 4> corners{};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec2 corner = away + shape.forward * (i < 2 ? shape.halfLength : -shape.halfLength)
                                + shape.forward.left() * (i % 2 == 0 ? shape.halfWidth : -shape.halfWidth);
            corners.at(i) = bearing + std::atan2(away.cross(corner), away.dot(corner));
        }
        std::vector<Span> extents;
        for (const double turn : {-2 * pi, 0.0, 2 * pi}) {
            const Span extent{std::max(std::ranges::min(corners) + turn, -m_half),
                              std::min(std::ranges::max(corners) + turn, m_half)};
            if (extent.from >= extent.to)
                continue;
            extents.push_back(extent);
            for (const double corner : corners)
                m_borders.push_back(std::clamp(corner + turn, -m_half, m_half));
        }
        return extents;
    }

    const Sector &m_sector;
    double m_half;
    std::vector<double> m_borders; ///< From the sector's heading.
    std::vector<std::vector<Hit>> m_hits;
};

} // namespace

Sector Sector::carriedBy(const Pose &vehicle) const
{
    return {vehicle.position + withZ(origin.xy().rotated(vehicle.heading), origin.z),
            vehicle.heading + heading, range, angle, hasShadows};
}

std::vector<Glimpse> sweep(const Sector &sector, std::span<const Target *const> targets)
{
    if (targets.empty())
        return {};
    const Wedges wedges(sector, targets);
    std::vector<std::optional<double>> lit(targets.size());
    std::map<std::pair<std::size_t, AgentId>, double> shaded;
    for (std::size_t wedge = 0; wedge < wedges.size(); ++wedge) {
        const Wedges::Hit *first = wedges.firstIn(wedge);
        const Span angles = wedges.anglesOf(wedge);
        for (const Wedges::Hit &hit : wedges.hitsIn(wedge)) {
            const double area =
                (std::pow(hit.span.to, 2) - std::pow(hit.span.from, 2)) / 2 * (angles.to - angles.from);
            const bool isLit = !first || first == &hit;
            lit[hit.target] = lit[hit.target].value_or(0.0) + (isLit ? area : 0.0);
            if (!isLit)
                shaded[{hit.target, targets[first->target]->id}] += area;
        }
    }
    std::vector<Glimpse> glimpses;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const std::optional<double> area = lit[i];
        if (!area)
            continue;
        const Rectangle &shape = targets[i]->shape;
        Glimpse &glimpse = glimpses.emplace_back(Glimpse{
            targets[i], std::min(*area / std::max(4 * shape.halfLength * shape.halfWidth, 1e-9), 1.0)});
        double most = 0.0;
        for (auto shadow = shaded.lower_bound({i, AgentId(0)});
             shadow != shaded.end() && shadow->first.first == i; ++shadow) {
            glimpse.occluder = shadow->second > most ? shadow->first.second : glimpse.occluder;
            most = std::max(most, shadow->second);
        }
    }
    return glimpses;
}

std::vector<Vec2> litRim(const Sector &sector, std::span<const Target *const> targets)
{
    constexpr double inset = 1e-7; // So that a ray through a corner still meets its box.
    const Wedges wedges(sector, targets);
    std::vector<Vec2> rim;
    for (std::size_t wedge = 0; wedge < wedges.size(); ++wedge) {
        const Wedges::Hit *first = wedges.firstIn(wedge);
        const Span angles = wedges.anglesOf(wedge);
        for (const double angle : {angles.from + inset, angles.to - inset}) {
            const Vec2 ray = wedges.rayAt(angle);
            const Span span = first ? crossing(targets[first->target]->shape, sector.origin.xy(), ray)
                                    : Span{sector.range, infinity};
            rim.push_back(sector.origin.xy()
                          + ray
                                * std::min(span.from <= span.to || !first ? span.from : first->span.from,
                                           sector.range));
        }
    }
    return rim;
}

} // namespace twinlane
