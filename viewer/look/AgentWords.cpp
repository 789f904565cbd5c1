#include "viewer/look/AgentWords.h"

#include "viewer/look/Words.h"

namespace twinlane {

using agents::SignalType;

QString AgentWords::library(std::string_view name)
{
    static const std::map<std::string_view, const char *> words{
        {"AckermannDrive", QT_TR_NOOP("Ackermann drive")},
        {"CommandSource", QT_TR_NOOP("Command source")},
        {"DifferentialDrive", QT_TR_NOOP("Differential drive")},
        {"EmergencyStop", QT_TR_NOOP("Emergency stop")},
        {"Gnss", QT_TR_NOOP("GNSS")},
        {"Lidar", QT_TR_NOOP("Lidar")},
        {"Odometry", QT_TR_NOOP("Odometry")},
        {"WallController", QT_TR_NOOP("Wall controller")},
        {"Action_LongitudinalDriver", QT_TR_NOOP("Pedal action")},
        {"Action_SecondaryDriverTasks", QT_TR_NOOP("Indicator action")},
        {"AgentUpdater", QT_TR_NOOP("Updater")},
        {"AlgorithmAgentFollowingDriverModel", QT_TR_NOOP("Following driver")},
        {"AlgorithmCityDriver", QT_TR_NOOP("City driver")},
        {"AlgorithmScenarioDriver", QT_TR_NOOP("Scripted driver")},
        {"Algorithm_ACC", QT_TR_NOOP("Cruise control")},
        {"Algorithm_AEB", QT_TR_NOOP("Emergency brake")},
        {"Algorithm_LaneKeeping", QT_TR_NOOP("Lane keeping")},
        {"Algorithm_Lateral", QT_TR_NOOP("Lateral control")},
        {"Algorithm_Longitudinal", QT_TR_NOOP("Pedals and gear")},
        {"ComponentController", QT_TR_NOOP("Controller")},
        {"Dynamics_Collision", QT_TR_NOOP("Collision")},
        {"Dynamics_CollisionPostCrash", QT_TR_NOOP("Post-crash dynamics")},
        {"Dynamics_RegularDriving", QT_TR_NOOP("Driving dynamics")},
        {"Dynamics_RegularTwoTrack", QT_TR_NOOP("Two-track dynamics")},
        {"Dynamics_TrajectoryFollower", QT_TR_NOOP("Trajectory follower")},
        {"LimiterAccelerationVehicleComponents", QT_TR_NOOP("Limiter")},
        {"OpenScenarioActions", QT_TR_NOOP("Scenario actions")},
        {"Parameters_Vehicle", QT_TR_NOOP("Vehicle data")},
        {"SensorFusionErrorless_OSI", QT_TR_NOOP("Sensor fusion")},
        {"Sensor_Driver", QT_TR_NOOP("Driver's view")},
        {"Sensor_OSI", QT_TR_NOOP("Sensor")},
        {"Sensor_RecordState", QT_TR_NOOP("Recorder")},
        {"SignalPrioritizer", QT_TR_NOOP("Prioritizer")},
    };
    const agents::Library *known = agents::findLibrary(name);
    const auto found = known ? words.find(known->names.front()) : words.end();
    return found == words.end() ? toQt(name) : tr(found->second);
}

QString AgentWords::of(const AgentSpec::Sensor &sensor)
{
    const std::string &name = sensor.mount.name;
    return name.empty() || name == "Default" ? tr("Sensor %1").arg(sensor.mount.id) : toQt(name);
}

QString AgentWords::of(ComponentState state)
{
    return std::array{tr("disabled"), tr("armed"), tr("acting")}.at(static_cast<std::size_t>(state));
}

QString AgentWords::of(SignalType type)
{
    return std::array{tr("any"),       tr("vehicle"),   tr("view"),   tr("objects"),  tr("acceleration"),
                      tr("lateral"),   tr("indicator"), tr("pedals"), tr("steering"), tr("motion"),
                      tr("manoeuvre"), tr("state"),     tr("scan"),   tr("command")}
        .at(static_cast<std::size_t>(type));
}

QString AgentWords::of(const Reading &reading)
{
    const auto [first, second, third] = reading.values;
    const auto type = static_cast<SignalType>(reading.type);
    if (reading.state != ComponentState::Acting)
        return type == SignalType::Any ? QStringLiteral("–") : of(reading.state);
    switch (type) {
    case SignalType::Vehicle:
        return tr("%1 kg").arg(Words::number(first, 0));
    case SignalType::View:
        return std::isfinite(second) ? tr("gap %1 m").arg(Words::fixed(second, 1)) : tr("free lane");
    case SignalType::Objects:
        return tr("objects: %1").arg(Words::number(first, 0));
    case SignalType::Acceleration:
        return tr("%1 m/s²").arg(Words::fixed(first, 2));
    case SignalType::Lateral:
        return tr("shift %1 m").arg(Words::fixed(first, 2));
    case SignalType::Indicator:
        return std::array{tr("off"), tr("left"), tr("right")}.at(static_cast<std::size_t>(first));
    case SignalType::Pedals:
        return (second > 0.0F ? tr("brake %1%, gear %2") : tr("gas %1%, gear %2"))
            .arg(Words::number(100 * std::max(first, second), 0), Words::number(third, 0));
    case SignalType::Steering:
        return tr("%1°").arg(Words::fixed(first * 180 / pi, 1));
    case SignalType::Drive:
        return third > 0.0F ? tr("on its path") : tr("%1 m/s²").arg(Words::fixed(first, 2));
    case SignalType::Manoeuvre:
        return first > 0.0F ? tr("running") : tr("none");
    case SignalType::Scan:
        return std::isfinite(second) ? tr("%1 m ahead").arg(Words::fixed(second, 2))
                                     : tr("returns: %1").arg(Words::number(first, 0));
    case SignalType::Twist:
        return tr("%1 m/s, %2°/s").arg(Words::fixed(first, 2), Words::fixed(second * 180 / pi, 0));
    default:
        return of(reading.state);
    }
}

QString AgentWords::of(Sighting::Status status, const QString &object)
{
    return std::array{tr("%1 detected"), tr("%1 not reported yet"), tr("%1 missed"), tr("%1 hidden")}
        .at(static_cast<std::size_t>(status))
        .arg(object);
}

QString AgentWords::controller(std::string_view libraryName)
{
    const agents::Library *known = agents::findLibrary(libraryName);
    if (!known)
        return tr("Nobody");
    return known->role == agents::Role::Driver ? tr("Driver") : library(libraryName);
}

} // namespace twinlane
