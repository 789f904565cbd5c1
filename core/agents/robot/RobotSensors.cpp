#include "core/agents/Component.h"
#include "core/sensors/Scanning.h"

namespace twinlane::agents {

class Lidar
{
public:
    static Library describe()
    {
        return {{"Lidar"},
                Role::Sensor,
                {},
                {{0, SignalType::Scan}},
                {parameter("range", Quantity::Length, "30", 0.1, 300),
                 parameter("opening", Quantity::Angle, "4.712389", 0, 6.2832),
                 xml::fields::integer("beams").within(1, 3600).orElse("361"),
                 xml::fields::integer("layers").within(1, 64).orElse("1"),
                 parameter("verticalOpening", Quantity::Angle, "0.5235988", 0, 3),
                 parameter("period", Quantity::Duration, "0.1", 0.001, 1),
                 parameter("noise", Quantity::Length, "0", 0, 1),
                 parameter("x", Quantity::Length, "0", -50, 50),
                 parameter("y", Quantity::Length, "0", -50, 50),
                 parameter("z", Quantity::Length, "0.5", 0.01, 50)}};
    }

    explicit Lidar(const Setup &setup)
        : m_mount{setup.number("x"), setup.number("y"), setup.number("z")},
          m_noise(setup.number("noise")),
          m_random(setup.random)
    {
        const double beams = setup.number("beams");
        const double opening = beams > 1 ? std::min(setup.number("opening"), 2 * pi * (1 - 1 / beams)) : 0.0;
        Scan pattern{.firstAngle = -opening / 2,
                     .angleStep = opening / std::max(beams - 1, 1.0),
                     .minRange = 0.05,
                     .maxRange = setup.number("range"),
                     .period = setup.number("period")};
        // One layer is always level.
        const auto layers = static_cast<int>(setup.number("layers"));
        for (int layer = -layers / 2; std::ssize(pattern.elevations) < layers; ++layer)
            pattern.elevations.push_back(layer * setup.number("verticalOpening") / std::max(layers - 1, 1));
        pattern.ranges.resize(static_cast<std::size_t>(beams) * pattern.elevations.size());
        m_pattern = std::make_shared<Scan>(std::move(pattern));
    }

    void trigger(const Context &context)
    {
        const auto scan = std::make_shared<Scan>(*m_pattern);
        scan->time = context.now;
        scan->origin = context.self.pose;
        scan->origin.position = context.self.pose.toWorld(m_mount);
        const Vec2 place = scan->origin.position.xy();
        std::vector<const Target *> targets = context.scene.near(place, scan->maxRange, context.id);
        context.scene.fixtures()->steps.collect(place, scan->maxRange, targets);
        std::erase_if(targets, [](const Target *target) { return !target->showsToSensors; });
        castScan(*scan, targets, context.scene.ground());
        disturb(*scan, context.scene.weather(), m_noise, m_random);
        context.controls.readouts.scan = scan;
        context.send(0, LidarData{scan});
    }

private:
    std::shared_ptr<const Scan> m_pattern;
    Vec3 m_mount;
    double m_noise;
    Random m_random;
};

/// Its errors are shares of the distance driven and of the angle turned, so they add up.
class Odometry
{
public:
    static Library describe()
    {
        return {.names = {"Odometry"},
                .role = Role::Sensor,
                .parameters = {parameter("distanceError", Quantity::None, "0", -0.5, 0.5),
                               parameter("turnError", Quantity::None, "0", -0.5, 0.5)}};
    }

    explicit Odometry(const Setup &setup)
        : m_distanceScale(1 + setup.number("distanceError")), m_turnScale(1 + setup.number("turnError"))
    {
    }

    void trigger(const Context &context)
    {
        const Agent &self = context.self;
        const Pose last = std::exchange(m_last, self.pose).value_or(self.pose);
        OdometryReading reading = context.controls.readouts.odometry.value_or(OdometryReading());
        reading.time = context.now;
        reading.place = reading.place
                        + (self.pose.position - last.position).xy().rotated(reading.heading - last.heading)
                              * m_distanceScale;
        reading.heading =
            signedAngle(reading.heading + signedAngle(self.pose.heading - last.heading) * m_turnScale);
        reading.twist = {self.speed * m_distanceScale, self.yawRate * m_turnScale};
        context.controls.readouts.odometry = reading;
    }

private:
    double m_distanceScale;
    double m_turnScale;
    std::optional<Pose> m_last;
};

class Gnss
{
public:
    static Library describe()
    {
        return {.names = {"Gnss"},
                .role = Role::Sensor,
                .parameters = {parameter("noise", Quantity::Length, "0.5", 0, 100),
                               parameter("period", Quantity::Duration, "0.2", 0.001, 60)}};
    }

    explicit Gnss(const Setup &setup) : m_noise(setup.number("noise")), m_random(setup.random) {}

    void trigger(const Context &context)
    {
        constexpr double worseInHeight = 2.0;
        const Vec3 error{m_random.normal(), m_random.normal(), worseInHeight * m_random.normal()};
        context.controls.readouts.fix = {context.now, context.self.pose.position + error * m_noise, m_noise};
    }

private:
    double m_noise;
    Random m_random;
};

template Library libraryOf<Lidar>();
template Library libraryOf<Odometry>();
template Library libraryOf<Gnss>();

} // namespace twinlane::agents
