#include "core/archive/Recordings.h"

#include "core/agents/Assembly.h"
#include "core/authoring/Files.h"
#include "core/authoring/Traffic.h"
#include "core/base/Text.h"
#include "core/history/OpenEnd.h"
#include "core/recording/RecordingReader.h"
#include "core/recording/RecordingWriter.h"
#include "core/sensors/Fixtures.h"
#include "core/xml/Editing.h"

#include <fstream>

namespace twinlane {

namespace {

void applyParameters(Project &project, const std::vector<Parameter> &parameters)
{
    const xml::Element declarations =
        project.documents.root(project.scenarioFile).child("ParameterDeclarations");
    authoring::Change change;
    for (const Parameter &parameter : parameters) {
        if (const xml::Element declared = declarations.child("ParameterDeclaration", "name", parameter.name))
            change.add(declared, xml::setAttribute(declared, "value", parameter.value));
    }
    DocumentSet documents = project.documents;
    authoring::apply(change, documents);
    if (!change.isEmpty())
        project = loadProject(project.mainFile, std::move(documents), {}, &project);
}

/// What the command line had set, so that an edit simulates the same run anew.
void applySettings(Project &project, const RunInputs &recorded)
{
    constexpr auto largestStoredSeed = static_cast<std::uint64_t>(9e15);
    std::vector<std::array<std::string, 3>> settings;
    const auto set = [&](bool differs, const char *element, const char *attribute, const std::string &text) {
        if (differs)
            settings.push_back({element, attribute, text});
    };
    const TrafficSettings &traffic = *recorded.traffic;
    set(traffic.vehicles != project.traffic.vehicles, "Traffic", "vehicles",
        std::to_string(traffic.vehicles));
    set(traffic.pedestrians != project.traffic.pedestrians, "Traffic", "pedestrians",
        std::to_string(traffic.pedestrians));
    set(recorded.step != project.settings.step, "Run", "step", formatNumber(toSeconds(recorded.step)));
    set(recorded.seed != project.settings.seed && recorded.seed <= largestStoredSeed, "Run", "seed",
        std::to_string(recorded.seed));
    set(recorded.until != openEnd && recorded.until != project.runInputs(recorded.until).until, "Run",
        "until", formatNumber(toSeconds(recorded.until)));
    if (settings.empty())
        return;
    Project draft = project;
    if (!authoring::hasProjectFile(project)) {
        draft.mainFile.replace_extension(".twinlane");
        draft.documents.put(authoring::newProjectFile(draft.mainFile, project));
    }
    for (const auto &[element, attribute, text] : settings)
        authoring::apply(authoring::setSetting(draft, element, attribute, text), draft.documents);
    project = loadProject(draft.mainFile, draft.documents, {}, &project);
}

Project projectOf(const RecordingReader &reader)
{
    const Sources &sources = reader.sources();
    DocumentSet documents;
    documents.seal({sources.searchPaths.begin(), sources.searchPaths.end()});
    for (const SourceFile &file : sources.files)
        documents.put({file.bytes, file.path});
    Project project = loadProject(sources.mainFile, std::move(documents), {sources.parameters});
    applyParameters(project, sources.parameters);
    applySettings(project, reader.inputs());
    return project;
}

auto countsOf(const RunInputs &inputs)
{
    return std::array{inputs.network->roads().size(), inputs.network->lanes().size(),
                      inputs.scenario->entities.size(), inputs.scenario->elements.size(),
                      inputs.traffic->archetypes.size()};
}

/// Gives a recorded chunk what follows from the project, and drops what does not fit that.
class Completer
{
public:
    Completer(RunInputs inputs, SourceLocation where) : m_inputs(std::move(inputs)), m_where(std::move(where))
    {
        if (m_inputs.profiles)
            m_fixtures = std::make_shared<Fixtures>(Fixtures::of(*m_inputs.network, firstRoadObject));
    }

    void complete(Chunk &chunk)
    {
        if (chunk.trafficModel && !m_model)
            m_model = modelFor(*chunk.trafficModel);
        chunk.trafficModel = m_model;
        chunk.agents.fixtures = m_fixtures;
        for (CastMember &member : chunk.agents.cast) {
            if (m_inputs.profiles && m_inputs.profiles->agents.contains(member.profile))
                member.spec = std::make_shared<AgentSpec>(
                    agents::assemble(*m_inputs.profiles, member.profile, member.seed));
            if (member.spec || !m_specs.contains(member.agent))
                m_specs[member.agent] = member.spec;
        }
        const std::size_t dropped =
            std::erase_if(chunk.agents.cycles, [this](const Cycle &cycle) { return !fits(cycle); })
            + std::erase_if(chunk.conditions, [this](const ConditionSample &sample) {
                  return sample.condition.index() >= m_inputs.scenario->conditions.size();
              });
        if (dropped > 0)
            m_problems.warning(Message("recording.other-components",
                                       "the recorded components or conditions do not all "
                                       "match the recording's files, so some are not shown"),
                               m_where);
    }

