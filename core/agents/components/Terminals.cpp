#include "core/agents/Component.h"

namespace twinlane::agents {

// The components that only carry values between the agent and its wires.

class VehicleParameters
{
public:
    static Library describe()
    {
        return {.names = {"Parameters_Vehicle"}, .outputs = {{1, SignalType::Vehicle}}};
    }
    static void trigger(const Context &context) { context.send(1, VehicleData{&context.spec.vehicle}); }
};

/// Outputs 3 to 5 are for plug-ins in openPASS, and carry nothing here.
class ScenarioActions
{
public:
    static Library describe()
    {
        return {.names = {"OpenScenarioActions"}, .outputs = {{0, SignalType::Manoeuvre}, {Port::anyNumber}}};
    }

    static void trigger(const Context &context)
    {
        context.send(0, Manoeuvre{context.script.pose || context.script.left, context.self.path,
                                  context.self.distanceOnPath});
    }
};

class PedalAction
{
public:
    static Library describe()
    {
        return {.names = {"Action_LongitudinalDriver"}, .inputs = {{0, SignalType::Pedals}}};
    }

    static void trigger(const Context &context)
    {
        const auto *pedals = context.input<Pedals>(0);
        Dashboard &dashboard = context.controls.dashboard;
        dashboard.accelerator = pedals ? static_cast<float>(pedals->accelerator) : 0.0F;
        dashboard.brake = pedals ? static_cast<float>(pedals->brake) : 0.0F;
        dashboard.gear = pedals ? pedals->gear : 0;
        dashboard.brakeLight = dashboard.brake > 0.0F;
    }
};

class IndicatorAction
{
public:
    static Library describe()
    {
        return {.names = {"Action_SecondaryDriverTasks"}, .inputs = {{0, SignalType::Indicator}}};
    }

    static void trigger(const Context &context)
    {
        const auto *demand = context.input<IndicatorDemand>(0);
        context.controls.indicator = demand ? demand->side : Indicator::Off;
    }
};

/// Completes the dashboard, which the History keeps beside the agent's pose.
class StateRecorder
{
public:
    static Library describe() { return {.names = {"Sensor_RecordState"}}; }

    static void trigger(const Context &context)
    {
        context.controls.dashboard.yawRate = static_cast<float>(context.self.yawRate);
        context.controls.dashboard.distance = static_cast<float>(context.self.odometer);
    }
};

/// An agent that nothing drives stands.
class AgentUpdater
{
public:
    static Library describe() { return {.names = {"AgentUpdater"}, .inputs = {{0, SignalType::Drive}}}; }

    static void trigger(const Context &context)
    {
        const auto *drive = context.input<Drive>(0);
        Controls &controls = context.controls;
        controls.drive = drive ? *drive : Drive{.speed = 0.0};
        controls.inControl = drive ? context.acting(0)->origin : std::int16_t{-1};
        // The pedals could follow a scripted speed only a cycle late.
        if (controls.inControl >= 0
            && context.spec.parts[static_cast<std::size_t>(controls.inControl)].kind->names.front()
                   == "AlgorithmScenarioDriver")
            controls.drive.takesScriptedSpeed = true;
    }
};

template Library libraryOf<VehicleParameters>();
template Library libraryOf<ScenarioActions>();
template Library libraryOf<PedalAction>();
template Library libraryOf<IndicatorAction>();
template Library libraryOf<StateRecorder>();
template Library libraryOf<AgentUpdater>();

} // namespace twinlane::agents
