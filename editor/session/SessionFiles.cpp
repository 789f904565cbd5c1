// The part of Session that keeps it in step with the disk.

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Files.h"
#include "editor/session/LongEdit.h"
#include "editor/session/Session.h"

namespace twinlane {

namespace {

void perform(const Session::Waiter &wait, const std::function<void(const ReportProgress &)> &work)
{
    if (wait)
        wait(work);
    else
        work([](double) {});
}

Project movedProject(const Project &project, const std::map<Path, Path> &moves)
{
    const auto main = moves.find(project.mainFile);
    Project moved = authoring::loadForEditing(main == moves.end() ? project.mainFile : main->second,
                                              authoring::relocated(project.documents, moves), &project);
    std::ignore = moved.network->index(); // The views need it at once.
    return moved;
}

/// For an undo step's result, which only saves time.
std::optional<Project> movedIfPossible(const std::optional<Project> &project,
                                       const std::map<Path, Path> &moves)
{
    try {
        return project ? std::optional(movedProject(*project, moves)) : std::nullopt;
    } catch (const Refusal &) {
        return std::nullopt;
    }
}

/// A target that is a project file is made anew, unless the project has one to move there.
Project savedAs(const Project &project, const std::map<Path, Path> &moves, const Path &target)
{
    Project moved = movedProject(project, moves);
    if (moved.mainFile != target && target.extension() == ".twinlane") {
        moved.documents.put(authoring::newProjectFile(target, moved));
        moved = loadProject(target, moved.documents, {}, &moved);
    }
    moved.documents.unseal(); // A recording's project now has a place on the disk.
    return moved;
}

/// Returns the files that are to be written anew.
std::set<Path> makeRoomFor(const std::map<Path, Path> &moves, const Path &target)
{
    std::set<Path> newFiles{target};
    for (const auto &[from, to] : moves) {
        newFiles.insert(to);
        // An experiment may have folders of its own. A failure shows when the file is written.
        if (std::error_code ignored; std::filesystem::exists(target.parent_path(), ignored))
            std::filesystem::create_directories(to.parent_path(), ignored);
    }
    return newFiles;
}

} // namespace

void Session::save(const Waiter &wait)
{
    std::set<Path> newFiles{m_project.profilesFile, m_project.blueprintFile}; // Their places are settled.
    std::erase_if(newFiles, [this](const Path &path) { return !m_storage.isHomeless(path); });
    for (const Path &path : newFiles)
        m_storage.requireUnchangedOnDisk(path);
    const DocumentSet documents = m_project.documents;
    Storage storage = m_storage;
    std::optional<Problem> failure;
    perform(wait, [&](const ReportProgress &) {
        try {
            storage.save(documents, newFiles);
        } catch (const Refusal &refusal) {
            failure = refusal.problem();
        }
    });
    m_storage.absorb(std::move(storage)); // Also after a failure, since some files may be written.
    if (failure)
        throw Refusal(*failure);
    emit saved();
}

void Session::saveAs(const Path &target, const Waiter &wait)
{
    const Project before = m_project;
    Storage storage = m_storage;
    std::vector<std::optional<Project>> results = resultsOfSteps();
    std::map<Path, Path> moves;
    Project moved;
    const EditWatch watch(*this);
    perform(wait, [&](const ReportProgress &progress) {
        moves = storage.movesFor(before, target);
        moved = savedAs(before, moves, target);
        for (std::size_t i = 0; i < results.size(); ++i) {
            progress(static_cast<double>(i) / static_cast<double>(results.size()));
            results[i] = movedIfPossible(results[i], moves);
        }
        progress(1.0);
        storage.remember(moved.documents);
        storage.save(moved.documents, makeRoomFor(moves, target));
    });
    m_storage.absorb(std::move(storage));
    if (watch.hasSeenEdit()) { // That edit moves along, and is not saved yet.
        if (const Path &main = m_project.mainFile; main != before.mainFile) // It has brought a project file.
            moves[main] = target.extension() == ".twinlane" ? target : main;
        moved = savedAs(m_project, moves, target);
        results.clear();
    }
    relocateUndoSteps(moves, std::move(results));
    adopt(std::move(moved), relocated(m_selection.elements(), moves));
    emit saved();
}

void Session::reload(const std::vector<xml::Document> &versions)
{
    DocumentSet documents = m_project.documents;
    for (const xml::Document &version : versions)
        documents.put(version);
    edit(tr("Reload"), authoring::difference(m_project.documents, documents));
    for (const xml::Document &version : versions)
        m_storage.markStored(version);
    emit storageChanged();
}

void Session::overrule(const Path &path, Storage::Fingerprint onDisk)
{
    m_storage.overrule(path, onDisk);
    emit storageChanged();
}

} // namespace twinlane
