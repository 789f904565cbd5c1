#include "core/openpass/ProfileChecks.h"

#include "core/agents/SystemChecks.h"
#include "core/base/Text.h"
#include "core/openpass/Directory.h"
#include "core/openpass/SettingFields.h"

#include <numeric>

namespace twinlane::openpass {

namespace {

void checkShares(const ShareList &list, Problems &problems)
{
    for (const ShareList::Item &item : list.items) {
        const std::optional<double> weight = parseTypedNumber(item.weight.text());
        if (!weight || *weight < 0.0)
            problems.blocking(
                weight
                    ? Message("profile.negative-share", "the probability of '%1' is %2, which is negative")
                    : Message("profile.bad-share", "the probability of '%1' is '%2', which is not a number"),
                item.weight.element.location(), {item.name.text(), item.weight.text()});
    }
    const std::vector<double> weights = list.weights();
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    const ProfileEntry profile = profileAround(list.element);
    const std::string owner = profile.element ? profile.name : std::string(list.element.name());
    const bool areProbabilities = list.element.name() != "List";
    if (std::ranges::all_of(weights, [](double weight) { return weight == 0.0; }) && !list.mayFallShort())
        problems.blocking(
            Message("profile.zero-sum", "the probabilities in %1 add up to zero, so nothing can be drawn"),
            list.element.location(), {owner});
    else if (areProbabilities && (total > 1.001 || (total < 0.999 && !list.mayFallShort())))
        problems.warning(
            Message("profile.not-normal", "the probabilities in %1 add up to %2, and count in proportion"),
            list.element.location(), {owner, formatRounded(total, 4)});
}

void checkNumbersIn(const xml::Element &profile, Problems &problems)
{
    for (const xml::Element &setting : profile.children("Double")) {
        if (std::optional<Problem> problem = describeSetting(setting).check(setting.value("Value"))) {
            problem->where = setting.location();
            problems.add(std::move(*problem));
        }
    }
}

/// By the id of a blueprint's component, or by a library's name. Null, once reported, if it is unknown.
const agents::Library *libraryFor(const std::string &type, const Profiles &profiles,
                                  const SourceLocation &where, Problems &problems)
{
    const System::Component *component = profiles.blueprint.find(type);
    const agents::Library *library = agents::findLibrary(component ? component->library : type);
    if (!library)
        agents::reportUnknownLibrary(component ? component->library : type, where, problems);
    return library;
}

void checkModel(const std::string &name, const Origin &origin, const Profiles &profiles, Problems &problems)
{
    if (profiles.experiment && !name.empty() && !profiles.models.contains(name))
        problems.blocking(
            Message("profile.unknown-model", "the scenario's catalogs have no vehicle model '%1'"),
            origin.where(), {name});
}

void checkVehicle(const VehicleProfile &vehicle, const Profiles &profiles, Problems &problems)
{
    checkModel(vehicle.model, vehicle.origin, profiles, problems);
    for (const SensorMount &sensor : vehicle.sensors)
        libraryFor(sensor.type, profiles, sensor.origin.where(), problems);
    for (const Fitting &fitting : vehicle.fittings) {
        if (const agents::Library *library =
                libraryFor(fitting.type, profiles, fitting.origin.where(), problems);
            library && library->readsSensors && fitting.sensors.empty())
            problems.warning(Message("profile.blind", "%1 is linked to no sensor, so it sees nothing"),
                             fitting.origin.where(), {fitting.type});
    }
}

void checkDriver(const SettingsProfile &driver, const Profiles &profiles, Problems &problems)
{
    const Setting *type = driver.settings.find("Type");
    if (!type)
        problems.blocking(Message("profile.no-driver-type", "the driver profile has no Type"),
                          driver.origin.where());
    else if (const agents::Library *library =
                 libraryFor(driver.settings.text("Type"), profiles, type->where, problems))
        agents::checkSettings(*library, driver.settings, problems);
    for (const Setting &setting : driver.settings.all) {
        if (!setting.key.ends_with("Module"))
            continue;
        if (profiles.blueprint.find(setting.text))
            libraryFor(setting.text, profiles, setting.where, problems);
        else
            problems.error(Message("profile.unknown-module", "the blueprint has no component '%1'"),
                           setting.where, {setting.text});
    }
}

} // namespace

void checkReferences(const xml::Element &root, const Profiles &profiles, Problems &problems)
{
    for (const Mention &mention : mentionsIn(root)) {
        const bool isKnown = mention.type == "Agent" ? profiles.agents.contains(mention.name)
                             : mention.type == "Vehicle"
                                 ? profiles.vehicles.contains(mention.name)
                                 : profiles.settings.contains({mention.type, mention.name});
        if (!isKnown && !mention.name.starts_with('$'))
            problems.blocking(Message("profile.unknown", "there is no %1 profile named '%2'"),
                              mention.spot.element.location(), {mention.type, mention.name});
    }
    for (const ShareList &list : shareListsIn(root))
        checkShares(list, problems);
    for (const ProfileEntry &profile : profilesIn(root)) {
        if (profile.kind() == ProfileKind::Spawner || profile.kind() == ProfileKind::Traffic)
            checkNumbersIn(profile.element, problems);
    }
}

void checkProfiles(const Profiles &profiles, Problems &problems)
{
    for (const auto &[name, agent] : profiles.agents) {
        if (agent.system)
            checkModel(agent.model, agent.origin, profiles, problems);
        else if (agent.drivers.values.empty() || agent.vehicles.values.empty())
            problems.blocking(
                Message("profile.incomplete", "the agent profile '%1' needs a driver and a vehicle"),
                agent.origin.where(), {name});
    }
    for (const auto &[name, vehicle] : profiles.vehicles)
        checkVehicle(vehicle, profiles, problems);
    for (const auto &[key, profile] : profiles.settings) {
        if (key.first == "Driver")
            checkDriver(profile, profiles, problems);
        else if (const agents::Library *library = agents::findLibrary(key.first))
            agents::checkSettings(*library, profile.settings, problems);
    }
}

} // namespace twinlane::openpass
