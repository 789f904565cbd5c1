// libFuzzer's entry points. An input may be refused. Any other exception, a crash or a hang is a finding.
// tools/fuzz runs it in a scratch copy of tests/samples/project-1.

#include "core/calibration/Log.h"
#include "core/import/Import.h"
#include "core/project/Project.h"
#include "core/recording/RecordingReader.h"
#include "core/serve/Request.h"
#include "core/study/Plan.h"
#include "core/twin/CloudFile.h"
#include "core/twin/Sheet.h"

#include <fstream>
#include <span>
#include <sstream>

namespace twinlane::test {

namespace {

using Reader = void (*)(const std::string &bytes);

/// Unlike writeFile(), it does not wait for the disk.
Path saved(const Path &name, const std::string &bytes)
{
    std::ofstream(name, std::ios::binary) << bytes;
    return name;
}

/// The sample's road is read only once.
Project loaded(const Path &file)
{
    static const Project road = loadProject("campus.xodr");
    return loadProject(file, road.documents, {}, &road);
}

std::vector<recording::Block> blocksOf(const Path &file)
{
    std::vector<recording::Block> blocks;
    recording::BlockReader reader(file);
    while (std::optional<recording::Block> block = reader.next())
        blocks.push_back(std::move(*block));
    return blocks;
}

/// No random change would get past a checksum. So the first byte picks a block of a sound recording, and the
/// others are its content.
void readRecording(const std::string &bytes)
{
    static const std::vector<recording::Block> blocks = blocksOf("sample.tlrec");
    if (bytes.empty())
        return;
    recording::BlockWriter writer("input.tlrec");
    for (std::size_t i = 0; i < blocks.size(); ++i)
        writer.write(blocks[i].kind,
                     {i == static_cast<unsigned char>(bytes[0]) ? bytes.substr(1) : blocks[i].content});
    writer.commit();
    std::ignore = RecordingReader("input.tlrec").readAll();
}

void writeRecordingSeeds(const Path &folder)
{
    char index = 0;
    for (const recording::Block &block : blocksOf("sample.tlrec")) {
        saved(folder / std::to_string(int{index}), index + block.content);
        ++index;
    }
}

void readBag(const std::string &bytes)
{
    std::istringstream stream(bytes);
    std::ignore = calibration::readBag(stream, "input.bag");
}

void readProfiles(const std::string &bytes)
{
    saved("ProfilesCatalog.xml", bytes);
    std::ignore = loaded("everything.twinlane");
}

const std::map<std::string_view, Reader> readers{
    {"road", [](const std::string &bytes) { std::ignore = loadProject(saved("input.xodr", bytes)); }},
    {"scenario", [](const std::string &bytes) { std::ignore = loaded(saved("input.xosc", bytes)); }},
    {"project", [](const std::string &bytes) { study::Plan(loaded(saved("input.twinlane", bytes))); }},
    {"profiles", readProfiles},
    {"recording", readRecording},
    {"osm",
     [](const std::string &bytes) { std::ignore = import::importOsm(saved("input.osm", bytes), false); }},
    {"sheet", [](const std::string &bytes) { std::ignore = twin::readSheet(bytes, "input.csv"); }},
    {"geojson", [](const std::string &bytes) { std::ignore = twin::readGeoJson(bytes, "input.geojson"); }},
    {"cloud", [](const std::string &bytes) { std::ignore = twin::readCloud(bytes, "input"); }},
    {"log", [](const std::string &bytes) { std::ignore = calibration::readTable(bytes, "input.csv"); }},
    {"bag", readBag},
    {"request", [](const std::string &bytes) { std::ignore = serve::parseLine(bytes); }},
};

Reader chosen = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer fixes these
// signatures.
extern "C" int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    constexpr std::string_view option = "--reader=";
    for (const std::string_view argument : std::span(*arguments, *count)) {
        if (argument.starts_with(option))
            chosen = readers.at(argument.substr(option.size()));
    }
    if (!chosen)
        throw std::invalid_argument("--reader=NAME is missing");
    if (chosen == readRecording)
        writeRecordingSeeds("seeds");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    try {
        chosen({data, size});
    } catch (const Refusal &) { // NOLINT(bugprone-empty-catch): that is the right answer to bad input.
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)

} // namespace twinlane::test
