#pragma once

#include "core/road/RouteStrategy.h"
#include "core/scenario/Position.h"

#include <vector>

// OpenSCENARIO's routes and trajectories.

namespace twinlane {

struct Waypoint {
    Position position;
    RouteStrategy strategy = RouteStrategy::Shortest; ///< For the way to it.
};

/// A Route of the file: where to go, but not yet by which lanes.
struct Itinerary {
    std::vector<Waypoint> waypoints;
    bool closed = false;

    /// An entity that a waypoint is relative to.
    [[nodiscard]] AgentId anchor() const;
};

/// Of a polyline, or a control point of a NURBS.
struct Vertex {
    Position position;
    double time = 0.0;
    double weight = 1.0;
};

struct Clothoid {
    std::optional<Position> start; ///< Otherwise the end of the one before, or the actor's pose.
    double turn = 0.0;             ///< Added to the heading at its start.
    double startCurvature = 0.0;
    double endCurvature = 0.0;
    double length = 0.0;
    double startTime = 0.0;
    double endTime = 0.0;
};

struct Nurbs {
    int order = 2;
    std::vector<Vertex> controlPoints;
    std::vector<double> knots; ///< Ascending, and as many as the control points and the order together.
};

using Vertices = std::vector<Vertex>;
using Clothoids = std::vector<Clothoid>;

struct Trajectory {
    std::variant<Vertices, Clothoids, Nurbs> shape;
    bool closed = false;
    bool hasTimes = false; ///< Then they ascend.

    /// An entity that one of its positions is relative to.
    [[nodiscard]] AgentId anchor() const;
};

} // namespace twinlane
