#include "core/sim/Traction.h"

#include "core/profiles/VehicleModel.h"

#include <algorithm>

namespace twinlane {

void Traction::limit(const Agent &agent, AgentId id, const Weather &weather, Command &command, double seconds)
{
    const auto slide = m_slides.extract(id);
    const double friction = weather.friction();
    if (command.pose || (friction >= 1.0 && !slide))
        return;
    const bool goesOn = slide && slide.mapped().reached == agent.speed;
    const double wanted = command.speed.value_or(goesOn ? slide.mapped().wanted : agent.speed);
    const double most = friction * gravity * seconds;
    const double reached = std::clamp(wanted, agent.speed - most, agent.speed + most);
    command.speed = reached;
    if (reached != wanted)
        m_slides[id] = {wanted, reached};
}

} // namespace twinlane
