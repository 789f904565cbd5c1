#include "editor/session/LongEdit.h"

#include "core/authoring/CatalogFiles.h"

namespace twinlane {

EditWatch::EditWatch(const Session &session)
{
    connect(&session, &Session::projectChanged, this, [this] { m_hasSeenEdit = true; });
}

void EditWatch::requireNone() const
{
    if (m_hasSeenEdit)
        throw Refusal(Message("edit.overtaken", "the project changed meanwhile; try again"), {});
}

bool awaitEdit(Session &session, const QString &name, QWidget &window, const LongAuthoring &author)
{
    const EditWatch watch(session);
    authoring::Change change;
    Project result;
    const auto work = [&, before = session.project()](const ReportProgress &progress) {
        change = author(before, progress);
        DocumentSet documents = before.documents;
        authoring::apply(change, documents);
        result = authoring::loadForEditing(before.mainFile, std::move(documents), &before);
        std::ignore = result.network->index(); // The views need it at once.
        progress(1.0);
    };
    if (!awaitWork(name, window, work))
        return false;
    watch.requireNone();
    session.editLoaded(name, change, result);
    return true;
}

} // namespace twinlane
