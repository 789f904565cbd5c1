#include "editor/tools/ActorTool.h"

#include "core/history/Picking.h"
#include "editor/session/Highlights.h"
#include "viewer/look/Words.h"

#include <QKeyEvent>

namespace twinlane {

ActorTool::ActorTool(Session &session, Viewport &viewport) : Tool(session, viewport)
{
    viewport.installEventFilter(this);
    // What has been clicked belongs to one entity, in one version of the project.
    const auto startOver = [this] {
        if (isUnderWay())
            cancel();
    };
    connect(&session, &Session::projectChanged, this, startOver);
    connect(&session.selection(), &Selection::changed, this, startOver);
}

void ActorTool::move(const Pick &pick)
{
    m_pointer = pick;
    show();
}

void ActorTool::release(const Pick &pick)
{
    session().playback().setPlaying(false);
    m_pointer = pick;
    if (actor() && !takesActor(pick))
        click(pick);
    else if (const AgentId entity = entityAt(pick))
        session().selection().set({(*session().project().scenario)[entity].origin.element});
    if (m_pointer) // Unless the click has finished the job.
        show();
}

bool ActorTool::cancel()
{
    const bool wasUnderWay = isUnderWay();
    reset();
    m_pointer.reset();
    viewport().setSketch({});
    viewport().setPreview({});
    viewport().setHovered({});
    return wasUnderWay;
}

void ActorTool::leave()
{
    m_pointer.reset();
    show();
}

AgentId ActorTool::actor() const
{
    // An action stands for the entity that carries it out.
    const std::vector<std::string> names =
        highlightOf(session().project(), session().selection().elements()).agents;
    const bool isPresent =
        names.size() == 1 && sampleNamed(history(), names.front(), now()).status != AgentStatus::Absent;
    return isPresent ? session().project().scenario->findEntity(names.front()) : AgentId();
}

QString ActorTool::actorName() const
{
    return toQt((*session().project().scenario)[actor()].name);
}

QRgb ActorTool::actorColor() const
{
    return session().playback().colors().of(actorName().toStdString()).rgb();
}

AgentId ActorTool::entityAt(const Pick &pick) const
{
    return pick.agent ? session().project().scenario->findEntity(pick.agentName) : AgentId();
}

bool ActorTool::isAt(const Pick &pick, Vec3 point) const
{
    constexpr double reach = 7.0; // Pixels.
    const std::optional<QPointF> pixel = viewport().camera().project(point);
    return pixel && QLineF(*pixel, pick.pixel).length() <= reach;
}

bool ActorTool::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    if (!key || !isUnderWay() || !actor())
        return false;
    const bool finishes = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (!finishes && key->key() != Qt::Key_Backspace && key->key() != Qt::Key_Delete)
        return false;
    event->accept(); // Or else the window's shortcut would delete the entity.
    if (event->type() != QEvent::KeyPress)
        return true;
    try {
        if (finishes) {
            finish();
        } else {
            takeBack();
            show();
        }
        emit stepped();
    } catch (const Refusal &refusal) {
        emit stepped();
        emit refused(refusal.problem());
    }
    return true;
}

void ActorTool::show()
{
    const bool offersEntity = m_pointer && entityAt(*m_pointer) && (!actor() || takesActor(*m_pointer));
    viewport().setHovered(offersEntity ? Highlight{{m_pointer->agentName}} : Highlight());
    if (actor()) {
        preview(m_pointer && !offersEntity ? &*m_pointer : nullptr);
    } else {
        viewport().setSketch({});
        viewport().setPreview({});
    }
}

Polyline lifted(Polyline points)
{
    for (Vec3 &point : points)
        point.z += 0.16; // Clear of a kerb.
    return points;
}

} // namespace twinlane
