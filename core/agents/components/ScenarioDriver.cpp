#include "core/agents/Component.h"
#include "core/agents/components/Driving.h"

namespace twinlane::agents {

/// Does what the storyboard says and looks at nobody, so that all that differs from the plain scenario is
/// what the assistance does.
class ScenarioDriver
{
public:
    static Library describe()
    {
        return driverLibrary("AlgorithmScenarioDriver",
                             {parameter("MaxAcceleration", Quantity::Acceleration, "1.5", 0, 100)});
    }

    explicit ScenarioDriver(const Setup &setup) : m_recovery(setup.number("MaxAcceleration")) {}

    void trigger(const Context &context) const
    {
        const auto *view = context.input<DriverView>(0);
        if (!view)
            return;
        const double wanted =
            (context.controls.orderedSpeed - view->speed) / std::max(0.5, 2 * context.cycle());
        sendAsDriver(context, context.script.speed ? context.self.acceleration : std::min(wanted, m_recovery),
                     towardsOffset(*view, context.controls.orderedOffset), context.script.indicator);
    }

private:
    double m_recovery; ///< To the scripted speed, after an assistant has slowed it.
};

template Library libraryOf<ScenarioDriver>();

} // namespace twinlane::agents
