#include "core/sensors/Target.h"

namespace twinlane {

namespace {

std::int64_t cellOf(double coordinate)
{
    constexpr double cellSize = 50.0;
    return static_cast<std::int64_t>(std::floor(std::clamp(coordinate, -1e12, 1e12) / cellSize));
}

} // namespace

Target Target::of(AgentId id, const Body &body, const Pose &pose, double speed)
{
    const Vec2 forward = direction(pose.heading);
    const Box &box = body.box;
    return {.id = id,
            .shape = {pose.position.xy() + forward * box.center.x + forward.left() * box.center.y, forward,
                      box.length / 2, box.width / 2},
            .z = pose.position.z,
            .height = box.bounds().max.z,
            .velocity = forward * speed,
            .mass = body.kind == AgentKind::Object ? infinity : std::max(body.mass, 1.0)};
}

void TargetGrid::assign(std::vector<Target> targets)
{
    m_targets = std::move(targets);
    m_cells.clear();
    m_largest = 0.0;
    for (const Target &target : m_targets) {
        m_cells.emplace_back(Cell(cellOf(target.shape.center.x), cellOf(target.shape.center.y)),
                             m_cells.size());
        m_largest = std::max(m_largest, target.radius());
    }
    std::ranges::sort(m_cells);
}

void TargetGrid::collect(Vec2 center, double radius, std::vector<const Target *> &found) const
{
    const double reach = radius + m_largest;
    const Cell least(cellOf(center.x - reach), cellOf(center.y - reach));
    const Cell most(cellOf(center.x + reach), cellOf(center.y + reach));
    const auto firstFrom = [this](Cell cell) {
        return std::ranges::lower_bound(m_cells, std::pair(cell, 0U));
    };
    for (auto entry = firstFrom(least); entry != m_cells.end() && entry->first <= most;) {
        const auto [column, row] = entry->first;
        if (row < least.second || row > most.second) {
            entry = firstFrom({row < least.second ? column : column + 1, least.second});
            continue;
        }
        const Target &target = m_targets[(entry++)->second];
        if ((target.shape.center - center).length() <= radius + target.radius())
            found.push_back(&target);
    }
}

} // namespace twinlane
