#include "editor/roads/RoadOperations.h"

#include "core/authoring/RoadChange.h"
#include "core/roadwork/Copying.h"
#include "core/roadwork/junction/Settling.h"
#include "editor/roads/TracingImage.h"
#include "editor/session/LongEdit.h"
#include "editor/session/Questions.h"
#include "viewer/look/Words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace twinlane {

namespace {

struct RoadOperations {
    Q_DECLARE_TR_FUNCTIONS(RoadOperations)
};

constexpr auto roadsType = "application/x-twinlane-roads";

xml::Element selectedImageOf(Session &session)
{
    const xml::Element image = tracingImageOf(session.project());
    return image && session.selection().contains(authoring::refTo(image)) ? image : xml::Element();
}

void showOutcome(Session &session, const RoadSelection &result, const Problems &problems)
{
    if (!result.isEmpty())
        session.selection().set(elementsOf(session.project(), result));

    QStringList remarks;
    for (const Problem &remark : problems.list())
        remarks.append(remark.where.line > 0 ? Words::of(remark.where) + ": " + Words::of(remark)
                                             : Words::of(remark));
    if (!remarks.isEmpty()) // Once the click that caused it is over.
        QMetaObject::invokeMethod(
            &session,
            [remarks] {
                report(RoadOperations::tr("These things could not follow the roads. Undo brings all back."),
                       remarks);
            },
            Qt::QueuedConnection);
}

} // namespace

void editRoads(Session &session, const QString &name, const RoadEdit &edit)
{
    const Project before = session.project(); // The draft refers to it.
    roadwork::Draft draft = authoring::draftOf(before);
    const RoadSelection result = edit(draft);
    settle(draft);
    session.edit(name, authoring::changeOf(before, draft));
    showOutcome(session, result, draft.remarks);
}

bool isMany(const RoadSelection &selection)
{
    constexpr std::size_t roadsOfJunction = 12; // Of a crossroads.
    return selection.pieces.roads.size() + roadsOfJunction * selection.pieces.junctions.size() > fewRoads;
}

bool editManyRoads(Session &session, const QString &name, QWidget &window, const LongRoadEdit &edit)
{
    RoadSelection result;
    Problems remarks;
    const auto author = [&](const Project &project, const ReportProgress &progress) {
        roadwork::Draft draft = authoring::draftOf(project);
        result = edit(draft, progress);
        settle(draft);
        authoring::Change change = authoring::changeOf(project, draft);
        remarks = draft.remarks;
        return change;
    };
    try {
        if (!awaitEdit(session, name, window, author))
            return false;
    } catch (const Refusal &refusal) {
        emit session.refused(Words::of(refusal.problem()));
        return false;
    }
    showOutcome(session, result, remarks);
    return true;
}

bool editManyRoads(Session &session, const QString &name, QWidget &window, const RoadEdit &edit)
{
    return editManyRoads(session, name, window,
                         [&edit](roadwork::Draft &draft, const ReportProgress &) { return edit(draft); });
}

bool editSelectedRoads(Session &session, const QString &name, QWidget &window, const RoadEdit &edit)
{
    return isMany(roadSelectionOf(session)) ? editManyRoads(session, name, window, edit)
                                            : tryRoadEdit(session, name, edit);
}

bool tryRoadEdit(Session &session, const QString &name, const RoadEdit &edit)
{
    try {
        editRoads(session, name, edit);
    } catch (const Refusal &refusal) {
        emit session.refused(Words::of(refusal.problem()));
        return false;
    }
    return true;
}

bool hasRoadsInHand(Session &session)
{
    return session.workspace() == Workspace::Roads
           && (!roadSelectionOf(session).isEmpty() || selectedImageOf(session));
}

void deleteRoadSelection(Session &session, QWidget &window)
{
    if (const xml::Element image = selectedImageOf(session)) {
        session.edit(RoadOperations::tr("Remove the image"), {{{image.file(), {xml::removeElement(image)}}}});
        return;
    }
    RoadSelection selection = roadSelectionOf(session);
    std::vector<roadwork::LaneRef> runs;
    for (const roadwork::LaneRef &lane : selection.lanes) {
        if (const roadwork::LaneRef first = runOf(roadNamed(session.project(), lane.road), lane).front();
            std::ranges::count(runs, first) == 0)
            runs.push_back(first);
    }
    selection.lanes = runs;
    // From the outside in, so that the ids of the others hold.
    std::ranges::sort(selection.lanes, {},
                      [](const roadwork::LaneRef &lane) { return -std::abs(lane.lane); });
    const auto removal = [&](roadwork::Draft &draft) {
        for (const roadwork::FurnitureRef &item : selection.furniture)
            removeFurniture(draft, item);
        for (const roadwork::LaneRef &lane : selection.lanes)
            removeLane(draft, lane);
        erase(draft, selection.pieces);
        return RoadSelection();
    };
    if (editSelectedRoads(session, RoadOperations::tr("Delete from the map"), window, removal))
        session.selection().set({});
}

std::string selectedRoadsText(Session &session, QWidget &window)
{
    const RoadSelection selection = roadSelectionOf(session);
    std::string text;
    const auto copy = [&, project = session.project()](const ReportProgress &progress) {
        text = selection.hasPieces() ? copyPieces(authoring::draftOf(project), selection.pieces) : "";
        progress(1.0);
    };
    try {
        if (!doOrAwait(isMany(selection), RoadOperations::tr("Copying the roads…"), window, copy))
            return {};
    } catch (const Refusal &refusal) {
        emit session.refused(Words::of(refusal.problem()));
        return {};
    }
    if (text.empty())
        emit session.refused(RoadOperations::tr("Select roads or junctions to copy."));
    return text;
}

bool copyRoads(Session &session, QWidget &window)
{
    const std::string text = selectedRoadsText(session, window);
    if (text.empty())
        return false;
    auto *data = new QMimeData;
    const QByteArray bytes = QByteArray::fromStdString(text);
    data->setData(roadsType, bytes);
    data->setData("text/plain", bytes); // Which is UTF-8, and is decoded only if it is asked for.
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

bool canPasteRoads()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(roadsType);
}

std::string copiedRoadsText()
{
    return canPasteRoads() ? QGuiApplication::clipboard()->mimeData()->data(roadsType).toStdString()
                           : std::string();
}

} // namespace twinlane
