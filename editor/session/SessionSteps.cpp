// The part of Session that makes edits, and keeps them as undo steps.

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Files.h"
#include "core/authoring/Parts.h"
#include "editor/session/Session.h"
#include "viewer/Subject.h"
#include "viewer/look/Words.h"

#include <QUndoCommand>

namespace twinlane {

namespace {

/// As authoring::apply(), but with the documents that the change is known to lead to.
authoring::Change takeOver(const authoring::Change &change, const Project &result, DocumentSet &documents)
{
    authoring::Change inverse;
    for (const auto &[file, edit] : change.edits) {
        inverse.edits[file] = xml::inverseOf(documents.open(file).text(), edit);
        documents.put(*result.documents.find(file));
    }
    if (const xml::Document *road = result.documents.find(result.roadFile);
        road && !documents.find(road->path()))
        documents.put(*road);
    return inverse;
}

/// A road names no files, so its splices hold wherever it goes.
authoring::Change takeRoadEdits(authoring::Change &change, const DocumentSet &documents,
                                const std::map<Path, Path> &moves)
{
    authoring::Change ofRoads;
    for (const auto &[file, document] : documents) {
        if (document.root().name() == "OpenDRIVE" && change.edits.contains(file))
            ofRoads.edits[moves.contains(file) ? moves.at(file) : file] =
                std::move(change.edits.extract(file).mapped());
    }
    return ofRoads;
}

/// Moving never changes a road's text, so a blank one can stand in, which saves copying a city for each step.
DocumentSet withBlankRoads(const DocumentSet &documents)
{
    DocumentSet blanked = documents;
    for (const auto &[file, document] : documents) {
        if (document.root().name() == "OpenDRIVE")
            blanked.put({"<OpenDRIVE/>", file});
    }
    return blanked;
}

} // namespace

/// Holds whichever of a change and its inverse comes next, and the selection that goes with it.
class Session::Step : public QUndoCommand
{
public:
    /// For a change that has just been applied.
    Step(Session &session, const QString &name, authoring::Change inverse,
         std::vector<ElementRef> selectionBefore)
        : QUndoCommand(QString(name).replace('&', "&&")),
          next(std::move(inverse)),
          selection(std::move(selectionBefore)),
          m_session(session)
    {
    }

    void undo() override { flip(); }

    void redo() override
    {
        if (!std::exchange(m_isNew, false))
            flip();
    }

    authoring::Change next;
    std::vector<ElementRef> selection;
    Gesture gesture;
    std::optional<Project> result; ///< Of `next`, where loading that again would take long.

private:
    void flip()
    {
        std::vector<ElementRef> restored = std::exchange(selection, m_session.m_selection.elements());
        const std::optional<Project> known =
            result ? std::exchange(result, m_session.m_project) : std::nullopt;
        next = m_session.apply(next, known ? &*known : nullptr);
        m_session.m_selection.set(std::move(restored));
    }

    Session &m_session;
    bool m_isNew = true;
};

void Session::edit(const QString &name, const authoring::Change &change, Gesture gesture)
{
    if (change.isEmpty())
        return;
    if (gesture && m_undoStack.canUndo() && !m_undoStack.canRedo() && m_steps.back()->gesture == gesture) {
        extend(*m_steps.back(), change);
        return;
    }
    push(name, change).gesture = gesture;
}

void Session::editLoaded(const QString &name, const authoring::Change &change, const Project &result)
{
    if (change.isEmpty())
        return;
    try {
        Project before = m_project;
        push(name, change, &result).result = std::move(before);
    } catch (const Refusal &refusal) {
        emit refused(Words::of(refusal.problem()));
    }
}

Session::Step &Session::push(const QString &name, const authoring::Change &change, const Project *result)
{
    std::vector<ElementRef> selectionBefore = m_selection.elements();
    authoring::Change inverse = apply(change, result);
    m_steps.resize(static_cast<std::size_t>(m_undoStack.index()));
    m_steps.push_back(new Step(*this, name, std::move(inverse), std::move(selectionBefore)));
    m_undoStack.push(m_steps.back());
    return *m_steps.back();
}

bool Session::tryEdit(const QString &name, const Authoring &author, Gesture gesture)
{
    try {
        edit(name, author(m_project), gesture);
    } catch (const Refusal &refusal) {
        emit refused(Words::of(refusal.problem()));
        return false;
    }
    return true;
}

void Session::extend(Step &step, const authoring::Change &change)
{
    DocumentSet before = m_project.documents;
    authoring::apply(step.next, before);
    apply(change);
    step.next = authoring::difference(m_project.documents, before);
    if (step.next.isEmpty()) {
        step.setObsolete(true); // The stack drops such a step instead of undoing it.
        m_steps.pop_back();
        m_undoStack.undo();
    }
}

authoring::Change Session::apply(const authoring::Change &change, const Project *result)
{
    DocumentSet documents = m_project.documents;
    authoring::Change inverse =
        result ? takeOver(change, *result, documents) : authoring::apply(change, documents);
    std::vector<ElementRef> selection;
    for (const ElementRef &subject : m_selection.elements()) {
        if (subjectOf(subject) != Subject::Element)
            selection.push_back(subject);
        else if (const xml::Element after =
                     authoring::follow(authoring::find(m_project, subject), change, documents))
            selection.push_back(authoring::refTo(after));
    }
    adopt(authoring::loadForEditing(m_project.mainFile, std::move(documents), result ? result : &m_project),
          std::move(selection));
    return inverse;
}

std::vector<std::optional<Project>> Session::resultsOfSteps() const
{
    std::vector<std::optional<Project>> results(m_steps.size());
    std::ranges::transform(m_steps, results.begin(), &Step::result);
    return results;
}

/// Saving elsewhere rewrites relative paths, which would shift every splice. So each past and future version
/// is relocated too, and the steps become the differences between them.
void Session::relocateUndoSteps(const std::map<Path, Path> &moves,
                                std::vector<std::optional<Project>> results)
{
    results.resize(m_steps.size());
    for (const int direction : {-1, 1}) {
        DocumentSet version = withBlankRoads(m_project.documents);
        DocumentSet before = authoring::relocated(version, moves);
        for (int i = m_undoStack.index() + std::min(direction, 0); i >= 0 && i < m_undoStack.count();
             i += direction) {
            Step &step = *m_steps[static_cast<std::size_t>(i)];
            authoring::Change ofRoads = takeRoadEdits(step.next, version, moves);
            authoring::apply(step.next, version);
            DocumentSet after = authoring::relocated(version, moves);
            step.next = authoring::difference(before, after);
            step.next.edits.merge(ofRoads.edits);
            step.selection = relocated(step.selection, moves);
            step.result = std::move(results[static_cast<std::size_t>(i)]);
            before = std::move(after);
        }
    }
}

} // namespace twinlane
