#include "core/openpass/SettingFields.h"

#include "core/agents/Library.h"
#include "core/openpass/Directory.h"

namespace twinlane::openpass {

using namespace xml::fields;

namespace {

std::vector<xml::Field> driverFieldsOf(const xml::Element &driver)
{
    std::vector<std::string_view> types;
    for (const agents::Library &library : agents::libraries()) {
        if (library.role == agents::Role::Driver)
            types.push_back(library.names.front());
    }
    std::vector<xml::Field> fields{words("Type", types)};
    if (const agents::Library *library =
            agents::findLibrary(driver.child("String", "Key", "Type").value("Value")))
        fields.insert(fields.end(), library->parameters.begin(), library->parameters.end());
    return fields;
}

} // namespace

std::vector<xml::Field> settingFieldsOf(const xml::Element &holder)
{
    if (holder.name() == "ListItem") {
        const std::string_view list = holder.parent().value("Name");
        if (list == "SpawnZones")
            return {text("Roads"), text("Lanes").optional(), metres("SStart").optional(),
                    metres("SEnd").optional()};
        if (list == "SpawnPoints")
            return {text("Roads"), text("Lanes").optional(), metres("SCoordinate").optional()};
        return {};
    }
    const ProfileEntry profile = profileAround(holder);
    if (profile.type == "Driver")
        return driverFieldsOf(holder);
    if (profile.type == "Spawner")
        return {metres("MinimumSeparationBuffer").notNegative().orElse("5")};
    if (profile.type == "TrafficGroup")
        return {number("Velocity", xml::Quantity::Speed).within(0, 200).orElse("30"),
                seconds("TGap").notNegative().orElse("3"), text("Homogeneity").optional(),
                boolean("RightLaneOnly").orElse("false")};
    const agents::Library *library = agents::findLibrary(profile.type);
    return library ? library->parameters : std::vector<xml::Field>();
}

xml::Field describeSetting(const xml::Element &setting)
{
    const std::string_view key = setting.value("Key");
    const std::vector<xml::Field> known = settingFieldsOf(setting.parent());
    if (const auto found = std::ranges::find(known, key, &xml::Field::name); found != known.end())
        return *found;
    if (setting.name() == "Bool")
        return boolean(key);
    if (setting.name() == "Int")
        return integer(key);
    const bool isNumber = setting.name().ends_with("Distribution")
                          || (setting.name() == "Double" && setting.value("Value") != "INF");
    return isNumber ? number(key) : text(key);
}

} // namespace twinlane::openpass
