#pragma once

#include "core/base/Time.h"
#include "core/scenario/Body.h"
#include "core/scenario/Position.h"

#include <string>
#include <vector>

// OpenSCENARIO's actions on the world.

namespace twinlane {

using VariableId = Id<struct VariableTag>;
using SignalProgramId = Id<struct SignalProgramTag>;

struct NamedValue {
    std::string name;
    std::string value;
};

/// AddEntityAction, or without a position DeleteEntityAction.
struct PresenceAction {
    std::vector<AgentId> entities;
    std::optional<Position> position;
};

/// Also ParameterAction and SetMonitorAction.
struct VariableAction {
    VariableId variable;
    std::optional<std::string> value; ///< Otherwise the old one is multiplied, and then added to.
    double factor = 1.0;
    double summand = 0.0;
};

struct TimeOfDay {
    Time since1970{};
    bool runs = false;
};

/// What it leaves out stays as it was.
struct EnvironmentAction {
    std::optional<TimeOfDay> timeOfDay;
    std::vector<NamedValue> values; ///< Named like "Fog.visualRange".
};

struct SignalStateAction {
    NamedValue state; ///< Named by the road file's id of the signal.
};

struct SignalPhaseAction {
    SignalProgramId program;
    std::size_t phase = 0;
};

struct TrafficSource {
    Position position;
    double radius = 0.0;
    double perSecond = 0.0;
    std::optional<double> speed;
};

struct TrafficSink {
    Position position;
    double radius = 0.0;
    std::optional<double> perSecond; ///< Without it, everybody is taken.
};

/// An ellipse that moves with an entity.
struct TrafficSwarm {
    AgentId center;
    int count = 0;
    double semiMajorAxis = 0.0;
    double semiMinorAxis = 0.0;
    double innerRadius = 0.0;                        ///< Nobody appears within it.
    double offset = 0.0;                             ///< Of its middle, ahead of the entity.
    std::optional<std::pair<double, double>> speeds; ///< The least and the most at which to appear.
    std::optional<double> sameDirectionShare;
};

struct RoadStretch {
    RoadId road;
    double from = 0.0;
    double to = 0.0;
    std::vector<int> lanes; ///< Empty means all.
};

/// A polygon, or else stretches of road.
struct TrafficArea {
    int count = 0;
    bool continuous = false; ///< Whether the count is kept up, and those who leave are taken away.
    std::vector<Position> polygon;
    std::vector<RoadStretch> stretches;
};

struct TrafficStop {
};

struct TrafficShare {
    double weight = 1.0;
    AgentKind kind = AgentKind::Car;
    std::optional<Body> body; ///< Otherwise the usual one of its kind.
};

/// It ends at once, and stays in force until a TrafficStop names it.
struct TrafficAction {
    std::string name;
    std::variant<TrafficStop, TrafficSource, TrafficSink, TrafficSwarm, TrafficArea> what;
    std::vector<TrafficShare> mix; ///< Whom it brings, or takes. Empty means anybody.
};

} // namespace twinlane
