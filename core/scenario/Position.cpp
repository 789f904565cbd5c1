#include "core/base/Overloaded.h"
#include "core/scenario/Paths.h"

namespace twinlane {

namespace {

template <class Items>
AgentId firstAnchor(const Items &items)
{
    for (const auto &item : items) {
        if (const AgentId anchor = item.position.anchor())
            return anchor;
    }
    return {};
}

} // namespace

AgentId Position::anchor() const
{
    return std::visit(Overloaded{
                          [](const RoutePosition &on) { return on.entity ? on.entity : on.route->anchor(); },
                          [](const TrajectoryPosition &on) { return on.trajectory->anchor(); },
                          [](const auto &kind) {
                              if constexpr (requires { kind.entity; })
                                  return kind.entity;
                              else
                                  return AgentId();
                          },
                      },
                      where);
}

AgentId Itinerary::anchor() const
{
    return firstAnchor(waypoints);
}

AgentId Trajectory::anchor() const
{
    return std::visit(Overloaded{
                          [](const Vertices &vertices) { return firstAnchor(vertices); },
                          [](const Nurbs &nurbs) { return firstAnchor(nurbs.controlPoints); },
                          [](const Clothoids &clothoids) {
                              for (const Clothoid &clothoid : clothoids) {
                                  if (const AgentId anchor = clothoid.start.value_or(Position()).anchor())
                                      return anchor;
                              }
                              return AgentId();
                          },
                      },
                      shape);
}

} // namespace twinlane