    [[nodiscard]] const Problems &problems() const { return m_problems; }

private:
    std::shared_ptr<const TrafficModel> modelFor(const TrafficModel &recorded)
    {
        std::shared_ptr<const Streets> streets = m_inputs.streets->get();
        if (haveTheSameCorridors(*streets, *recorded.streets))
            return std::make_shared<TrafficModel>(
                makeTrafficModel(*m_inputs.network, std::move(streets), m_inputs.traffic));
        m_problems.warning(Message("recording.other-streets",
                                   "this Twinlane surveys the streets in another way, so the "
                                   "recording shows no locks or signals"),
                           m_where);
        Streets bare = *recorded.streets;
        bare.segments.emplace_back();
        bare.segmentOfRoad.assign(m_inputs.network->roads().size(), SegmentId(0));
        bare.corridorsOfLane.resize(m_inputs.network->lanes().size());
        for (Corridor &corridor : bare.corridors)
            corridor.segment = SegmentId(0);
        return std::make_shared<TrafficModel>(
            TrafficModel{.streets = std::make_shared<Streets>(std::move(bare)),
                         .settings = m_inputs.traffic,
                         .heat = recorded.heat});
    }

    [[nodiscard]] bool fits(const Cycle &cycle) const
    {
        const auto found = m_specs.find(cycle.agent);
        if (found == m_specs.end() || !found->second)
            return false;
        const AgentSpec &spec = *found->second;
        const auto isPart = [&](int index) { return index < std::ssize(spec.parts); };
        return isPart(cycle.inControl)
               && (cycle.readings.empty() || cycle.readings.size() == spec.outputs.size())
               && std::ranges::all_of(cycle.readings, isPart, &Reading::origin)
               && std::ranges::all_of(cycle.rationales, isPart, &Rationale::part)
               && std::ranges::all_of(cycle.sightings,
                                      [&](const Sighting &own) { return own.sensor < spec.sensors.size(); });
    }

    RunInputs m_inputs;
    SourceLocation m_where;
    std::shared_ptr<const TrafficModel> m_model;
    std::shared_ptr<const Fixtures> m_fixtures;
    std::map<AgentId, std::shared_ptr<const AgentSpec>> m_specs;
    Problems m_problems;
};

} // namespace

Sources sourcesOf(const Project &project)
{
    Sources sources{.mainFile = project.mainFile.string()};
    for (const auto &[path, document] : project.documents)
        sources.files.push_back({path.string(), document.bytes()});
    for (const Path &folder : project.documents.searchPaths())
        sources.searchPaths.push_back(folder.string());
    return sources;
}

void saveRecording(const Path &target, const History &history, const Sources &sources,
                   const std::function<void(double)> &progress)
{
    // An older part may be all that is left of a run, and even the one that is being saved.
    Path part = Path(target).replace_extension(".part.tlrec");
    std::error_code error;
    for (int number = 2; std::filesystem::exists(part, error); ++number)
        part = Path(target).replace_extension(".part" + std::to_string(number) + ".tlrec");
    RecordingWriter writer(part, history.inputs(), sources);
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks()) {
        writer.write(*chunk);
        try {
            if (progress)
                progress(toSeconds(chunk->last) / std::max(toSeconds(history.end()), 1.0));
        } catch (...) {
            std::filesystem::remove(part, error);
            throw;
        }
    }
    if (history.outcome())
        writer.finish(*history.outcome());
    std::filesystem::rename(part, target, error);
    if (error)
        throw Refusal(
            Message("recording.misnamed", "the recording is whole, but cannot be renamed to %1: %2"),
            {part.string()}, {target.string(), error.message()});
}

OpenedRecording openRecording(const Path &path, const Store &store,
                              const std::function<void(const Problem &)> &onDamage)
{
    RecordingReader reader(path, store, onDamage);
    OpenedRecording opened{projectOf(reader)};
    RunInputs inputs = opened.project.runInputs({});
    if (countsOf(inputs) != countsOf(reader.inputs()))
        throw Refusal(Message("recording.mismatch", "the run does not match the files that are stored with "
                                                    "it; twinlane-cli replay can still read it"),
                      {path.string()});
    inputs.step = reader.inputs().step;
    inputs.until = reader.inputs().until;
    inputs.seed = reader.inputs().seed;
    inputs.keepsSignals = true;
    opened.history = History(inputs);
    Completer completer(inputs, {path.string()});
    while (!opened.history.outcome())
        reader.readChunk(opened.history, [&](Chunk &chunk) { completer.complete(chunk); });
    Outcome outcome = *opened.history.outcome();
    outcome.problems.add(completer.problems());
    if (const std::optional<Problem> &loss = reader.loss())
        outcome.problems.add(*loss);
    opened.history.finish(std::move(outcome));
    return opened;
}

bool isRecording(const Path &path)
{
    std::error_code ignored;
    std::string start(recording::signatureName.size(), '\0');
    return path.extension() == ".tlrec"
           || (std::filesystem::is_regular_file(path, ignored)
               && std::ifstream(path).read(start.data(), std::ssize(start))
               && start == recording::signatureName);
}

} // namespace twinlane
