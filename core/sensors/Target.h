#pragma once

#include "core/scenario/Body.h"
#include "core/streets/BandIndex.h"

namespace twinlane {

/// A box that can be seen or run into: an agent, or a piece of one of the road's objects.
struct Target {
    AgentId id;
    Rectangle shape;
    double z = 0.0;
    double height = 0.0;
    Vec2 velocity;
    double acceleration = 0.0;
    double yawRate = 0.0;
    double mass = infinity;
    bool showsToSensors = true;

    [[nodiscard]] static Target of(AgentId id, const Body &body, const Pose &pose, double speed);
    [[nodiscard]] double radius() const { return Vec2{shape.halfLength, shape.halfWidth}.length(); }
    /// Whether it is not on a bridge above this place, nor in a tunnel below it. Slopes count for some
    /// height.
    [[nodiscard]] bool isLevelWith(Vec3 place) const
    {
        return std::abs(z - place.z) < 3.0 + 0.06 * (shape.center - place.xy()).length();
    }
};

/// For a body that has none of its own, by its size.
[[nodiscard]] inline double massOf(const Body &body)
{
    return std::max(body.box.length * body.box.width * body.box.height * (isVehicle(body.kind) ? 125 : 200),
                    1.0);
}

/// Finds the targets near a place, at a cost that does not depend on those elsewhere.
class TargetGrid
{
public:
    void assign(std::vector<Target> targets);
    [[nodiscard]] const std::vector<Target> &all() const { return m_targets; }
    /// Appends those that may reach into the circle.
    void collect(Vec2 center, double radius, std::vector<const Target *> &found) const;

private:
    using Cell = std::pair<std::int64_t, std::int64_t>;

    std::vector<Target> m_targets;
    std::vector<std::pair<Cell, std::uint32_t>> m_cells; ///< Of each target's middle. Sorted.
    double m_largest = 0.0;
};

} // namespace twinlane
