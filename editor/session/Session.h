#pragma once

#include "core/authoring/Change.h"
#include "editor/session/Progress.h"
#include "editor/session/Runs.h"
#include "editor/session/Selection.h"
#include "editor/session/Storage.h"
#include "viewer/Playback.h"

#include <QThreadPool>
#include <QUndoStack>

namespace twinlane {

/// A project as it comes from the loader.
struct OpenedProject {
    Project project;
    Storage storage;
    Problems omissions; ///< Of an import.
    /// Of a recording: its file, and its run, which is shown in place of a new one.
    Path recording;
    std::optional<History> recorded;
};

/// It decides the tools, and nothing else.
enum class Workspace : std::uint8_t { Roads, Scenario, Profiles, Twin };

/// The open project. Edits are the only way to change it; each is one undo step, and starts a new run.
class Session : public QObject
{
    Q_OBJECT

public:
    using Authoring = std::function<authoring::Change(const Project &)>;
    /// Does some work, perhaps on another thread, and passes on its Refusal. Throws one if it is cancelled.
    using Waiter = std::function<void(const std::function<void(const ReportProgress &)> &)>;
    /// A drag, or a stretch of typing.
    using Gesture = Id<struct GestureTag>;

    static constexpr std::chrono::minutes patience = Runs::patience;

    Session();
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    [[nodiscard]] bool isOpen() const { return !m_project.mainFile.empty(); }
    [[nodiscard]] const Project &project() const { return m_project; }
    [[nodiscard]] const Storage &storage() const { return m_storage; }
    [[nodiscard]] bool isModified() const { return m_storage.isModified(m_project.documents); }
    [[nodiscard]] QUndoStack &undoStack() { return m_undoStack; }
    [[nodiscard]] Selection &selection() { return m_selection; }
    [[nodiscard]] Playback &playback() { return m_playback; }
    /// The latest that there is, which may be of an earlier version of the project.
    [[nodiscard]] const Run &run() const { return m_runs.latest(); }
    [[nodiscard]] const Store &store() const { return m_runs.store(); }
    /// The file that the run on show was read from. Empty once the project has been simulated.
    [[nodiscard]] Path recording() const { return m_runs.isRecorded() ? m_recording : Path(); }
    [[nodiscard]] Workspace workspace() const { return m_workspace; }
    void setWorkspace(Workspace workspace);

    /// The world after Init, with the ids of project().
    [[nodiscard]] World startWorld() const;
    [[nodiscard]] std::vector<AgentId> selectedEntities() const;
    /// The name of the ambient agent that is all of the selection.
    [[nodiscard]] std::optional<std::string> selectedAmbientAgent() const;
    /// The names of all selected agents, entities first.
    [[nodiscard]] std::vector<std::string> selectedAgents() const;
    /// Those of the files, of the latest check of the roads, and of the latest run.
    [[nodiscard]] Problems problems() const;
    /// Those of them that stand at one of these places.
    [[nodiscard]] Problems problemsAt(const std::set<SourceLocation> &places) const;

    /// An empty OpenedProject closes the session.
    void open(OpenedProject opened);
    /// Throws Refusal, and changes nothing, if the project would no longer load. Edits of one gesture that
    /// follow each other make one undo step, or none if they cancel out.
    void edit(const QString &name, const authoring::Change &change, Gesture gesture = {});
    /// For a change of the present documents whose result was loaded on another thread. Neither it nor
    /// undoing it parses or reads a road. A Refusal is announced by refused().
    void editLoaded(const QString &name, const authoring::Change &change, const Project &result);
    [[nodiscard]] Gesture newGesture() { return Gesture(m_gestures++); }
    /// As edit(), but a Refusal is announced by refused(). Returns whether all went well.
    bool tryEdit(const QString &name, const Authoring &author, Gesture gesture = {});
    /// Gives a bare road an empty scenario, which is not on the disk yet.
    void ensureScenario();
    /// As edit(). A bare road or scenario first gets a project file, which is not on the disk yet.
    void editTraffic(const QString &name, const Authoring &author, Gesture gesture = {});
    /// The same, but a Refusal is announced by refused(). Returns whether all went well.
    bool tryTrafficEdit(const QString &name, const Authoring &author, Gesture gesture = {});
    /// As editTraffic(). A project without profiles first gets a copy of the built-in catalog, if that leads
    /// to a change.
    void editProfiles(const QString &name, const Authoring &author);
    /// The path of that copy, which is not on the disk yet.
    Path newProfilesCatalog();
    /// Adds a file that is not on the disk yet, unless there is one of that name, and reads the project anew.
    void addDocument(const xml::Document &document);
    /// Selects the last child of <Traffic> that has this name.
    void selectNewest(std::string_view element);
    /// Shows a run of these inputs that is made elsewhere, until an edit calls for another. Returns what
    /// takes its snapshots, from any thread.
    [[nodiscard]] std::function<void(Run)> showLiveRun(const RunInputs &inputs);

    /// These throw Refusal, and then nothing has changed.
    void save(const Waiter &wait = {});
    void saveAs(const Path &target, const Waiter &wait = {});
    /// Takes over what the disk holds now, as one undo step.
    void reload(const std::vector<xml::Document> &versions);
    /// As Storage::overrule().
    void overrule(const Path &path, Storage::Fingerprint onDisk);

Q_SIGNALS:
    void opened();
    void projectChanged();
    void workspaceChanged();
    /// The roads are checked in the background, after each change of them.
    void roadsChecked();
    /// surveyedStreets() has changed its answer.
    void streetsChanged();
    /// The new run leaves this one in mid-run.
    void branched(const twinlane::Run &parent);
    void refused(const QString &reason);
    /// An edit did more, or less, than meets the eye.
    void remarked(const QString &text);
    void saved();
    /// The documents stand otherwise to the disk, although nothing was saved.
    void storageChanged();

private:
    class Step;

    /// Returns the change that undoes it. `result` is what it leads to, if that is known.
    authoring::Change apply(const authoring::Change &change, const Project *result = nullptr);
    Step &push(const QString &name, const authoring::Change &change, const Project *result = nullptr);
    void adopt(Project project, std::vector<ElementRef> selection);
    void extend(Step &step, const authoring::Change &change);
    [[nodiscard]] bool exists(const ElementRef &subject) const;

    [[nodiscard]] std::vector<const Problems *> problemSources() const;
    void checkRoads();
    /// For each undo step, what it leads to, if that is known.
    [[nodiscard]] std::vector<std::optional<Project>> resultsOfSteps() const;
    /// `results` are those of resultsOfSteps(), with the moves made in them.
    void relocateUndoSteps(const std::map<Path, Path> &moves, std::vector<std::optional<Project>> results);

    Project m_project;
    Storage m_storage;
    Selection m_selection;
    Playback m_playback;
    QUndoStack m_undoStack;
    std::vector<Step *> m_steps; ///< Those on the undo stack, which owns them.
    const Streets *m_announcedStreets = nullptr;
    Path m_recording;
    std::size_t m_gestures = 0;
    Workspace m_workspace = Workspace::Scenario;
    Problems m_roadFindings;
    std::atomic<const RoadNetwork *> m_checkedNetwork = nullptr; ///< The latest that a check was asked for.
    Runs m_runs;
    QThreadPool m_background; ///< For checks.
};

} // namespace twinlane
