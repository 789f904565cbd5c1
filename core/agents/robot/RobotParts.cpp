#include "core/agents/robot/RobotParts.h"

#include "core/agents/Context.h"

namespace twinlane::agents {

const AgentSpec::Part *findPart(const AgentSpec &spec, std::string_view library)
{
    const auto found = std::ranges::find(spec.parts, library, &AgentSpec::Part::library);
    return found == spec.parts.end() ? nullptr : &*found;
}

std::optional<Chassis> chassisOf(const AgentSpec &spec)
{
    for (const std::string_view library : {"DifferentialDrive", "AckermannDrive"}) {
        if (const AgentSpec::Part *part = findPart(spec, library)) {
            const Parameters own{*part->kind, part->settings};
            return Chassis{
                own.number("mass"),         own.number("wheelRadius"),       own.number("maxSpeed"),
                own.number("maxTorque"),    own.number("rollingResistance"), own.number("brakeTorque"),
                own.number("responseDelay")};
        }
    }
    return std::nullopt;
}

StopZone stopZoneOf(const AgentSpec &spec)
{
    const AgentSpec::Part *part = findPart(spec, "EmergencyStop");
    if (!part)
        return {};
    const Parameters own{*part->kind, part->settings};
    return {own.number("distance"), own.number("opening")};
}

} // namespace twinlane::agents
