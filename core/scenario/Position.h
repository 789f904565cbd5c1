#pragma once

#include "core/base/Geometry.h"
#include "core/road/LanePlace.h"

#include <memory>
#include <optional>
#include <variant>

// OpenSCENARIO's positions, with parameters and names resolved.

namespace twinlane {

struct Itinerary;
struct Trajectory;

/// Also GeoPosition.
struct WorldPosition {
    Vec2 point;
    std::optional<double> z;
    double aboveRoad = 0.0;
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

struct RoutePosition {
    std::shared_ptr<const Itinerary> route;
    AgentId entity;          ///< If set, the position is where it is, and the rest does not count.
    double s = 0.0;          ///< From the first waypoint, along the roads' reference lines.
    std::optional<int> lane; ///< As the road there numbers it.
    double t = 0.0;          ///< From the lane's centre, or else from the reference line.
};

struct TrajectoryPosition {
    std::shared_ptr<const Trajectory> trajectory;
    double s = 0.0;
    double t = 0.0;
};

struct Attitude {
    double h = 0.0;
    double p = 0.0;
    double r = 0.0;
    /// To the lane's driving direction, the road's s, the path or the other entity, depending on the
    /// position's kind.
    bool relative = false;
};

struct Position {
    std::variant<WorldPosition, RelativePosition, RoadPosition, RelativeRoadPosition, LanePlace,
                 RelativeLanePosition, RoutePosition, TrajectoryPosition>
        where;
    std::optional<Attitude> orientation;

    /// An entity that it is relative to. Without one, it is the same place throughout a run.
    [[nodiscard]] AgentId anchor() const;
};

} // namespace twinlane
