#include "tests/support/Edits.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Parts.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/xml/Validity.h"
#include "tests/support/Stories.h"

namespace twinlane::test {

namespace {

std::string header(int minorVersion)
{
    return "<OpenSCENARIO>\n<FileHeader revMajor='1' revMinor='" + std::to_string(minorVersion)
           + "' date='2025-01-01T00:00:00' description='' author=''/>\n";
}

std::string parameter(const std::string &name, const std::string &type, const std::string &value)
{
    return "\n<ParameterDeclaration name='" + name + "' parameterType='" + type + "' value='" + value + "'/>";
}

std::string vehicle(const std::string &name, const std::string &length, const std::string &parameters = "")
{
    const std::string axle =
        " maxSteering='0.5' wheelDiameter='0.6' trackWidth='1.5' positionX='0' positionZ='0.3'/>";
    return "\n<Vehicle name='" + name + "' vehicleCategory='car'>" + parameters
           + "<BoundingBox><Center x='0' y='0' z='0.7'/><Dimensions width='2' length='" + length
           + "' height='1.4'/></BoundingBox><Performance maxSpeed='60' maxAcceleration='5' "
             "maxDeceleration='9'/>"
             "<Axles><FrontAxle"
           + axle + "<RearAxle" + axle + "</Axles><Properties/></Vehicle>";
}

std::string event(const std::string &name, const std::string &action, const std::string &test)
{
    return "\n<Event name='" + name + "' priority='parallel'><Action name='" + name + " action'>" + action
           + "</Action><StartTrigger><ConditionGroup><Condition name='If' delay='0' conditionEdge='none'>"
             "<ByValueCondition>"
           + test + "</ByValueCondition></Condition></ConditionGroup></StartTrigger></Event>";
}

std::string laterThan(const std::string &time)
{
    return "<SimulationTimeCondition rule='greaterThan' value='" + time + "'/>";
}

std::string catalogText(int minorVersion)
{
    const std::string match = replaced(speedTo("0"), "<AbsoluteTargetSpeed value='0'/>",
                                       "<RelativeTargetSpeed entityRef='$Leader' value='0' "
                                       "speedTargetValueType='delta' continuous='false'/>");
    return header(minorVersion) + "<Catalog name='Things'>"
           + vehicle("Saloon", "$Length",
                     "<ParameterDeclarations>" + parameter("Length", "double", "4")
                         + "</ParameterDeclarations>")
           + vehicle("Limousine", "7") + "\n<Maneuver name='Follow'><ParameterDeclarations>"
           + parameter("Leader", "string", "Nobody") + "</ParameterDeclarations>"
           + event("Match", match, laterThan("1")) + "</Maneuver>\n</Catalog>\n</OpenSCENARIO>\n";
}

std::string reference(const std::string &entry, const std::string &name, const std::string &value)
{
    return "<CatalogReference catalogName='Things' entryName='" + entry
           + "'><ParameterAssignments><ParameterAssignment parameterRef='" + name + "' value='" + value
           + "'/></ParameterAssignments></CatalogReference>";
}

std::string storyText(int minorVersion)
{
    const std::string awaitsSpeeding = "<StoryboardElementStateCondition storyboardElementType='event' "
                                       "storyboardElementRef='Main::Speed up' state='completeState'/>";
    const std::string stopsLights =
        "<GlobalAction><InfrastructureAction><TrafficSignalAction><TrafficSignalControllerAction "
        "trafficSignalControllerRef='Lights' "
        "phase='Stop'/></TrafficSignalAction></InfrastructureAction></GlobalAction>";
    const std::string counts = "<GlobalAction><VariableAction variableRef='Count'><SetAction "
                               "value='1'/></VariableAction></GlobalAction>";
    return "\n<Story name='Tale'><Act name='Only'>\n<ManeuverGroup name='Leading' maximumExecutionCount='1'>"
           "<Actors selectTriggeringEntities='false'><EntityRef entityRef='$Owner'/></Actors>\n<Maneuver "
           "name='Main'>"
           + event("Speed up", speedTo(minorVersion == 0 ? "$Pace" : "${$Pace + $Pace / $Share}"),
                   laterThan("$Share"))
           + event("Slow down", speedTo("5"), awaitsSpeeding) + event("Red", stopsLights, laterThan("8"))
           + (minorVersion >= 2 ? event("Tally", counts, laterThan("9")) : "")
           + "</Maneuver></ManeuverGroup>\n<ManeuverGroup name='Following' maximumExecutionCount='1'>"
             "<Actors selectTriggeringEntities='false'><EntityRef entityRef='B'/></Actors>"
           + reference("Follow", "Leader", "A") + "</ManeuverGroup>\n"
           + "<StartTrigger><ConditionGroup><Condition name='Go' delay='0' "
             "conditionEdge='none'><ByValueCondition>"
           + laterThan("0") + "</ByValueCondition></Condition></ConditionGroup></StartTrigger></Act></Story>";
}

} // namespace

Project after(const Project &project, const authoring::Change &change)
{
    DocumentSet documents = project.documents;
    authoring::apply(change, documents);
    return authoring::loadForEditing(project.mainFile, documents, &project);
}

xml::Element elementInFile(const Project &project, const Path &file, std::string_view element,
                           std::string_view name)
{
    for (const xml::Element &candidate : project.documents.root(file).descendants(element)) {
        if (name.empty() || candidate.value("name") == name)
            return candidate;
    }
    return {};
}

xml::Element elementIn(const Project &project, std::string_view element, std::string_view name)
{
    return elementInFile(project, project.scenarioFile, element, name);
}

QString faultsOf(const xml::Document &document)
{
    const Problems faults =
        xml::structuralFaults(document.root(), openscenario::schema(), authoring::versionOf(document.root()));
    return faults.list().empty() ? QString() : QString::fromStdString(faults.list().front().toString());
}

QString allFaultsOf(const xml::Document &document)
{
    if (corpus("").empty())
        return faultsOf(document);
    const Scratch scratch;
    writeFile(scratch / "edited.xosc", document.bytes());
    return faultsOf(document) + schemaErrors(scratch / "edited.xosc", authoring::versionOf(document.root()));
}

Path writeWebOfNames(const Scratch &folder, int minorVersion)
{
    const std::string variables = "<VariableDeclarations><VariableDeclaration name='Count' "
                                  "variableType='int' value='0'/></VariableDeclarations>";
    const std::string place = "<Directory path='catalogs'/>";
    writeFile(folder / "road.xodr", openDrive(Sample().roads));
    writeFile(folder / "catalogs/things.xosc", catalogText(minorVersion));
    writeFile(folder / "web.xosc",
              header(minorVersion) + "<ParameterDeclarations>" + parameter("Pace", "double", "10")
                  + parameter("Share", "double", "2") + parameter("Owner", "string", "A")
                  + "\n</ParameterDeclarations>" + (minorVersion >= 2 ? variables : "")
                  + "\n<CatalogLocations><VehicleCatalog>" + place + "</VehicleCatalog><ManeuverCatalog>"
                  + place
                  + "</ManeuverCatalog></CatalogLocations>\n<RoadNetwork><LogicFile "
                    "filepath='road.xodr'/><TrafficSignals>"
                    "<TrafficSignalController name='Lights'><Phase name='Go' duration='20'/><Phase "
                    "name='Stop' duration='20'/>"
                    "</TrafficSignalController></TrafficSignals></RoadNetwork>\n<Entities>\n<ScenarioObject "
                    "name='A'>"
                  + vehicle("car", "4") + "</ScenarioObject>\n<ScenarioObject name='B'>"
                  + reference("Saloon", "Length", "5")
                  + "</ScenarioObject>\n</Entities>\n<Storyboard><Init><Actions>\n"
                  + startOf("A", lanePosition(-1, 50), 8) + '\n' + startOf("B", lanePosition(-2, 10), 3)
                  + "\n</Actions></Init>" + storyText(minorVersion)
                  + "\n<StopTrigger/></Storyboard>\n</OpenSCENARIO>\n");
    return folder / "web.xosc";
}

} // namespace twinlane::test
