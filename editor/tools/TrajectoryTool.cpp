#include "editor/tools/TrajectoryTool.h"

#include "core/authoring/Courses.h"
#include "core/authoring/EntityXml.h"
#include "core/authoring/Models.h"
#include "core/authoring/Ways.h"
#include "core/base/Text.h"
#include "core/history/Picking.h"
#include "editor/tools/Snapping.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

constexpr double leastSpeed = 0.1;

} // namespace

QString TrajectoryTool::hint() const
{
    if (!actor())
        return tr("Click the entity that is to follow a trajectory · Esc to leave");
    if (m_points.empty())
        return tr("%1, from %2: click point by point, or drag to draw · Esc to leave")
            .arg(actorName(), Words::time(now()));
    return tr(
        "Click or drag on · Enter or double-click to finish · Backspace takes a point back · Esc to cancel");
}

void TrajectoryTool::press(const Pick &pick)
{
    session().playback().setPlaying(false);
    if (!isUnderWay() && entityAt(pick) && entityAt(pick) != actor()) // So that a stroke can begin on it.
        session().selection().set({(*session().project().scenario)[entityAt(pick)].origin.element});
    if (actor())
        m_stroke = {m_points.empty() && entityAt(pick) ? origin().pose.position : pick.point};
}

void TrajectoryTool::preview(const Pick *pick)
{
    if (pick && !m_stroke.empty() && !isAt(*pick, m_stroke.back()))
        m_stroke.push_back(pick->point);
    Polyline drawn{origin().pose.position};
    drawn.insert(drawn.end(), m_points.begin(), m_points.end());
    Polyline next{drawn.back()};
    next.insert(next.end(), m_stroke.begin(), m_stroke.end());
    if (pick)
        next.push_back(pick->point);

    double length = 0.0;
    for (const Polyline *line : {&drawn, &next}) {
        for (std::size_t i = 1; i < line->size(); ++i)
            length += ((*line)[i] - (*line)[i - 1]).xy().length();
    }
    const QString label =
        tr("%1 m · %2").arg(Words::fixed(length, 1), Words::time(now() + fromSeconds(length / speed()), 1));
    viewport().setSketch([drawn = lifted(drawn), next = lifted(next), label, color = actorColor()](Pen &pen) {
        pen.line(drawn, {color, 1.0F, 0.15, 3.0});
        pen.dashes(next, {color, 0.9F, 0.15, 2.5});
        for (std::size_t i = 1; i < drawn.size(); ++i)
            pen.dot(drawn[i], {0xffffff, 1.0F, 0.0, 10.0});
        if (next.size() > 1)
            pen.note(next.back(), label, color);
    });
}

void TrajectoryTool::click(const Pick &pick)
{
    constexpr double handPixels = 2.5; // What is finer than this is a tremor.
    constexpr double leastLeg = 0.1;
    Polyline stroke = std::exchange(m_stroke, {});
    if (stroke.empty()) // Esc has dropped it.
        return;
    const bool isClick = stroke.size() == 1;
    if (isClick && m_points.empty() && entityAt(pick))
        return;
    if (isClick && !m_points.empty() && isAt(pick, m_points.back())) {
        finish();
        return;
    }
    if (!isClick)
        stroke.push_back(pick.point);
    const Camera &camera = viewport().camera();
    for (const Vec3 point : authoring::simplified(stroke, handPixels * camera.span / camera.size.height())) {
        if ((point - (m_points.empty() ? origin().pose.position : m_points.back())).xy().length() >= leastLeg)
            m_points.push_back(roundedByHand(point));
    }
}

void TrajectoryTool::finish()
{
    if (m_points.empty())
        return;
    Polyline points = m_points;
    points.insert(points.begin(), origin().pose.position);
    std::vector<xml::NewElement> actions{authoring::followTrajectory(
        actorName().toStdString(), points, m_isTimed ? std::optional(speed()) : std::nullopt)};
    if (!m_isTimed && origin().speed <= leastSpeed)
        actions.push_back(
            authoring::speedAction(formatRounded(speed(), 6)).children.front().children.front());
    const QString name = tr("Draw a trajectory for %1").arg(actorName());
    const authoring::Change change =
        authoring::startActions(session().project(), history(), actor(), now(), actions);
    cancel();
    session().edit(name, change);
    emit finished();
}

void TrajectoryTool::takeBack()
{
    m_stroke.clear();
    if (!m_points.empty())
        m_points.pop_back();
}

void TrajectoryTool::reset()
{
    m_points.clear();
    m_stroke.clear();
}

AgentSample TrajectoryTool::origin() const
{
    return sampleNamed(history(), actorName().toStdString(), now());
}

double TrajectoryTool::speed() const
{
    const double usual = authoring::modelOf((*session().project().scenario)[actor()].body.kind).usualSpeed;
    return origin().speed > leastSpeed ? origin().speed : std::max(usual, 1.0);
}

} // namespace twinlane
