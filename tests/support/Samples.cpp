#include "tests/support/Samples.h"

#include "core/base/Text.h"
#include "core/sim/Simulation.h"

#include <QProcess>

namespace twinlane::test {

namespace fs = std::filesystem;

Path example(const std::string &name)
{
    return Path(TWINLANE_SOURCE_DIR) / "resources/examples" / name;
}

Path corpus(const std::string &name)
{
    const QString folder = qEnvironmentVariable("TWINLANE_CORPUS");
    return folder.isEmpty() ? Path() : Path(folder.toStdString()) / name;
}

Path Scratch::copyFolderOf(const Path &file) const
{
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(file.parent_path())) {
        if (entry.is_regular_file())
            writeFile(*this / entry.path().lexically_relative(file.parent_path()), readFile(entry.path()));
    }
    return *this / file.filename();
}

std::string replaced(std::string text, const std::string &from, const std::string &to)
{
    return text.replace(text.find(from), from.size(), to); // Throws if it is absent.
}

std::string refusalOf(const std::function<void()> &function)
{
    try {
        function();
    } catch (const Refusal &refusal) {
        return std::string(refusal.problem().code());
    }
    return "accepted";
}

QString schemaErrors(const Path &scenario, int minorVersion)
{
    const std::array versions{"1.0", "1.1.1", "1.2", "1.3"};
    const Path schema = corpus(std::string("schemas/OpenSCENARIOv") + versions.at(minorVersion) + ".xsd");
    QProcess xmllint;
    xmllint.start("xmllint", {"--noout", "--nonet", "--schema", schema.c_str(), scenario.c_str()});
    if (!xmllint.waitForFinished())
        return "xmllint did not run";
    return xmllint.exitCode() == 0 ? QString() : "invalid: " + xmllint.readAllStandardError();
}

std::string lane(int id, double width, const std::string &inside, const std::string &type)
{
    return "<lane id='" + std::to_string(id) + "' type='" + type + "'>" + inside + "<width sOffset='0' a='"
           + formatNumber(width) + "'/></lane>";
}

std::string section(double s, const std::string &left, const std::string &right)
{
    return "<laneSection s='" + formatNumber(s) + "'><left>" + left + "</left><right>" + right
           + "</right></laneSection>";
}

std::string geometry(const std::string &curve, double length, double s, double x, double y, double hdg)
{
    return "<geometry s='" + formatNumber(s) + "' x='" + formatNumber(x) + "' y='" + formatNumber(y)
           + "' hdg='" + formatNumber(hdg) + "' length='" + formatNumber(length) + "'>" + curve
           + "</geometry>";
}

std::string road(const std::string &id, double length, const std::string &geometries,
                 const std::string &inside, const std::string &sections)
{
    const std::string lanes =
        sections.empty() ? section(0, lane(2, 3.5) + lane(1, 3.5), lane(-1, 3.5) + lane(-2, 3.5)) : sections;
    return "<road id='" + id + "' length='" + formatNumber(length) + "'>" + inside + "<planView>" + geometries
           + "</planView><lanes>" + lanes + "</lanes></road>\n";
}

std::string openDrive(const std::string &content)
{
    return "<OpenDRIVE><header revMajor='1' revMinor='7'/>\n" + content + "</OpenDRIVE>";
}

Project loadRoads(const std::string &content)
{
    DocumentSet documents;
    documents.put({openDrive(content), "road.xodr"});
    return loadProject("road.xodr", documents);
}

History simulate(const Project &project, double until)
{
    RunInputs inputs = project.runInputs({});
    inputs.until = fromSeconds(until);
    Simulation simulation(inputs);
    History history(inputs);
    while (!simulation.isFinished())
        simulation.run(simulation.stepsPerChunk(), history);
    return history;
}

} // namespace twinlane::test
