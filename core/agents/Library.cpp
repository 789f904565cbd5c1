#include "core/agents/Library.h"

#include <span>

namespace twinlane::agents {

/// Each line also declares the class that the component's file defines.
constexpr std::array registry{
    &libraryOf<class VehicleParameters>,
    &libraryOf<class ScenarioActions>,
    &libraryOf<class DriverSensor>,
    &libraryOf<class GeometricSensor>,
    &libraryOf<class SensorFusion>,
    &libraryOf<class FollowingDriver>,
    &libraryOf<class ScenarioDriver>,
    &libraryOf<class CityDriver>,
    &libraryOf<class EmergencyBrake>,
    &libraryOf<class CruiseControl>,
    &libraryOf<class LaneKeeping>,
    &libraryOf<class ComponentController>,
    &libraryOf<class Prioritizer>,
    &libraryOf<class Limiter>,
    &libraryOf<class LongitudinalAlgorithm>,
    &libraryOf<class LateralAlgorithm>,
    &libraryOf<class RegularDriving>,
    &libraryOf<class TwoTrack>,
    &libraryOf<class TrajectoryFollower>,
    &libraryOf<class CollisionDynamics>,
    &libraryOf<class PostCrash>,
    &libraryOf<class PedalAction>,
    &libraryOf<class IndicatorAction>,
    &libraryOf<class StateRecorder>,
    &libraryOf<class AgentUpdater>,
};

/// In the order in which a robot's run.
constexpr std::array robotRegistry{
    &libraryOf<class Lidar>,
    &libraryOf<class Odometry>,
    &libraryOf<class Gnss>,
    &libraryOf<class WallController>,
    &libraryOf<class CommandSource>,
    &libraryOf<class EmergencyStop>,
    &libraryOf<class DifferentialDrive>,
    &libraryOf<class AckermannDrive>,
};

namespace {

std::vector<Library> describeAll(std::span<Library (*const)()> describers)
{
    std::vector<Library> described;
    std::ranges::transform(describers, std::back_inserter(described),
                           [](auto describe) { return describe(); });
    return described;
}

const Port *portOf(const std::vector<Port> &ports, int number)
{
    const auto found = std::ranges::find_if(ports, [number](const Port &port) {
        return port.number == number || port.number == Port::anyNumber;
    });
    return found == ports.end() ? nullptr : &*found;
}

} // namespace

const Port *Library::input(int number) const
{
    return portOf(inputs, number);
}

const Port *Library::output(int number) const
{
    return portOf(outputs, number);
}

const xml::Field *Library::parameter(std::string_view key) const
{
    const auto found = std::ranges::find(parameters, key, &xml::Field::name);
    return found == parameters.end() ? nullptr : &*found;
}

const std::vector<Library> &libraries()
{
    static const std::vector<Library> all = describeAll(registry);
    return all;
}

const std::vector<Library> &robotLibraries()
{
    static const std::vector<Library> all = describeAll(robotRegistry);
    return all;
}

const Library *findLibrary(std::string_view name)
{
    for (const std::vector<Library> *all : {&libraries(), &robotLibraries()}) {
        const auto found = std::ranges::find_if(
            *all, [name](const Library &library) { return std::ranges::count(library.names, name) > 0; });
        if (found != all->end())
            return &*found;
    }
    return nullptr;
}

} // namespace twinlane::agents
