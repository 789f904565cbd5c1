#include "tests/support/Yard.h"

#include "core/base/Text.h"
#include "core/sim/Simulation.h"

namespace twinlane::test {

Project Yard::load() const
{
    DocumentSet documents;
    documents.put({openDrive(roads), "/yard/yard.xodr"});
    documents.put({"<OpenSCENARIO><FileHeader revMajor='1' revMinor='3' date='2027-01-01T00:00:00' "
                   "description='' author=''/>"
                   "<RoadNetwork><LogicFile filepath='yard.xodr'/></RoadNetwork><Entities>"
                       + cube("R") + moreEntities + "</Entities><Storyboard><Init><Actions>" + start
                       + "</Actions></Init></Storyboard></OpenSCENARIO>",
                   "/yard/yard.xosc"});
    documents.put({"<Twinlane version='1'><Scenario file='yard.xosc'/>\n<Robots><RobotProfile name='P' "
                   "controlPeriod='0.01'>\n"
                       + drive + parts + "</RobotProfile><Robot entity='R' profile='P'/>" + moreRobots
                       + "</Robots>" + moreSettings + "</Twinlane>",
                   "/yard/yard.twinlane"});
    return loadProject("/yard/yard.twinlane", std::move(documents));
}

History Yard::run(std::optional<Twist> command, double seconds) const
{
    RunInputs inputs = load().runInputs({});
    inputs.until = fromSeconds(seconds);
    if (command)
        inputs.feed =
            std::make_shared<std::vector<ExternalInput>>(1, ExternalInput{{}, AgentId(0), *command});
    History history(inputs);
    for (Simulation simulation(inputs); !simulation.isFinished();)
        simulation.run(simulation.stepsPerChunk(), history);
    return history;
}

std::string cube(const std::string &name, double size)
{
    const std::string side = formatNumber(size);
    return "<ScenarioObject name='" + name
           + "'><Vehicle name='cube' vehicleCategory='car'><BoundingBox><Center x='0' y='0' z='"
           + formatNumber(size / 2) + "'/><Dimensions length='" + side + "' width='" + side + "' height='"
           + side + "'/></BoundingBox></Vehicle></ScenarioObject>";
}

} // namespace twinlane::test
