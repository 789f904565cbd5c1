#pragma once

#include "editor/tools/BlockTool.h"
#include "editor/tools/EntranceTool.h"
#include "editor/tools/FlowTool.h"
#include "editor/tools/HeatTool.h"
#include "editor/tools/MeetTool.h"
#include "editor/tools/PlaceTool.h"
#include "editor/tools/RouteTool.h"
#include "editor/tools/SelectTool.h"
#include "editor/tools/TrajectoryTool.h"

namespace twinlane {

/// Feeds the viewport's pointer to the active tool, and carries out the commands that act on the selection.
class ToolBox : public QObject
{
    Q_OBJECT

public:
    ToolBox(Session &session, Viewport &viewport);

    [[nodiscard]] bool isSelecting() const { return m_active == m_selecting; }
    [[nodiscard]] bool isUsing(const Tool &tool) const { return m_active == &tool; }
    [[nodiscard]] bool isPlacing() const { return m_active == &m_place; }
    [[nodiscard]] bool isDrawingTrajectory() const { return m_active == &m_trajectory; }
    [[nodiscard]] QString hint() const { return m_active->hint(); }

    /// Null brings back the scenario's.
    void setSelectTool(Tool *tool) { m_selecting = tool ? tool : &m_select; }
    void activate(Tool &tool);
    void select() { activate(*m_selecting); }
    void block() { activate(m_block); }
    /// Adds an agent in mid-run: where the next click is, or at once.
    void bringIn(AgentKind kind, const std::optional<Pick> &pick = {});
    void addFlow() { activate(m_flow); }
    void paintHeat() { activate(m_heat); }
    void drawRoute() { activate(m_route); }
    void drawTrajectory() { activate(m_trajectory); }
    void setTrajectoriesTimed(bool isTimed) { m_trajectory.setTimed(isTimed); }
    void arrangeMeeting() { activate(m_meet); }
    void place(const authoring::Model &model);
    void bindPlacing(PlaceTool::Binding binding, const std::string &anchor);
    /// Adds an entity at once, as a click on a lane with its tool would.
    void placeAt(const authoring::Model &model, const Pick &pick);
    /// Cancels a drag, or else leaves the tool, or else clears the selection.
    void escape();
    [[nodiscard]] bool canDelete() const;
    /// Deletes the selected roads or entities, or else the selected parts of the traffic. An ambient agent
    /// goes from the playhead on.
    void deleteSelected();

Q_SIGNALS:
    /// The tool or its hint.
    void changed();
    void notice(const QString &text);

private:
    void release(const Pick &pick);
    void deleteFromTraffic();
    void deleteFromSurvey();

    Session &m_session;
    Viewport &m_viewport;
    SelectTool m_select;
    PlaceTool m_place;
    RouteTool m_route;
    TrajectoryTool m_trajectory;
    MeetTool m_meet;
    BlockTool m_block;
    EntranceTool m_entrance;
    FlowTool m_flow;
    HeatTool m_heat;
    Tool *m_selecting = &m_select;
    Tool *m_active = &m_select;
};

} // namespace twinlane
