// The part of Session that makes edits, and keeps them as undo steps.

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Files.h"
#include "core/authoring/Parts.h"
#include "editor/session/Session.h"
#include "viewer/Subject.h"
#include "viewer/look/Words.h"

#include <QUndoCommand>

namespace twinlane {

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
    std::optional<Project> otherRoad; ///< If the step switches roads, a version with the one that comes next.

private:
    void flip()
    {
        std::vector<ElementRef> restored = std::exchange(selection, m_session.m_selection.elements());
        const std::optional<Project> withRoad =
            otherRoad ? std::exchange(otherRoad, m_session.m_project) : std::nullopt;
        next = m_session.apply(next, withRoad ? *withRoad : m_session.m_project);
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
    push(name, change, m_project).gesture = gesture;
}

void Session::switchRoad(const QString &name, const authoring::Change &change, const Project &loaded)
{
    try {
        Project before = m_project;
        push(name, change, loaded).otherRoad = std::move(before);
    } catch (const Refusal &refusal) {
        emit refused(Words::of(refusal.problem()));
    }
}

Session::Step &Session::push(const QString &name, const authoring::Change &change, const Project &withRoad)
{
    std::vector<ElementRef> selectionBefore = m_selection.elements();
    authoring::Change inverse = apply(change, withRoad);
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
    apply(change, m_project);
    step.next = authoring::difference(m_project.documents, before);
    if (step.next.isEmpty()) {
        step.setObsolete(true); // The stack drops such a step instead of undoing it.
        m_steps.pop_back();
        m_undoStack.undo();
    }
}

authoring::Change Session::apply(const authoring::Change &change, const Project &withRoad)
{
    DocumentSet documents = m_project.documents;
    if (const xml::Document *road = withRoad.documents.find(withRoad.roadFile);
        road && !documents.find(road->path()))
        documents.put(*road);
    authoring::Change inverse = authoring::apply(change, documents);
    std::vector<ElementRef> selection;
    for (const ElementRef &subject : m_selection.elements()) {
        if (subjectOf(subject) != Subject::Element)
            selection.push_back(subject);
        else if (const xml::Element after =
                     authoring::follow(authoring::find(m_project, subject), change, documents))
            selection.push_back(authoring::refTo(after));
    }
    adopt(authoring::loadForEditing(m_project.mainFile, std::move(documents), &withRoad),
          std::move(selection));
    return inverse;
}

/// Saving elsewhere rewrites relative paths, which would shift every splice. So each past and future version
/// is relocated too, and the steps become the differences between them.
void Session::relocateUndoSteps(const std::map<Path, Path> &moves)
{
    for (const int direction : {-1, 1}) {
        DocumentSet version = m_project.documents;
        DocumentSet before = authoring::relocated(version, moves);
        for (int i = m_undoStack.index() + std::min(direction, 0); i >= 0 && i < m_undoStack.count();
             i += direction) {
            Step &step = *m_steps[static_cast<std::size_t>(i)];
            authoring::apply(step.next, version);
            DocumentSet after = authoring::relocated(version, moves);
            step.next = authoring::difference(before, after);
            step.selection = relocated(step.selection, moves);
            step.otherRoad.reset(); // It has the old paths.
            before = std::move(after);
        }
    }
}

} // namespace twinlane
