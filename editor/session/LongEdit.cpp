#include "editor/session/LongEdit.h"

#include "core/authoring/CatalogFiles.h"

namespace twinlane {

bool awaitEdit(Session &session, const QString &name, QWidget &window, const LongAuthoring &author)
{
    bool isOvertaken = false;
    const QObject watch;
    QObject::connect(&session, &Session::projectChanged, &watch, [&isOvertaken] { isOvertaken = true; });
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
    if (isOvertaken)
        throw Refusal(Message("edit.overtaken", "the project changed meanwhile; try again"), {});
    session.editLoaded(name, change, result);
    return true;
}

} // namespace twinlane
