#include "core/openscenario/ActionReaders.h"

namespace twinlane::openscenario {

namespace {

ControllerAction::Override readOverride(const Element &element, DriverInput input, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    if (!fields.boolean("active"))
        return {input};
    if (input != DriverInput::Gear) {
        const Element force = element.child("BrakeForce");
        const Element brake = force ? force : element.child("BrakePercent");
        return {input, reading.fields(brake ? brake : element).number("value"), static_cast<bool>(force)};
    }
    if (const Element automatic = element.child("AutomaticGear"))
        return {input, reading.fields(automatic).choice<int>("gear")};
    const Element manual = element.child("ManualGear");
    return {input, reading.fields(manual ? manual : element).number("number")};
}

/// The value of the first attribute at or below the element, which is what names a light or a component.
std::string firstValueIn(const Element &holder, const Reading &reading)
{
    for (const Element &part : holder.descendants()) {
        if (!part.attributes().empty())
            return reading.scope().resolveOrKeep(part.attributes().front().second);
    }
    return std::string(holder.firstChild().name());
}

} // namespace

Action readController(const Element &element, const Reading &reading)
{
    const Element assigning = element.child("AssignControllerAction");
    warnOfController(assigning.child("ObjectController") ? assigning.child("ObjectController") : assigning,
                     reading);
    constexpr std::array<const char *, driverInputCount> names{"Throttle",     "Brake",         "Clutch",
                                                               "ParkingBrake", "SteeringWheel", "Gear"};
    ControllerAction action;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const Element input = element.child("OverrideControllerValueAction").child(names.at(i)))
            action.overrides.push_back(readOverride(input, static_cast<DriverInput>(i), reading));
    }
    return action;
}

Action readVisibility(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    return VisibilityAction{fields.boolean("graphics"), fields.boolean("traffic"), fields.boolean("sensors")};
}

Action readLightState(const Element &element, const Reading &reading)
{
    const Element type = reading.child(element, "LightType");
    const Element standard = type.child("VehicleLight");
    const Fields state = reading.fields(reading.child(element, "LightState"));
    return AppearanceAction{firstValueIn(type, reading),
                            state.text("mode"),
                            reading.fields(element).number("transitionTime"),
                            standard ? reading.fields(standard).choice<Lamp>("vehicleLightType")
                                     : Lamp::Other,
                            {state.choice<LampState::Mode>("mode"), state.number("flashingOnDuration"),
                             state.number("flashingOffDuration")}};
}

Action readAnimation(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    return AppearanceAction{firstValueIn(reading.child(element, "AnimationType"), reading),
                            reading.fields(element.child("AnimationState")).text("state"),
                            fields.boolean("loop") ? infinity : fields.number("animationDuration")};
}

Action readTrailer(const Element &element, const Reading &reading)
{
    return TrailerAction{element.name() == "ConnectTrailerAction" ? reading.entity(element, "trailerRef")
                                                                  : AgentId()};
}

} // namespace twinlane::openscenario
