#include "core/agents/Context.h"

#include "core/base/Text.h"

namespace twinlane::agents {

double Parameters::number(std::string_view key) const
{
    const xml::Field &field = *library.parameter(key);
    return std::clamp(settings.number(key, parseFinite(field.fallback.value_or("")).value_or(0.0)), field.min,
                      field.max);
}

bool Parameters::flag(std::string_view key) const
{
    return settings.find(key) ? settings.flag(key) : library.parameter(key)->fallback == "true";
}

const Signal *Context::acting(int port) const
{
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (portOfInput(i) == port)
            return inputs[i].state == ComponentState::Acting ? &inputs[i] : nullptr;
    }
    return nullptr;
}

const VehicleModel &Context::vehicle(int port) const
{
    const auto *data = input<VehicleData>(port);
    return data ? *data->model : spec.vehicle;
}

std::vector<const Detection *> Context::detections(int port) const
{
    std::vector<const Detection *> linked;
    if (const auto *list = input<ObjectList>(port)) {
        for (const Detection &detection : *list->detections) {
            if (std::ranges::find_first_of(detection.sensors, part.sensorLinks) != detection.sensors.end())
                linked.push_back(&detection);
        }
    }
    return linked;
}

void Context::send(int port, Payload payload, ComponentState state) const
{
    const auto roleOf = [this](std::int16_t origin) {
        return origin < 0 ? Role::Plumbing : spec.parts[static_cast<std::size_t>(origin)].kind->role;
    };
    std::int16_t origin = -1;
    if (part.kind->role >= Role::Driver)
        origin = static_cast<std::int16_t>(&part - spec.parts.data());
    // Among equals the later input counts, so steering goes before the pedals.
    for (const Signal &signal : inputs) {
        if (signal.state == ComponentState::Acting && signal.origin >= 0
            && roleOf(signal.origin) >= roleOf(origin))
            origin = signal.origin;
    }
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        if (portOfOutput(i) == port) {
            outputs[i] = {std::move(payload), std::min(state, permit), origin};
            return;
        }
    }
}

void Context::explain(Rationale::Ground ground, AgentId object, double value, double limit) const
{
    if (!controls.wantsRationales)
        return;
    const auto own = static_cast<std::int16_t>(&part - spec.parts.data());
    std::erase_if(controls.rationales, [own](const Rationale &old) { return old.part == own; });
    controls.rationales.push_back(
        {own, ground, object, static_cast<float>(value), static_cast<float>(limit)});
}

} // namespace twinlane::agents
