#include "core/agents/Assembly.h"

#include "core/agents/Context.h"
#include "core/agents/Wiring.h"

#include <set>

namespace twinlane::agents {

using Part = AgentSpec::Part;

namespace {

template <class Map, class Key>
const typename Map::mapped_type *entryOf(const Map &map, const Key &key)
{
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

/// The four steps of openPASS: basic, driver, vehicle and sensor components.
class Gatherer
{
public:
    Gatherer(const Profiles &profiles, std::uint64_t seed, AgentSpec &spec)
        : m_profiles(profiles), m_blueprint(profiles.blueprint), m_seed(seed), m_spec(spec)
    {
        m_wiring.wires = m_blueprint.wires;
    }

    void gatherBasics()
    {
        for (const std::string_view name :
             {"AgentUpdater", "ComponentController", "Dynamics_Collision", "Dynamics_RegularDriving",
              "OpenScenarioActions", "Parameters_Vehicle", "Sensor_RecordState"}) {
            const std::string id = idOf(name);
            if (const Part *part = m_wiring.take(m_blueprint, id); part && part->kind->role != Role::Plumbing)
                takeAllFedBy(id);
        }
    }

    void gatherDriver(const std::string &name)
    {
        const SettingsProfile *profile = entryOf(m_profiles.settings, Profiles::TypeAndName("Driver", name));
        const Part *driver = profile ? add(profile->settings.text("Type"), name, *profile) : nullptr;
        if (!driver)
            return;
        const std::string id = driver->id;
        m_wiring.take(m_blueprint, profile->settings.text("ParametersModule"));
        m_wiring.take(m_blueprint, profile->settings.text("SensorDriverModule", idOf("Sensor_Driver")));
        // An algorithm that it names shuts out the others that the blueprint wires it to.
        std::set<int> settled;
        for (const auto &[key, output] :
             {std::pair("AlgorithmLateralModule", 0), {"AlgorithmLongitudinalModule", 2}}) {
            if (const std::string module = profile->settings.text(key); m_wiring.take(m_blueprint, module)) {
                settled.insert(output);
                takeAllFedBy(module);
            }
        }
        takeAllFedBy(id, settled);
    }

    void gatherFitting(const Fitting &fitting, const std::string &name)
    {
        const SettingsProfile *profile =
            entryOf(m_profiles.settings, Profiles::TypeAndName(fitting.type, name));
        Part *part = profile ? add(fitting.type, name, *profile) : nullptr;
        if (!part)
            return;
        part->sensorLinks = fitting.sensors;
        takeAllFedBy(fitting.type);
        // One that the blueprint lacks will be wired to this.
        if (const std::string assistants = "PrioritizerAccelerationVehicleComponents";
            m_wiring.take(m_blueprint, assistants))
            takeAllFedBy(assistants);
    }

    /// Each is a copy of the blueprint's one sensor, on an input of its own.
    void gatherSensor(const SensorMount &mount)
    {
        const System::Component *pattern = m_blueprint.find(
            m_blueprint.find("SensorObjectDetector") ? "SensorObjectDetector" : idOf("Sensor_OSI"));
        const SettingsProfile *profile =
            entryOf(m_profiles.settings, Profiles::TypeAndName(mount.type, mount.profile));
        const Library *library = findLibrary(mount.type);
        if (!pattern || !profile || !library || library->role != Role::Sensor)
            return;
        Part part{*pattern, library};
        part.id = "Sensor_" + std::to_string(mount.id);
        part.sensor = m_spec.sensors.size();
        apply(part, mount.profile, *profile);
        m_spec.sensors.push_back(sensorOf(mount, part.settings));
        for (const System::Wire &wire : m_blueprint.wires) {
            if (wire.from.component == pattern->id)
                m_wiring.wires.push_back(
                    {{part.id, wire.from.number},
                     {wire.to.component, wire.to.number + static_cast<int>(m_spec.sensors.size()) - 1}});
        }
        m_wiring.parts.push_back(std::move(part));
        takeAllFedBy(pattern->id);
    }

    Wiring take() && { return std::move(m_wiring); }

private:
    /// The name itself if it is a component's id, or else the id of the first with that library.
    [[nodiscard]] std::string idOf(std::string_view name) const
    {
        const auto found = std::ranges::find(m_blueprint.components, name, &System::Component::library);
        return m_blueprint.find(name) || found == m_blueprint.components.end() ? std::string(name)
                                                                               : found->id;
    }

    /// The prioritizers, algorithms and other plumbing that its signals pass through.
    void takeAllFedBy(const std::string &id, const std::set<int> &ignoredOutputs = {})
    {
        if (!m_followed.insert(id).second)
            return;
        for (const System::Wire &wire : m_wiring.wires) {
            if (wire.from.component != id || ignoredOutputs.contains(wire.from.number))
                continue;
            const System::Component *next = m_blueprint.find(wire.to.component);
            if (const Library *library = next ? findLibrary(next->library) : nullptr;
                library && library->role == Role::Plumbing) {
                m_wiring.take(m_blueprint, next->id);
                takeAllFedBy(next->id);
            }
        }
    }

    void apply(Part &part, const std::string &name, const SettingsProfile &profile) const
    {
        Random random(m_seed, streamOf(part.id));
        part.profile = name;
        part.profileOrigin = profile.origin;
        for (Setting &setting : profile.settings.drawn(random).all)
            part.settings.put(std::move(setting));
    }

    Part *add(const std::string &type, const std::string &name, const SettingsProfile &profile)
    {
        Part *part = m_wiring.take(m_blueprint, type);
        if (const Library *library = findLibrary(type); !part && library)
            part = &m_wiring.graft(m_blueprint, *library, type);
        if (part)
            apply(*part, name, profile);
        return part;
    }

    const Profiles &m_profiles;
    const System &m_blueprint;
    std::uint64_t m_seed;
    AgentSpec &m_spec;
    Wiring m_wiring;
    std::set<std::string> m_followed;
};

Wiring wiringOf(const Profiles &profiles, const AgentProfile &agent, std::uint64_t seed, AgentSpec &spec)
{
    const Choice choice = choose(profiles, agent, seed);
    spec.driver = choice.driver;
    spec.vehicleProfile = choice.vehicle;
    Gatherer gatherer(profiles, seed, spec);
    gatherer.gatherBasics();
    gatherer.gatherDriver(choice.driver);
    if (const VehicleProfile *vehicle = entryOf(profiles.vehicles, choice.vehicle)) {
        spec.modelName = vehicle->model;
        for (std::size_t i = 0; i < vehicle->fittings.size(); ++i)
            gatherer.gatherFitting(vehicle->fittings[i], choice.fitted[i]);
        for (const SensorMount &mount : vehicle->sensors)
            gatherer.gatherSensor(mount);
    }
    return std::move(gatherer).take();
}

/// A sensor of a static system has its mounting among its parameters, and every component may read it.
Wiring wiringOf(const System &system, std::uint64_t seed, AgentSpec &spec)
{
    Wiring wiring;
    wiring.wires = system.wires;
    std::vector<int> sensors;
    for (const System::Component &component : system.components) {
        Part *part = wiring.take(system, component.id);
        if (!part)
            continue;
        Random random(seed, streamOf(part->id));
        const Settings &settings = part->settings = part->settings.drawn(random);
        if (part->kind->role != Role::Sensor || !part->kind->parameter("DetectionRange"))
            continue;
        part->sensor = sensors.size();
        sensors.push_back(static_cast<int>(
            std::clamp(settings.number("Id", static_cast<double>(sensors.size())), 0.0, 1e6)));
        const Pose pose{
            {settings.number("Longitudinal", 0), settings.number("Lateral", 0), settings.number("Height", 0)},
            settings.number("Yaw", 0)};
        spec.sensors.push_back(sensorOf({sensors.back(), pose, part->library, {}, part->origin}, settings));
    }
    for (Part &part : wiring.parts)
        part.sensorLinks = sensors;
    return wiring;
}

} // namespace

Choice choose(const Profiles &profiles, const AgentProfile &agent, std::uint64_t seed)
{
    Random ofDriver(seed, streamOf("driver"));
    Random ofVehicle(seed, streamOf("vehicle"));
    Choice choice{agent.drivers.draw(ofDriver), agent.vehicles.draw(ofVehicle)};
    const VehicleProfile *vehicle = entryOf(profiles.vehicles, choice.vehicle);
    for (std::size_t i = 0; vehicle && i < vehicle->fittings.size(); ++i) {
        const Fitting &fitting = vehicle->fittings[i];
        Random random(seed, streamOf("fitting " + fitting.type));
        choice.fitted.push_back(random.chance(fitting.profiles.total()) ? fitting.profiles.draw(random) : "");
    }
    return choice;
}

const VehicleModel *likeliestModel(const Profiles &profiles, const std::string &agentProfile)
{
    const AgentProfile *agent = entryOf(profiles.agents, agentProfile);
    const VehicleProfile *vehicle = agent ? entryOf(profiles.vehicles, agent->vehicles.likeliest()) : nullptr;
    return agent ? entryOf(profiles.models, vehicle ? vehicle->model : agent->model) : nullptr;
}

AgentSpec::Sensor sensorOf(const SensorMount &mount, const Settings &settings)
{
    const Parameters parameters{*findLibrary("Geometric2D"), settings};
    return {mount,
            {mount.pose.position, mount.pose.heading, parameters.number("DetectionRange"),
             parameters.number("OpeningAngleH"), parameters.flag("EnableVisualObstruction")},
            parameters.number("Latency")};
}

AgentSpec assemble(const Profiles &profiles, const std::string &agentProfile, std::uint64_t seed,
                   const std::optional<Body> &body)
{
    AgentSpec spec{.profile = agentProfile};
    if (const AgentProfile *agent = entryOf(profiles.agents, agentProfile)) {
        spec.modelName = agent->model;
        (agent->system ? wiringOf(*agent->system, seed, spec) : wiringOf(profiles, *agent, seed, spec))
            .finish(spec);
    }
    for (Part &part : spec.parts)
        part.trajectory = entryOf(profiles.trajectories, part.settings.text("TrajectoryFile"));
    const VehicleModel *model = entryOf(profiles.models, spec.modelName);
    spec.vehicle =
        model ? *model : VehicleModel::of(body.value_or(Body{.box = {{1.35, 0.0, 0.75}, 4.5, 1.8, 1.5}}));
    if (body) {
        const double mass = spec.vehicle.body.mass;
        spec.vehicle.body = *body;
        spec.vehicle.body.mass = mass;
    }
    return spec;
}

} // namespace twinlane::agents
