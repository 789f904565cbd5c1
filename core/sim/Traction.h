#pragma once

#include "core/world/Agent.h"
#include "core/world/Weather.h"

#include <map>

namespace twinlane {

/// Holds scripted agents to what a slippery road allows. A copy is a checkpoint.
class Traction
{
public:
    /// Limits the change of speed. What was asked for is then made up for in later steps.
    void limit(const Agent &agent, AgentId id, const Weather &weather, Command &command, double seconds);

private:
    struct Slide {
        double wanted = 0.0;
        double reached = 0.0; ///< Any other speed is the storyboard's doing.
    };

    std::map<AgentId, Slide> m_slides;
};

} // namespace twinlane
