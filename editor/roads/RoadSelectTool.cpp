#include "editor/roads/RoadSelectTool.h"

#include "core/authoring/RoadChange.h"
#include "editor/session/Highlights.h"
#include "viewer/look/Words.h"

#include <QApplication>

namespace twinlane {

using namespace roadwork;

RoadSelectTool::RoadSelectTool(Session &session, Viewport &viewport, const TracingImage &image)
    : RoadTool(session, viewport), m_image(image), m_box(new QRubberBand(QRubberBand::Rectangle, &viewport))
{
    connect(&session, &Session::projectChanged, this, [this] {
        if (m_grip) // An undo in mid-drag.
            cancel();
    });
}

QString RoadSelectTool::usualHint() const
{
    if (m_hovered == RoadHandle::Role::Corner)
        return tr("Drag to move this point · Right-click to remove it · Ctrl suspends snapping");
    if (m_hovered)
        return m_hovered == RoadHandle::Role::Radius ? tr("Drag to change the bend's radius")
                                                     : tr("Drag to add a bend here");
    if (!session().selection().elements().empty())
        return tr("Drag to move · Click a road again for its whole street · Right-click for more · Delete to "
                  "remove");
    return tr("Click a road, junction, sign or object · N to draw a road · Right-drag to orbit · Middle-drag "
              "to pan");
}

RoadSelection RoadSelectTool::thingAt(const Pick &pick) const
{
    if (const std::optional<FurnitureRef> item =
            furnitureAt(*project().network, viewport().camera(), pick.pixel, pointAt(pick)))
        return {.furniture = {*item}};
    const Vec3 point = pointAt(pick);
    std::optional<Located> found = project().network->index().locate(point.xy(), {.z = point.z}, 2.5);
    // A junction's asphalt is more than its lanes.
    if (!found || (found->distance > 0.1 && project().network->road(found->place.road).junction.empty()))
        return {};
    const Road &road = project().network->road(found->place.road);
    const bool isInJunction =
        !road.junction.empty()
        && project().documents.root(project().roadFile).child("junction", "id", road.junction);
    return {isInJunction ? Pieces{.junctions = {road.junction}} : Pieces{.roads = {road.id}}};
}

std::optional<RoadHandle> RoadSelectTool::handleAt(const Pick &pick) const
{
    std::vector<RoadHandle> handles = handlesOf(project(), roadSelectionOf(session()));
    std::erase_if(handles, [&](const RoadHandle &handle) { return !isNear(pick, handle.place, 9.0); });
    return handles.empty() ? std::nullopt : std::optional(std::ranges::min(handles, {}, &RoadHandle::role));
}

void RoadSelectTool::press(const Pick &pick)
{
    cancel();
    Grip grip{pick, pointAt(pick), handleAt(pick)};
    for (const auto &[handle, place] : m_image.handles()) {
        if (isNear(pick, place))
            grip.imageHandle = handle;
    }
    Selection &selection = session().selection();
    if (const std::vector<ElementRef> things = grip.handle || grip.imageHandle
                                                   ? std::vector<ElementRef>()
                                                   : elementsOf(project(), thingAt(pick));
        !things.empty()) {
        grip.wasOnlySelected = selection.elements() == things;
        if (pick.modifiers.testFlag(Qt::ShiftModifier) || !selection.contains(things.front()))
            selection.pick(things.front(), pick.modifiers);
        grip.holdsSelection = true;
    }
    m_grip = grip;
}

Vec2 RoadSelectTool::shiftOf(const Grip &grip, const Pick &pick) const
{
    const Vec2 shift = (pointAt(pick, grip.point.z) - grip.point).xy();
    const double step = roadSelectionOf(session()).furniture.empty() ? 0.5 : 0.1;
    if (!snaps(pick))
        return shift;
    // Near an axis it keeps to it.
    const auto snapped = [&](double along, double across) {
        return std::abs(along) < std::abs(across) * 0.05 ? 0.0 : std::round(along / step) * step;
    };
    return {snapped(shift.x, shift.y), snapped(shift.y, shift.x)};
}

RoadEdit RoadSelectTool::editFor(const Grip &grip, const Pick &pick) const
{
    const Vec2 shift = shiftOf(grip, pick);
    if (grip.handle) {
        return [road = grip.handle->road,
                corners = grip.handle->cornersWith(project(), grip.handle->place.xy() + shift)](
                   Draft &draft) { return RoadSelection{{reshape(draft, road, corners)}}; };
    }
    return [selection = roadSelectionOf(session()), shift](Draft &draft) {
        RoadSelection moved;
        if (selection.hasPieces())
            moved.pieces = {roadwork::move(draft, selection.pieces, shift), selection.pieces.junctions};
        for (const FurnitureRef &item :
             selection.hasPieces() ? std::vector<FurnitureRef>() : selection.furniture)
            moved.furniture.push_back(moveFurniture(draft, item, shift));
        return moved;
    };
}

void RoadSelectTool::previewDrag(const Pick &pick)
{
    const Vec2 shift = shiftOf(*m_grip, pick);
    Vec3 place = m_grip->point + withZ(shift, 0.0);
    QString label = tr("%1 m").arg(Words::number(shift.length(), 1));
    std::vector<Polyline> outline;
    if (const std::optional<RoadHandle> &handle = m_grip->handle) {
        place = handle->place + withZ(shift, 0.0);
        const std::vector<Corner> corners = handle->cornersWith(project(), place.xy());
        const Chain chain = chainThrough(corners);
        if (!chain.segments.empty())
            outline.push_back(lineOf({.length = chain.length(),
                                      .planView = chain.geometry(),
                                      .sections = {{}},
                                      .elevation = {{{0.0, {place.z}}}}}));
        label = handle->role == RoadHandle::Role::Radius
                    ? tr("radius %1 m").arg(Words::number(corners[handle->corner].radius, 0))
                    : tr("%1 m long").arg(Words::number(chain.length(), 1));
    } else {
        const std::vector<std::string> ids = roadSelectionOf(session()).pieces.roads;
        std::vector<const Road *> roads(ids.size());
        std::ranges::transform(ids, roads.begin(),
                               [this](const std::string &id) { return &roadNamed(project(), id); });
        outline = linesOf(roads, shift);
    }
    preview(editFor(*m_grip, pick), outline, [place, label](Pen &pen) {
        drawHandle(pen, place, roadToolColor);
        pen.note(place, label, roadToolColor);
    });
}

void RoadSelectTool::move(const Pick &pick)
{
    if (!m_grip) {
        const std::optional<RoadHandle> handle = handleAt(pick);
        m_hovered = handle ? std::optional(handle->role) : std::nullopt;
        const RoadSelection thing = handle ? RoadSelection() : thingAt(pick);
        viewport().setHovered(
            thing.hasPieces() ? Highlight{.roads = highlightOf(project(), elementsOf(project(), thing)).roads}
                              : Highlight());
        show(thing.furniture.empty() ? Marks() : marksOf(project(), thing));
        return;
    }
    m_isDragging =
        m_isDragging
        || (pick.pixel - m_grip->pick.pixel).manhattanLength() >= QApplication::startDragDistance();
    if (!m_isDragging)
        return;
    if (m_grip->imageHandle) {
        viewport().setUnderlay(m_image.draggedTo(*m_grip->imageHandle, pointAt(pick, m_grip->point.z).xy()));
    } else if (m_grip->handle || m_grip->holdsSelection) {
        previewDrag(pick);
    } else {
        m_box->setGeometry(QRectF(m_grip->pick.pixel, pick.pixel).normalized().toRect());
        m_box->show();
    }
}

void RoadSelectTool::release(const Pick &pick)
{
    const std::optional<Grip> grip = m_grip;
    const bool wasDragging = cancel();
    const bool adds = pick.modifiers.testFlag(Qt::ShiftModifier);
    if (!grip)
        return;
    if (wasDragging && grip->imageHandle) {
        m_image.place(m_image.draggedTo(*grip->imageHandle, pointAt(pick, grip->point.z).xy()));
    } else if (wasDragging && grip->holdsSelection && isMany(roadSelectionOf(session()))) {
        editManyRoads(session(), tr("Move on the map"), *viewport().window(), editFor(*grip, pick));
    } else if (wasDragging && (grip->handle || grip->holdsSelection)) {
        editRoads(session(), grip->handle ? tr("Reshape a road") : tr("Move on the map"),
                  editFor(*grip, pick));
    } else if (wasDragging) {
        selectIn(QRectF(grip->pick.pixel, pick.pixel).normalized(), adds);
    } else if (!adds && !grip->imageHandle
               && (!grip->handle || grip->handle->role == RoadHandle::Role::Insertion)) {
        RoadSelection thing = thingAt(pick);
        if ((grip->wasOnlySelected || grip->handle) && !thing.pieces.roads.empty())
            thing.pieces.roads = streetOf(authoring::draftOf(project()), thing.pieces.roads.front());
        session().selection().set(elementsOf(project(), thing));
    }
}

bool RoadSelectTool::cancel()
{
    if (m_grip && m_grip->imageHandle)
        viewport().setUnderlay(m_image.picture());
    m_grip.reset();
    m_box->hide();
    show({});
    viewport().setHovered({});
    return std::exchange(m_isDragging, false);
}

/// The ordinary roads that lie wholly in the box.
void RoadSelectTool::selectIn(const QRectF &box, bool adds)
{
    RoadSelection selection = adds ? roadSelectionOf(session()) : RoadSelection();
    const std::set<std::string> known(selection.pieces.roads.begin(), selection.pieces.roads.end());
    for (const Road &road : project().network->roads()) {
        const auto isInside = [&](double share) {
            const std::optional<QPointF> pixel = viewport().camera().project(withZ(
                road.referenceAt(road.length * share).position, road.elevation.value(road.length * share)));
            return pixel && box.contains(*pixel);
        };
        if (road.junction.empty() && std::ranges::all_of(std::array{0.0, 0.5, 1.0}, isInside)
            && !known.contains(road.id))
            selection.pieces.roads.push_back(road.id);
    }
    session().selection().set(elementsOf(project(), selection));
}

} // namespace twinlane
