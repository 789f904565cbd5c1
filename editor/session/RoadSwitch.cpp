#include "editor/session/RoadSwitch.h"

#include "core/authoring/CatalogFiles.h"
#include "core/project/Lookup.h"
#include "editor/session/LongEdit.h"
#include "viewer/look/Words.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPointer>
#include <QtConcurrentRun>

namespace twinlane {

namespace {

struct RoadSwitch {
    Q_DECLARE_TR_FUNCTIONS(RoadSwitch)
};

constexpr auto pendingName = "roadBeingRead";

SwitchedRoad load(const Path &file, const DocumentSet &documents)
{
    try {
        Project project = authoring::loadForEditing(file, documents);
        std::ignore = project.network->index();
        return project;
    } catch (const Refusal &refusal) {
        return refusal.problem();
    } catch (const std::bad_alloc &) {
        return Refusal(Message("file.memory", "there is not enough memory to open the file"), {file.string()})
            .problem();
    }
}

} // namespace

Path slowRoadIn(const DocumentSet &documents, const Project &project)
{
    const Path road = roadFileOf(project.mainFile, documents);
    if (road == project.roadFile)
        return {};
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(road, error);
    const xml::Document *present = project.documents.find(project.roadFile);
    return !error && (bytes >= slowToLoad || (present && present->text().size() >= slowToLoad)) ? road
                                                                                                : Path();
}

bool readRoadLater(Session &session, const authoring::Change &change, QObject &receiver,
                   const std::function<void(const SwitchedRoad &)> &take)
{
    const Project &project = session.project();
    if (change.edits.contains(project.roadFile))
        return false;
    DocumentSet documents = project.documents;
    authoring::apply(change, documents);
    const Path road = slowRoadIn(documents, project);
    if (road.empty())
        return false;

    auto *loading = new QFutureWatcher<SwitchedRoad>(&session);
    loading->setObjectName(pendingName);
    QObject::connect(loading, &QFutureWatcherBase::finished, &session,
                     [loading, take, alive = QPointer(&receiver)] {
                         loading->setObjectName("");
                         loading->deleteLater();
                         if (alive)
                             take(loading->result());
                     });
    loading->setFuture(QtConcurrent::run(load, project.mainFile, documents));
    emit session.remarked(RoadSwitch::tr("Reading %1…").arg(toQt(road.filename().string())));
    return true;
}

bool switchRoadLater(Session &session, const QString &name, const authoring::Change &change)
{
    const auto take = [&session, name, change,
                       before = session.project().documents](const SwitchedRoad &read) {
        const bool isCurrent = std::ranges::all_of(change.edits, [&](const auto &edit) {
            return session.project().documents.root(edit.first) == before.root(edit.first);
        });
        if (const auto *problem = std::get_if<Problem>(&read))
            emit session.refused(Words::of(*problem));
        else if (!isCurrent)
            emit session.refused(
                RoadSwitch::tr("The project changed while the road was being read, so it keeps its road."));
        else
            session.editLoaded(name, change, std::get<Project>(read));
    };
    return readRoadLater(session, change, session, take);
}

void finishReadingRoads(Session &session)
{
    while (session.findChild<QFutureWatcherBase *>(pendingName))
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

} // namespace twinlane
