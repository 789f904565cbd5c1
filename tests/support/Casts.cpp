#include "tests/support/Casts.h"

#include "core/sim/Simulation.h"

namespace twinlane::test {

Cast &Cast::with(const std::string &from, const std::string &to)
{
    catalog = replaced(catalog, from, to);
    return *this;
}

Project Cast::load() const
{
    Project plain = sample.load();
    const Path folder = plain.mainFile.parent_path();
    plain.documents.put({catalog, folder / "ProfilesCatalog.xml"});
    plain.documents.put({blueprint, folder / openpass::blueprintFileName});
    plain.documents.put({"<Twinlane version='1'><Scenario file='" + plain.mainFile.filename().string()
                             + "'/><Profiles file='ProfilesCatalog.xml'><Assign entity='A' profile='"
                             + profile + "'/></Profiles>" + traffic + "</Twinlane>",
                         folder / "cast.twinlane"});
    return loadProject(folder / "cast.twinlane", plain.documents);
}

History Cast::run(double until, std::uint64_t seed) const
{
    Project project = load();
    project.settings.seed = seed;
    return simulate(project, until);
}

double firstControlBy(const History &history, std::string_view library)
{
    for (const auto &chunk : history.chunks()) {
        for (const StateChange &change : chunk->changes) {
            if (change.topic == StateChange::Topic::Control && change.agent == carA
                && change.value == library)
                return toSeconds(change.time);
        }
    }
    return -1.0;
}

Path writeExperiment(const Scratch &folder, const std::string &spawner, double timeGap)
{
    const std::string groups = R"(
<ProfileGroup Type="TrafficGroup"><Profile Name="Cars">
  <List Name="AgentProfiles">
    <ListItem><String Key="Name" Value="Car following"/><Double Key="Weight" Value="3"/></ListItem>
    <ListItem><String Key="Name" Value="Emergency braking"/><Double Key="Weight" Value="1"/></ListItem>
  </List>
  <NormalDistribution Key="Velocity" Mean="25" SD="1" Min="22" Max="28"/>
  <Double Key="TGap" Value="GAP"/>
</Profile></ProfileGroup>
<ProfileGroup Type="Spawner"><Profile Name="Everywhere">
  <List Name="TrafficGroups"><ListItem><Double Key="Weight" Value="1"/><Reference Type="TrafficGroup" Name="Cars"/></ListItem></List>
</Profile></ProfileGroup>
</Profiles>
)";
    std::string catalog(openpass::builtInProfilesText());
    catalog.replace(catalog.rfind("</Profiles>"), std::string::npos,
                    replaced(groups, "GAP", std::to_string(timeGap)));
    Sample sample;
    sample.init = startOf("A", lanePosition(-1, 500), 25) + startOf("B", lanePosition(-2, 600), 25);
    sample.roads = road("1", 2000, geometry("<line/>", 2000), "",
                        section(0, "", lane(-1, 3.5) + lane(-2, 3.5) + lane(-3, 3.5)));
    const Project plain = sample.load();
    writeFile(folder / plain.roadFile.filename().string(), plain.documents.find(plain.roadFile)->text());
    writeFile(folder / "Scenario.xosc", sample.text());
    writeFile(folder / "ProfilesCatalog.xml", catalog);
    writeFile(folder / "simulationConfig.xml",
              R"(<simulationConfig SchemaVersion="0.8.2">
  <ProfilesCatalog>ProfilesCatalog.xml</ProfilesCatalog>
  <Experiment><NumberOfInvocations>2</NumberOfInvocations><RandomSeed>5</RandomSeed></Experiment>
  <Scenario><OpenScenarioFile>Scenario.xosc</OpenScenarioFile></Scenario>
  <Environment>
    <VisibilityDistances><VisibilityDistance Value="100" Probability="0.25"/><VisibilityDistance Value="400" Probability="0.75"/></VisibilityDistances>
    <Frictions><Friction Value="1" Probability="1"/></Frictions>
  </Environment>
  <Spawners><Spawner><Library>)"
                  + spawner + "</Library><Type>" + (spawner == "SpawnerPreRunCommon" ? "PreRun" : "Runtime")
                  + R"(</Type><Priority>0</Priority><Profile>Everywhere</Profile></Spawner></Spawners>
</simulationConfig>
)");
    return folder / "simulationConfig.xml";
}

} // namespace twinlane::test
