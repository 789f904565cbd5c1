#pragma once

#include "core/base/Geometry.h"
#include "core/road/LanePlace.h"

#include <optional>
#include <variant>

// OpenSCENARIO's positions, with parameters and names resolved.

namespace twinlane {

struct WorldPosition {
    Vec2 point;
    std::optional<double> z;
};

/// RelativeWorldPosition, or with `turnsWithEntity` RelativeObjectPosition.
struct RelativePosition {
    AgentId entity;
    Vec3 delta;
    bool turnsWithEntity = false;
};

struct RoadPosition {
    RoadId road;
    double s = 0.0;
    double t = 0.0;
};

struct RelativeRoadPosition {
    AgentId entity;
    double ds = 0.0;
    double dt = 0.0;
};

struct RelativeLanePosition {
    AgentId entity;
    int dLane = 0;
    double ds = 0.0;
    bool alongLane = false; ///< Whether ds is measured along the entity's lane, not the reference line.
    double offset = 0.0;
};

struct Attitude {
    double h = 0.0;
    double p = 0.0;
    double r = 0.0;
    /// To the lane's driving direction, the road's s or the other entity, depending on the position's kind.
    bool relative = false;
};

struct Position {
    std::variant<WorldPosition, RelativePosition, RoadPosition, RelativeRoadPosition, LanePlace,
                 RelativeLanePosition>
        where;
    std::optional<Attitude> orientation;

    /// The entity that it is relative to, if any.
    [[nodiscard]] AgentId anchor() const
    {
        return std::visit(
            [](const auto &kind) {
                if constexpr (requires { kind.entity; })
                    return kind.entity;
                else
                    return AgentId();
            },
            where);
    }
};

} // namespace twinlane
