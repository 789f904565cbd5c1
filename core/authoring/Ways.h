#pragma once

#include "core/authoring/Spot.h"

// Routes and trajectories.

namespace twinlane::authoring {

/// The entity's actions of one kind, such as "AssignRouteAction", in Init and in the stories.
[[nodiscard]] std::vector<xml::Element> actionsOf(const Project &project, AgentId entity,
                                                  std::string_view kind);

/// When the action that holds the element first began in this run.
[[nodiscard]] std::optional<Time> beginningOf(const History &history, const xml::Element &element);

/// The <Route> or <Trajectory> of an action, in place or in a catalog. Null for an entry that is given
/// parameters, since it then has no one shape.
[[nodiscard]] xml::Element wayOf(const Project &project, const xml::Element &action);

/// The positions that give a route or a trajectory of any shape its course, in order.
[[nodiscard]] std::vector<xml::Element> positionsOf(const xml::Element &way);

/// Gives the entity this route from its start, in place of the one that Init gives it.
[[nodiscard]] Change setRoute(const Project &project, AgentId entity,
                              const std::vector<LanePlace> &waypoints);

/// A <FollowTrajectoryAction> along a polyline from wherever the entity then is, which is expected at the
/// first point. With a speed, each vertex has the time at which that speed reaches it.
[[nodiscard]] xml::NewElement followTrajectory(const std::string &entity, const std::vector<Vec3> &points,
                                               std::optional<double> speed);

/// Has the entity begin these actions, such as a <SynchronizeAction>, at a time. Each takes the place of one
/// of its kind that begins then in this run, and the others make a new event.
[[nodiscard]] Change startActions(const Project &project, const History &history, AgentId entity, Time time,
                                  const std::vector<xml::NewElement> &actions);

/// Gives a <Vertex> or <ControlPoint> this time, but leaves it after the one before. With `shiftsLater` the
/// later ones keep their intervals, if their times are plain numbers; otherwise it stays before the next.
[[nodiscard]] Change retime(const xml::Element &point, double time, bool shiftsLater);

} // namespace twinlane::authoring
