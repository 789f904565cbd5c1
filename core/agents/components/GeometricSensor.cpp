#include "core/agents/Component.h"

#include <deque>

namespace twinlane::agents {

class GeometricSensor
{
public:
    static Library describe()
    {
        return {{"Sensor_OSI", "Geometric2D"},
                Role::Sensor,
                {},
                {{0, SignalType::Objects}},
                {parameter("DetectionRange", Quantity::Length, "100", 0, 10'000),
                 parameter("OpeningAngleH", Quantity::Angle, "0.6981317", 0, 6.2832),
                 parameter("Latency", Quantity::Duration, "0", 0, 60),
                 option("EnableVisualObstruction", false),
                 parameter("RequiredPercentageOfVisibleArea", Quantity::None, "0.001", 0, 1),
                 parameter("FailureProbability", Quantity::None, "0", 0, 1)}};
    }

    explicit GeometricSensor(const Setup &setup)
        : m_index(setup.part.sensor.value_or(0)),
          m_requiredShare(setup.number("RequiredPercentageOfVisibleArea")),
          m_failure(setup.number("FailureProbability")),
          m_random(setup.random)
    {
    }

    void trigger(const Context &context)
    {
        if (!context.part.sensor)
            return;
        const AgentSpec::Sensor &sensor = context.spec.sensors[m_index];
        std::map<AgentId, Sighting> sightings;
        m_underWay.push_back(look(context, sensor, sightings));
        for (; !m_underWay.empty() && m_underWay.front().time + fromSeconds(sensor.latency) <= context.now;
             m_underWay.pop_front())
            m_reported = m_underWay.front();
        context.send(0, m_reported.list);
        log(context.controls.sightings, sightings);
    }

private:
    struct Report {
        Time time{};
        ObjectList list;
        std::set<AgentId> dropped;
    };

    Report look(const Context &context, const AgentSpec::Sensor &sensor,
                std::map<AgentId, Sighting> &sightings)
    {
        const Weather &weather = context.scene.weather();
        Sector sector = sensor.sector.carriedBy(context.self.pose);
        sector.range = weather.rangeOf(sector.range);
        std::vector<const Target *> targets =
            context.scene.near(sector.origin.xy(), sector.range, context.id);
        std::erase_if(targets, [](const Target *target) { return !target->showsToSensors; });
        Report report{context.now};
        // One draw for each object, however many pieces it has and whichever others there are.
        const std::uint64_t luck = m_random.next();
        const bool isClear = weather.extinction() == 0.0;
        const auto isLost = [&](const Target &target) {
            return Random(luck, target.id.index()).chance(m_failure)
                   || (!isClear
                       && Random(~luck, target.id.index())
                              .chance(weather.dropoutChance(target.shape.distanceTo(sector.origin.xy()))));
        };
        std::vector<Detection> detections;
        for (const Glimpse &glimpse : sweep(sector, targets)) {
            const AgentId object = glimpse.target->id;
            const bool isInSight =
                !sector.hasShadows || (glimpse.share > 0.0 && glimpse.share >= m_requiredShare);
            if (Sighting &sighting = sightings[object]; !sighting.object || glimpse.share > sighting.share)
                sighting = {.object = object,
                            .occluder = glimpse.occluder,
                            .share = static_cast<float>(glimpse.share),
                            .isInSight = isInSight};
            if (isInSight && isLost(*glimpse.target))
                report.dropped.insert(object);
            else if (isInSight)
                detections.push_back({*glimpse.target, context.now, {sensor.mount.id}});
        }
        if (Random random(luck, falseReturn.index()); !isClear && random.chance(weather.falseReturnChance()))
            detections.push_back({phantomIn(sector, random), context.now, {sensor.mount.id}});
        report.list = {std::make_shared<std::vector<Detection>>(std::move(detections))};
        return report;
    }

    /// A small thing that stands still, near the sensor, where the echoes of flakes and drops are strongest.
    static Target phantomIn(const Sector &sector, Random &random)
    {
        constexpr double furthest = 15.0;
        constexpr double halfSize = 0.1;
        const Vec2 beam = direction(sector.heading + sector.angle * random.between(-0.5, 0.5));
        const double distance = std::min(sector.range, furthest) * random.between(0.1, 1.0);
        return {falseReturn,
                {sector.origin.xy() + beam * distance, beam, halfSize, halfSize},
                sector.origin.z,
                2 * halfSize};
    }

    void log(std::vector<Sighting> &all, std::map<AgentId, Sighting> &sightings) const
    {
        using enum Sighting::Status;
        for (auto &[object, sighting] : sightings)
            sighting.status = !sighting.isInSight                   ? Hidden
                              : m_reported.dropped.contains(object) ? Missed
                                                                    : Late;
        for (const Detection &detection : *m_reported.list.detections)
            sightings.try_emplace(detection.target.id, Sighting{detection.target.id}).first->second.status =
                Detected;
        std::erase_if(all, [this](const Sighting &old) { return old.sensor == m_index; });
        for (const auto &[object, sighting] : sightings)
            all.emplace_back(sighting).sensor = static_cast<std::uint8_t>(m_index);
    }

    std::size_t m_index;
    double m_requiredShare;
    double m_failure;
    Random m_random;
    std::deque<Report> m_underWay;
    Report m_reported;
};

template Library libraryOf<GeometricSensor>();

} // namespace twinlane::agents
