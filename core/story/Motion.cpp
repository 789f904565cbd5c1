#include "core/story/Motion.h"

#include "core/base/Overloaded.h"

namespace twinlane {

Domains domainsOf(const Action &action)
{
    constexpr Domains longitudinal{.longitudinal = true};
    constexpr Domains lateral{.lateral = true};
    return std::visit(Overloaded{
                          [&](const SpeedAction &) { return longitudinal; },
                          [&](const SpeedProfileAction &) { return longitudinal; },
                          [&](const SynchronizeAction &) { return longitudinal; },
                          [&](const DistanceAction &distance) {
                              return distance.metric.type == DistanceType::Lateral ? lateral : longitudinal;
                          },
                          [&](const TeleportAction &) { return lateral; },
                          [&](const LaneChangeAction &) { return lateral; },
                          [&](const LaneOffsetAction &) { return lateral; },
                          [](const FollowTrajectoryAction &follow) {
                              return Domains{.longitudinal = follow.timing.has_value(), .lateral = true};
                          },
                          [](const auto &) { return Domains{}; },
                      },
                      action);
}

Started start(const Action &action, const Cue &cue, World &world)
{
    return std::visit(Overloaded{
                          [](const Ignored &) { return Started(); },
                          [&]<class Kind>(const Kind &kind) {
                              // Naming the overload keeps a kind that has none from converting back to
                              // Action.
                              return static_cast<Started (*)(const Kind &, const Cue &, World &)>(start)(
                                  kind, cue, world);
                          },
                      },
                      action);
}

} // namespace twinlane
