#include "editor/tools/MeetTool.h"

#include "editor/tools/Snapping.h"
#include "viewer/look/Words.h"

namespace twinlane {

QString MeetTool::hint() const
{
    if (!actor())
        return tr("Click the entity that is to adapt its speed to meet another · Esc to leave");
    if (!m_master)
        return tr("%1 is to meet whom? Click that entity · Esc to leave").arg(actorName());
    return tr("Click where %1 meets %2 · Ctrl suspends snapping to their paths · Esc to cancel")
        .arg(actorName(), toQt((*session().project().scenario)[m_master].name));
}

void MeetTool::preview(const Pick *pick)
{
    const Project &project = session().project();
    const AgentId other = m_master || !pick ? m_master : entityAt(*pick);
    viewport().setHovered(other ? Highlight{{(*project.scenario)[other].name}} : Highlight());
    viewport().setSketch({});
    viewport().setPreview({});
    if (!pick || !m_master)
        return;
    try {
        const authoring::Meeting meeting = meetingAt(*pick);
        std::vector<Figure> ghosts;
        for (const auto &[id, spot] :
             {std::pair(meeting.who, meeting.own), {meeting.master, meeting.masters}}) {
            const Entity &entity = (*project.scenario)[id];
            ghosts.push_back(
                ghostAt(*project.network, spot, entity.body, session().playback().colors().of(entity.name)));
            ghosts.back().label.clear();
        }
        ghosts.front().label = tr("They meet at %1").arg(Words::time(meeting.arrival, 1));
        viewport().setPreview(std::move(ghosts));
        viewport().setSketch([way = lifted(meeting.crossing), color = actorColor()](Pen &pen) {
            pen.dashes(way, {color, 0.9F, 0.15, 2.5});
        });
    } catch (const Refusal &refusal) {
        if (entityAt(*pick) == m_master) // It has just been clicked, which was no mistake.
            return;
        viewport().setSketch([place = pick->point, text = Words::of(refusal.problem())](Pen &pen) {
            pen.note(place, text, 0xff5d5d);
        });
    }
}

void MeetTool::click(const Pick &pick)
{
    if (!m_master) {
        if (entityAt(pick) != actor())
            m_master = entityAt(pick);
        return;
    }
    const Project &project = session().project();
    const QString name = tr("Have %1 meet %2").arg(actorName(), toQt((*project.scenario)[m_master].name));
    const authoring::Change change = authoring::addMeeting(project, history(), meetingAt(pick));
    cancel();
    session().edit(name, change);
    emit finished();
}

authoring::Meeting MeetTool::meetingAt(const Pick &pick) const
{
    if (session().playback().isStale()) // Its ids and paths are those of an earlier version.
        throw Refusal(Message("edit.stale-run", "the latest change is still being simulated"), {});
    return authoring::planMeeting(history(), actor(), m_master, now(), pick.point,
                                  !pick.modifiers.testFlag(Qt::ControlModifier));
}

} // namespace twinlane
