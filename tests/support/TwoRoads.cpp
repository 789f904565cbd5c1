#include "tests/support/TwoRoads.h"

#include "tests/support/Stories.h"

namespace twinlane::test {

Path writeStudyOfTwoRoads(const Scratch &scratch)
{
    Sample sample;
    sample.parameters = "<ParameterDeclaration name='Map' parameterType='string' value='short.xodr'/>";
    sample.init = startOf("A", worldPosition(10, -2), 1) + startOf("B", worldPosition(50, -2), 0);
    writeFile(scratch / "short.xodr", openDrive(sample.roads));
    writeFile(scratch / "two.xosc", replaced(sample.text(), "road.xodr", "$Map"));
    writeFile(scratch / "two.twinlane",
              "<Twinlane version='1'><Scenario file='two.xosc'/><Run until='2'/><Study><Deterministic>"
              "<DeterministicSingleParameterDistribution parameterName='Map'><DistributionSet>"
              "<Element value='short.xodr'/><Element value='other.xodr'/>"
              "</DistributionSet></DeterministicSingleParameterDistribution></Deterministic>"
              "<Criterion measure='collisions' rule='equalTo' value='0'/></Study></Twinlane>");
    return scratch / "two.twinlane";
}

} // namespace twinlane::test
