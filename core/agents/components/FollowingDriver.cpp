#include "core/agents/Component.h"
#include "core/agents/components/Driving.h"

namespace twinlane::agents {

/// The stock driver of openPASS. It keeps its lane, follows whatever is next in it, and heeds no sign or
/// light.
class FollowingDriver
{
public:
    static Library describe()
    {
        return driverLibrary("AlgorithmAgentFollowingDriverModel",
                             {parameter("VelocityWish", Quantity::Speed, "33.33", 0, 200),
                              parameter("TGapWish", Quantity::Duration, "1.5", 0, 60),
                              parameter("MinDistance", Quantity::Length, "2", 0, 1000),
                              parameter("MaxAcceleration", Quantity::Acceleration, "1.4", 0, 100),
                              parameter("MaxDeceleration", Quantity::Acceleration, "2", 0, 100),
                              parameter("Delta", Quantity::None, "4", 0, 100)});
    }

    explicit FollowingDriver(const Setup &setup)
        : m_wish(setup.number("VelocityWish")),
          m_idm{setup.number("Delta"), setup.number("TGapWish"), setup.number("MinDistance"),
                setup.number("MaxAcceleration"), setup.number("MaxDeceleration")}
    {
    }

    void trigger(const Context &context) const
    {
        if (const auto *view = context.input<DriverView>(0))
            sendAsDriver(context,
                         std::max(m_idm.demand(view->speed, m_wish, view->gap, view->leaderSpeed),
                                  -m_idm.deceleration),
                         towardsOffset(*view, 0.0));
    }

private:
    double m_wish;
    Idm m_idm;
};

template Library libraryOf<FollowingDriver>();

} // namespace twinlane::agents
