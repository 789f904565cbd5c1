#include "editor/tools/RouteTool.h"

#include "core/authoring/Courses.h"
#include "core/authoring/Ways.h"
#include "core/history/Picking.h"
#include "editor/tools/Snapping.h"

namespace twinlane {

QString RouteTool::hint() const
{
    if (!actor())
        return tr("Click the entity that is to get a route · Esc to leave");
    if (m_legs.empty())
        return tr("%1: click a lane that its route leads through · Esc to leave").arg(actorName());
    return tr("Click the next waypoint · Enter or double-click to finish · Backspace takes one back · Esc to "
              "cancel");
}

void RouteTool::preview(const Pick *pick)
{
    const std::optional<Leg> next = pick ? legTo(*pick) : std::nullopt;
    viewport().setSketch([legs = m_legs, next, color = actorColor()](Pen &pen) {
        constexpr QRgb noWay = 0xff5d5d;
        for (const Leg &leg : legs)
            pen.line(lifted(leg.course), {color, 0.9F, 0.5, 3.0});
        for (const Leg &leg : legs)
            pen.dot(lifted(leg.course).back(), {0xffffff, 1.0F, 0.0, 12.0});
        if (next && next->course.empty()) {
            pen.dot(lifted({next->clicked}).back(), {noWay, 1.0F, 0.0, 12.0});
            pen.note(next->clicked, tr("No way leads here"), noWay);
        } else if (next) {
            pen.dashes(lifted(next->course), {color, 0.9F, 0.5, 3.0});
            pen.dot(lifted(next->course).back(), {color, 1.0F, 0.0, 12.0});
        }
    });
}

void RouteTool::click(const Pick &pick)
{
    if (!m_legs.empty() && (isAt(pick, m_legs.back().clicked) || isAt(pick, m_legs.back().course.back()))) {
        finish();
        return;
    }
    if (!start().road)
        throw Refusal(Message("edit.route-start", "%1 does not start on a lane, so it cannot have a route"),
                      {}, {actorName().toStdString()});
    const std::optional<Leg> leg = legTo(pick);
    if (leg && leg->course.empty())
        throw Refusal(Message("edit.no-way", "no way leads to this lane in its direction of travel"), {});
    if (leg)
        m_legs.push_back(*leg);
}

void RouteTool::finish()
{
    std::vector<LanePlace> waypoints{start()};
    for (const Leg &leg : m_legs)
        waypoints.push_back(leg.end);
    const QString name = tr("Set the route of %1").arg(actorName());
    const authoring::Change change = authoring::setRoute(session().project(), actor(), waypoints);
    cancel();
    session().edit(name, change);
    emit finished();
}

LanePlace RouteTool::start() const
{
    LanePlace place = sampleNamed(history(), actorName().toStdString(), Time()).place;
    place.offset = 0.0;
    return place;
}

std::optional<RouteTool::Leg> RouteTool::legTo(const Pick &pick) const
{
    const Project &project = session().project();
    const LanePlace from = m_legs.empty() ? start() : m_legs.back().end;
    const std::optional<LanePlace> place =
        snapToLane(*project.network, pick.point, (*project.scenario)[actor()].body.kind, false);
    if (!place || !from.road)
        return std::nullopt;
    return Leg{*place, pick.point, authoring::courseBetween(*project.network, from, *place)};
}

} // namespace twinlane
