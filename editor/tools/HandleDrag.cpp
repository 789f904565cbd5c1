#include "editor/tools/HandleDrag.h"

#include <QApplication>

namespace twinlane {

namespace {

constexpr double reach = 10.0; // Pixels.

void draw(Pen &pen, const HandleSet &set, std::optional<std::size_t> hovered)
{
    for (const auto &mark : set.marks)
        mark(pen);
    for (std::size_t i = 0; i < set.handles.size(); ++i) {
        const Handle &handle = set.handles[i];
        const Vec3 place = handle.place + Vec3{.z = 0.1};
        const double size = i == hovered ? 20.0 : 15.0;
        pen.dot(place, {0x15181d, 0.9F, 0.0, size + 3});
        pen.dot(place, {0xffffff, 1.0F, 0.0, size});
        pen.dot(place, {handle.color, 1.0F, 0.0, size - 6});
        if (i == hovered && !handle.label.isEmpty())
            pen.note(place, handle.label, handle.color);
    }
}

} // namespace

HandleDrag::HandleDrag(Session &session, Viewport &viewport) : m_session(session), m_viewport(viewport)
{
    const auto startOver = [this] {
        m_grip.reset();
        m_hovered.reset();
        refresh();
    };
    connect(&session, &Session::projectChanged, this, startOver);
    connect(&session.selection(), &Selection::changed, this, startOver);
    // Handles may stand relative to entities.
    connect(&session.playback(), &Playback::timeChanged, this, &HandleDrag::refresh);
    connect(&session.playback(), &Playback::historyChanged, this, &HandleDrag::refresh);
}

bool HandleDrag::hover(const Pick &pick)
{
    if (const std::optional<std::size_t> found = handleAt(pick.pixel);
        std::exchange(m_hovered, found) != found)
        show(m_set);
    return isHovering();
}

bool HandleDrag::press(const Pick &pick)
{
    if (!hover(pick))
        return false;
    const Handle &handle = m_set.handles[*m_hovered];
    m_grip = {handle, pick.pixel,
              m_viewport.camera().project(handle.place).value_or(pick.pixel) - pick.pixel};
    m_session.playback().setPlaying(false);
    return true;
}

void HandleDrag::move(const Pick &pick)
{
    m_grip->hasMoved =
        m_grip->hasMoved
        || (pick.pixel - m_grip->pressedAt).manhattanLength() >= QApplication::startDragDistance();
    if (!m_grip->hasMoved)
        return;
    const Project &project = m_session.project();
    try {
        DocumentSet documents = project.documents;
        authoring::apply(changeFor(*m_grip, pick), documents);
        show(handlesOf(loadProject(project.mainFile, std::move(documents), {}, &project),
                       m_session.playback(), m_session.selection().elements()));
    } catch (
        const Refusal &) { // The handle waits where it last could be, and a release there gives the reason.
        return;
    }
}

void HandleDrag::release(const Pick &pick)
{
    const Grip grip = *m_grip;
    cancel();
    if (grip.hasMoved)
        m_session.edit(grip.handle.editName, changeFor(grip, pick));
}

bool HandleDrag::cancel()
{
    const bool wasHolding = std::exchange(m_grip, std::nullopt).has_value();
    if (std::exchange(m_hovered, std::nullopt))
        refresh();
    return wasHolding;
}

std::optional<std::size_t> HandleDrag::handleAt(QPointF pixel) const
{
    std::optional<std::size_t> nearest;
    double least = reach;
    for (std::size_t i = 0; i < m_set.handles.size(); ++i) {
        const std::optional<QPointF> own = m_viewport.camera().project(m_set.handles[i].place);
        if (own && QLineF(*own, pixel).length() <= least) {
            least = QLineF(*own, pixel).length();
            nearest = i;
        }
    }
    return nearest;
}

authoring::Change HandleDrag::changeFor(const Grip &grip, const Pick &pick) const
{
    Pick held = m_viewport.pickAt(pick.pixel + grip.toMiddle);
    held.modifiers = pick.modifiers;
    return grip.handle.drop(m_session.project(), held);
}

void HandleDrag::refresh()
{
    if (!m_grip)
        show(handlesOf(m_session.project(), m_session.playback(), m_session.selection().elements()));
}

void HandleDrag::show(HandleSet set)
{
    m_set = std::move(set);
    if (m_set.handles.empty() && m_set.marks.empty())
        m_viewport.setSelectionMarks({});
    else
        m_viewport.setSelectionMarks(
            [shown = m_set, hovered = m_hovered](Pen &pen) { draw(pen, shown, hovered); });
}

} // namespace twinlane
