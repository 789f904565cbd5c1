#include "editor/session/Session.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Files.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Profiles.h"
#include "core/authoring/Traffic.h"
#include "core/history/OpenEnd.h"
#include "core/openpass/BuiltIn.h"
#include "core/roadcheck/Checks.h"
#include "core/sim/Simulation.h"
#include "editor/session/TrafficSelection.h"
#include "viewer/Subject.h"
#include "viewer/look/Words.h"

#include <QDateTime>

namespace twinlane {

namespace {

void requireRoadOrScenario(const Project &project)
{
    if (project.documents.root(project.mainFile).child("Catalog") || project.mainFile == project.profilesFile)
        throw Refusal(Message("edit.only-catalog", "a catalog is open; open or start a scenario to do this"),
                      {});
}

} // namespace

Session::Session()
{
    connect(&m_runs, &Runs::grown, this, [this] { m_playback.offer(m_runs.latest().history); });
    connect(&m_runs, &Runs::branched, this, &Session::branched);
    // Until the next run arrives, the views still offer what an edit has just removed.
    connect(&m_selection, &Selection::changed, this, [this] {
        std::vector<ElementRef> elements = m_selection.elements();
        std::erase_if(elements, [this](const ElementRef &subject) {
            return subjectOf(subject) == Subject::Element && m_project.documents.find(subject.file)
                   && !authoring::find(m_project, subject);
        });
        m_selection.set(std::move(elements));
    });
    connect(&m_playback, &Playback::historyChanged, this, [this] {
        const Streets *streets = surveyedStreets(m_project, m_playback.history());
        if (std::exchange(m_announcedStreets, streets) != streets)
            emit streetsChanged();
    });
}

Session::~Session()
{
    // A check posts to this object.
    m_checkedNetwork = nullptr;
    m_background.waitForDone();
}

World Session::startWorld() const
{
    return Simulation({m_project.network, m_project.scenario, m_project.settings.step}).world();
}

std::vector<AgentId> Session::selectedEntities() const
{
    std::vector<AgentId> selected;
    for (std::size_t i = 0; i < m_project.scenario->entities.size(); ++i) {
        if (m_selection.contains(m_project.scenario->entities[i].origin.element))
            selected.emplace_back(i);
    }
    return selected;
}

std::optional<std::string> Session::selectedAmbientAgent() const
{
    const std::vector<ElementRef> &all = m_selection.elements();
    return all.size() == 1 && subjectOf(all.front()) == Subject::Agent ? std::optional(keyOf(all.front()))
                                                                       : std::nullopt;
}

std::vector<std::string> Session::selectedAgents() const
{
    std::vector<std::string> names;
    for (const AgentId entity : selectedEntities())
        names.push_back((*m_project.scenario)[entity].name);
    for (const ElementRef &subject : m_selection.elements()) {
        if (subjectOf(subject) == Subject::Agent)
            names.push_back(keyOf(subject));
    }
    return names;
}

std::vector<const Problems *> Session::problemSources() const
{
    std::vector<const Problems *> sources{&m_project.problems, &m_roadFindings};
    if (const TrafficModel *traffic = m_playback.history().traffic(); traffic && !m_playback.isStale())
        sources.push_back(&traffic->problems);
    if (const Outcome *outcome = m_playback.history().outcome(); outcome && !m_playback.isStale())
        sources.push_back(&outcome->problems);
    return sources;
}

Problems Session::problems() const
{
    Problems all;
    for (const Problems *source : problemSources())
        all.add(*source);
    return all;
}

Problems Session::problemsAt(const std::set<SourceLocation> &places) const
{
    Problems found;
    for (const Problems *source : problemSources()) {
        for (const Problem &problem : source->list()) {
            if (places.contains(problem.where))
                found.add(problem);
        }
    }
    return found;
}

void Session::setWorkspace(Workspace workspace)
{
    if (std::exchange(m_workspace, workspace) != workspace)
        emit workspaceChanged();
}

void Session::open(OpenedProject opened)
{
    m_playback.setPlaying(false); // That ends a drive, which belongs to the old project.
    m_roadFindings = {};
    m_checkedNetwork = nullptr;
    m_selection.set({});
    m_undoStack.clear();
    m_steps.clear();
    m_project = std::move(opened.project);
    m_storage = std::move(opened.storage);
    m_storage.remember(m_project.documents);
    m_recording = opened.recording;
    m_playback.reset(opened.recorded ? opened.recorded->inputs() : m_project.runInputs(patience));
    m_playback.setBookmarks(m_project.bookmarks);
    checkRoads();
    m_runs.startOver(m_project, std::move(opened.recorded));
    emit projectChanged();
    emit this->opened();
}

void Session::ensureScenario()
{
    if (!m_project.scenarioFile.empty())
        return;
    requireRoadOrScenario(m_project);
    authoring::requireModernScenario(m_project);
    const Path path = m_project.mainFile.parent_path() / (tr("untitled").toStdString() + ".xosc");
    m_project.documents.put(authoring::newScenario(
        path, m_project.roadFile, QDateTime::currentDateTime().toString(Qt::ISODate).toStdString()));
    m_storage.remember(m_project.documents);
    m_storage.markHomeless(path);
    if (m_project.mainFile == m_project.roadFile)
        adopt(loadProject(path, m_project.documents, {}, &m_project), m_selection.elements());
    else
        edit(tr("Add a scenario"),
             authoring::nameScenario(m_project.documents.root(m_project.mainFile), path));
}

void Session::editTraffic(const QString &name, const Authoring &author, Gesture gesture)
{
    if (authoring::hasProjectFile(m_project)) {
        edit(name, author(m_project), gesture);
        return;
    }
    requireRoadOrScenario(m_project);
    const Path path =
        Storage::freePathLike(Path(m_project.mainFile).replace_extension(".twinlane"), m_project.documents);
    DocumentSet documents = m_project.documents;
    documents.put(authoring::newProjectFile(path, m_project));
    Project wrapped = loadProject(path, std::move(documents), {}, &m_project);
    const authoring::Change change = author(wrapped);
    if (change.isEmpty())
        return;
    m_storage.markHomeless(path);
    m_storage.remember(wrapped.documents);
    m_project = std::move(wrapped);
    edit(name, change, gesture);
}

bool Session::tryTrafficEdit(const QString &name, const Authoring &author, Gesture gesture)
{
    try {
        editTraffic(name, author, gesture);
    } catch (const Refusal &refusal) {
        emit refused(Words::of(refusal.problem()));
        return false;
    }
    return true;
}

Path Session::newProfilesCatalog()
{
    Path path = m_project.mainFile.parent_path() / "ProfilesCatalog.xml";
    if (!m_storage.isHomeless(path)) // Otherwise an undone edit has left it.
        path = Storage::freePathLike(path, m_project.documents);
    if (!m_project.documents.find(path))
        m_project.documents.put({std::string(openpass::builtInProfilesText()), path});
    m_storage.markHomeless(path);
    m_storage.remember(m_project.documents);
    return path;
}

void Session::editProfiles(const QString &name, const Authoring &author)
{
    if (m_project.profiles) {
        editTraffic(name, author);
        return;
    }
    editTraffic(name, [&, catalog = newProfilesCatalog()](const Project &project) {
        DocumentSet documents = project.documents;
        authoring::apply(authoring::nameProfiles(project, catalog), documents);
        const authoring::Change change = author(loadProject(project.mainFile, documents, {}, &project));
        authoring::apply(change, documents);
        return change.isEmpty() ? change : authoring::difference(project.documents, documents);
    });
}

void Session::addDocument(const xml::Document &document)
{
    DocumentSet documents = m_project.documents;
    if (!documents.canOpen(document.path())) {
        documents.put(document);
        m_storage.markHomeless(document.path());
    }
    adopt(authoring::loadForEditing(m_project.mainFile, std::move(documents), &m_project),
          m_selection.elements());
}

void Session::selectNewest(std::string_view element)
{
    if (const std::vector<xml::Element> all = authoring::trafficElement(m_project).children(element);
        !all.empty())
        m_selection.set({authoring::refTo(all.back())});
}

std::function<void(Run)> Session::showLiveRun(const RunInputs &inputs)
{
    m_playback.reset(inputs);
    // Only a live run is one of the project as it is, which an intervention can branch.
    return m_runs.makeWay(inputs.until >= openEnd ? m_project : Project());
}

void Session::adopt(Project project, std::vector<ElementRef> selection)
{
    const bool keepsLanes = project.network == m_project.network;
    m_project = std::move(project);
    m_storage.remember(m_project.documents);
    std::erase_if(selection, [&](const ElementRef &subject) {
        return !exists(subject) || (subjectOf(subject) == Subject::Lane && !keepsLanes);
    });
    m_selection.set(std::move(selection));
    m_playback.markStale(*m_project.scenario);
    m_playback.setBookmarks(m_project.bookmarks);
    checkRoads();
    m_runs.follow(m_project);
    emit projectChanged();
}

bool Session::exists(const ElementRef &subject) const
{
    switch (subjectOf(subject)) {
    case Subject::Element: {
        // A catalog that an edit has taken out of use stays among the documents, for undoing.
        const std::string_view kind = m_project.documents.root(subject.file).name();
        const bool isOutOfUse = kind == "Profiles" ? subject.file != m_project.profilesFile
                                                   : kind == "systems" && !m_project.profiles;
        return !isOutOfUse && authoring::find(m_project, subject);
    }
    case Subject::Archetype:
        return indexOf(subject) < m_project.traffic.archetypes.size();
    case Subject::Heat:
        return !m_project.traffic.heat.empty();
    case Subject::Weather:
        return !m_project.scenarioFile.empty();
    case Subject::Traffic:
    case Subject::Mix:
        return true;
    case Subject::Agent:
        return m_project.traffic.isOn() || m_project.runProfiles || !m_project.interventions.empty();
    default:
        return m_project.traffic.isOn();
    }
}

void Session::checkRoads()
{
    const xml::Document *document = m_project.documents.find(m_project.roadFile);
    if (m_checkedNetwork.exchange(m_project.network.get()) == m_project.network.get() || !document)
        return;
    const auto check = [this, document = *document, network = m_project.network] {
        if (m_checkedNetwork != network.get())
            return;
        QMetaObject::invokeMethod(
            this,
            [this, network, findings = roadcheck::checkRoads(document.root(), *network)] {
                if (network == m_project.network) {
                    m_roadFindings = findings;
                    emit roadsChecked();
                }
            },
            Qt::QueuedConnection);
    };
    // Once the edit is over, which would otherwise have to share its core.
    QMetaObject::invokeMethod(this, [this, check] { m_background.start(check); }, Qt::QueuedConnection);
}

} // namespace twinlane
