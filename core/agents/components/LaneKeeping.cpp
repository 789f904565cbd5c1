#include "core/agents/Component.h"
#include "core/agents/components/Driving.h"

namespace twinlane::agents {

/// Steers back to the lane's centre once the vehicle is about to touch a border without indicating.
class LaneKeeping
{
public:
    static Library describe()
    {
        return {{"Algorithm_LaneKeeping", "LaneKeeping"},
                Role::Comfort,
                {{0, SignalType::View}},
                {{0, SignalType::Steering}},
                {option("SwitchedOn", false), parameter("TimeToCrossing", Quantity::Duration, "0.7", 0, 10),
                 parameter("Margin", Quantity::Length, "0.1", 0, 5),
                 parameter("MinSpeed", Quantity::Speed, "8", 0, 200)}};
    }

    explicit LaneKeeping(const Setup &setup)
        : m_preview(setup.number("TimeToCrossing")),
          m_margin(setup.number("Margin")),
          m_leastSpeed(setup.number("MinSpeed"))
    {
    }

    void trigger(const Context &context)
    {
        const auto *view = context.input<DriverView>(0);
        if (!view || !view->isInLane || view->speed < m_leastSpeed || context.self.indicator != Indicator::Off
            || context.script.indicator != Indicator::Off) {
            m_isActing = false;
            if (!view || !view->isInLane)
                context.explain(Rationale::Ground::OffLane);
            else if (view->speed < m_leastSpeed)
                context.explain(Rationale::Ground::TooSlow, {}, view->speed, m_leastSpeed);
            else
                context.explain(Rationale::Ground::Indicating);
            context.send(0, Steering(), ComponentState::Armed);
            return;
        }
        const double room = (view->laneWidth - context.self.body.box.width) / 2 - m_margin;
        const double soon = view->offset - view->speed * std::sin(view->headingError) * m_preview;
        const double drift = std::max(std::abs(soon), std::abs(view->offset));
        const double tolerated = m_isActing ? 0.05 : std::max(room, 0.1);
        m_isActing = drift > tolerated;
        context.explain(Rationale::Ground::Drift, {}, drift, tolerated);
        context.send(
            0, steeringFor(towardsOffset(*view, 0.0), view->speed, context.spec.vehicle, context.cycle()),
            m_isActing ? ComponentState::Acting : ComponentState::Armed);
    }

private:
    double m_preview;
    double m_margin;
    double m_leastSpeed;
    bool m_isActing = false;
};

template Library libraryOf<LaneKeeping>();

} // namespace twinlane::agents
