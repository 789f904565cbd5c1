#include "editor/tools/ToolBox.h"

#include "core/authoring/Surveys.h"
#include "core/authoring/Traffic.h"
#include "editor/profiles/ProfileOperations.h"
#include "editor/roads/RoadOperations.h"
#include "editor/session/Operations.h"
#include "editor/session/TrafficSelection.h"
#include "editor/time/Interventions.h"
#include "editor/twin/SurveyModel.h"
#include "viewer/look/Words.h"

#include <QGuiApplication>

namespace twinlane {

ToolBox::ToolBox(Session &session, Viewport &viewport)
    : m_session(session),
      m_viewport(viewport),
      m_select(session, viewport),
      m_place(session, viewport),
      m_route(session, viewport),
      m_trajectory(session, viewport),
      m_meet(session, viewport),
      m_block(session, viewport),
      m_entrance(session, viewport),
      m_flow(session, viewport),
      m_heat(session, viewport)
{
    connect(&viewport, &Viewport::pointerPressed, this, [this](const Pick &pick) { m_active->press(pick); });
    connect(&viewport, &Viewport::pointerMoved, this, [this](const Pick &pick) {
        m_active->move(pick);
        emit changed();
    });
    connect(&viewport, &Viewport::pointerReleased, this, &ToolBox::release);
    connect(&viewport, &Viewport::pointerLeft, this, [this] {
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            m_active->leave();
    });
    for (const ActorTool *tool : std::initializer_list<ActorTool *>{&m_route, &m_trajectory, &m_meet}) {
        connect(tool, &Tool::finished, this, &ToolBox::select);
        connect(tool, &ActorTool::stepped, this, &ToolBox::changed);
        connect(tool, &ActorTool::refused, this,
                [this](const Problem &problem) { emit notice(Words::of(problem)); });
    }
    for (const Tool *tool : std::initializer_list<Tool *>{&m_place, &m_block, &m_entrance, &m_flow})
        connect(tool, &Tool::finished, this, &ToolBox::select);
    connect(&session, &Session::refused, this, &ToolBox::notice);
    connect(&session, &Session::remarked, this, &ToolBox::notice);
    connect(&session, &Session::projectChanged, &m_flow, &FlowTool::cancel); // Its origin may be gone.
    connect(&session, &Session::opened, this, &ToolBox::select);
    connect(&session.selection(), &Selection::changed, this, &ToolBox::changed);
}

void ToolBox::place(const authoring::Model &model)
{
    m_place.setModel(model);
    activate(m_place);
}

void ToolBox::bindPlacing(PlaceTool::Binding binding, const std::string &anchor)
{
    m_place.bind(binding, anchor);
    emit changed();
}

void ToolBox::placeAt(const authoring::Model &model, const Pick &pick)
{
    m_place.bind(PlaceTool::Binding::Lane, {});
    place(model);
    m_place.press(pick);
    release(pick);
    select();
}

void ToolBox::bringIn(AgentKind kind, const std::optional<Pick> &pick)
{
    m_entrance.setKind(kind);
    activate(m_entrance);
    if (pick) {
        release(*pick);
        select();
    }
}

void ToolBox::escape()
{
    if (m_active->cancel())
        emit changed();
    else if (isSelecting())
        m_session.selection().set({});
    else
        select();
}

bool ToolBox::canDelete() const
{
    return !surveyPartsIn(m_session).empty() || hasRoadsInHand(m_session) || canDeleteProfilePart(m_session)
           || !removableIn(m_session).empty() || m_session.selectedAmbientAgent()
           || !trafficPartsOf(m_session.project(), m_session.selection().elements()).isEmpty();
}

void ToolBox::deleteFromTraffic()
{
    const TrafficParts parts = trafficPartsOf(m_session.project(), m_session.selection().elements());
    const auto removal = [&](const Project &project) {
        return authoring::removeFromTraffic(project, parts.elements, parts.archetypes);
    };
    if (!parts.isEmpty() && m_session.tryTrafficEdit(tr("Delete from the traffic"), removal))
        m_session.selection().set({}); // These go by their position, which others now have.
}

void ToolBox::deleteFromSurvey()
{
    const std::vector<ElementRef> parts = surveyPartsIn(m_session);
    m_session.selection().set({}); // Distances go by their position, which others will have.
    const auto tapeCount = [this] {
        return surveyElement(m_session.project()).child("Distances").children().size();
    };
    const std::size_t tapesBefore = tapeCount();
    m_session.tryEdit(tr("Delete from the survey"),
                      [&](const Project &project) { return authoring::removeFromSurvey(project, parts); });
    if (tapeCount() < tapesBefore)
        emit notice(
            tr("Distances that were deleted: %1. Ctrl+Z brings all back.").arg(tapesBefore - tapeCount()));
}

void ToolBox::deleteSelected()
{
    m_active->cancel();
    if (!surveyPartsIn(m_session).empty())
        deleteFromSurvey();
    else if (hasRoadsInHand(m_session))
        deleteRoadSelection(m_session, *m_viewport.window());
    else if (canDeleteProfilePart(m_session))
        deleteProfilePart(m_session);
    else if (const std::vector<ElementRef> elements = removableIn(m_session); !elements.empty())
        deleteElements(m_session, elements);
    else if (m_session.selectedAmbientAgent())
        removeSelectedAgent(m_session);
    else
        deleteFromTraffic();
}

void ToolBox::activate(Tool &tool)
{
    m_active->cancel();
    m_active = &tool;
    m_viewport.setCursor(isSelecting() ? Qt::ArrowCursor : Qt::CrossCursor);
    emit changed();
}

void ToolBox::release(const Pick &pick)
{
    try {
        m_active->release(pick);
        emit changed();
    } catch (const Refusal &refusal) {
        emit changed(); // First, or else the hint would cover the notice.
        emit notice(Words::of(refusal.problem()));
    }
}

} // namespace twinlane
