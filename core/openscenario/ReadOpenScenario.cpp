#include "core/openscenario/ReadOpenScenario.h"

#include "core/openscenario/OpenScenarioSchema.h"
#include "core/openscenario/Reading.h"

namespace twinlane::openscenario {

namespace {

void readHeader(const Element &root, const Reading &reading)
{
    const Element header = root.child("FileHeader");
    const Fields fields = reading.fields(header);
    const std::pair version(fields.integer("revMajor"), fields.integer("revMinor"));
    Scenario &scenario = reading.state().scenario;
    scenario.description = header.value("description");
    scenario.minorVersion =
        version.first == 1 ? std::clamp(version.second, 0, newestMinorVersion) : newestMinorVersion;
    if (!header) {
        reading.problems().error(
            Message("scenario.no-header", "the file has no <FileHeader>; it is read as OpenSCENARIO 1.%1"),
            root.location(), {std::to_string(newestMinorVersion)});
    } else if (version != std::pair(1, scenario.minorVersion)) {
        reading.problems().warning(
            Message("scenario.version", "Twinlane does not know OpenSCENARIO %1.%2; it is read as 1.%3"),
            header.location(),
            {std::to_string(version.first), std::to_string(version.second),
             std::to_string(scenario.minorVersion)});
    }
}

} // namespace

Scenario readScenario(const xml::Element &root, const Scope &scope, const RoadNetwork &network,
                      const Catalogs &catalogs, Problems &problems, const ProfileBodies *profileBodies)
{
    ReadState state{network, catalogs, problems, profileBodies};
    const Reading reading(state, scope);
    state.scenario.parameters = scope.parameters();
    readHeader(root, reading);
    readEntities(root.child("Entities"), reading);
    readVariables(root, reading);
    readSignalPrograms(root.child("RoadNetwork").child("TrafficSignals"), reading);
    readStoryboard(root.child("Storyboard"), reading);
    return std::move(state.scenario);
}

} // namespace twinlane::openscenario
