#include "editor/roads/RoadTools.h"

#include "editor/roads/RoadCommands.h"
#include "editor/roads/RoadPanels.h"
#include "viewer/look/Words.h"

namespace twinlane {

RoadTools::RoadTools(Session &session, Viewport &viewport, ToolBox &tools)
    : m_session(session),
      m_viewport(viewport),
      m_tools(tools),
      m_image(session, viewport),
      m_select(session, viewport, m_image),
      m_draw(session, viewport),
      m_roundabout(session, viewport, m_draw),
      m_split(session, viewport),
      m_lane(session, viewport),
      m_turn(session, viewport),
      m_furnish(session, viewport),
      m_measure(session, viewport),
      m_paste(session, viewport)
{
    new DrawRoadPanel(session, m_draw, tools, viewport);
    new FurnishPanel(m_furnish, tools, viewport);
    for (const Tool *tool : std::initializer_list<Tool *>{&m_roundabout, &m_split, &m_paste})
        connect(tool, &Tool::finished, &tools, &ToolBox::select);
    for (const PointsTool *tool : std::initializer_list<PointsTool *>{&m_draw, &m_furnish, &m_measure})
        connect(tool, &PointsTool::stepped, &tools, &ToolBox::changed);
    connect(&session, &Session::workspaceChanged, this, &RoadTools::followWorkspace);
    connect(&session, &Session::projectChanged, this, &RoadTools::showGuides);
    connect(&session.selection(), &Selection::changed, this, &RoadTools::showGuides);
    connect(&tools, &ToolBox::changed, this, [this, wasSelecting = true]() mutable {
        if (std::exchange(wasSelecting, m_tools.isSelecting()) != m_tools.isSelecting())
            showGuides();
    });
}

QStringList RoadTools::toolNames()
{
    return {"tool.road",  "tool.roundabout", "tool.split",  "tool.lane",
            "tool.turns", "tool.furnish",    "tool.measure"};
}

void RoadTools::addCommands(Commands &commands)
{
    const auto add = [&](const char *name, const QString &text, Qt::Key key, Tool &tool, const char *icon) {
        commands.addChoice(
            "tool", name, text, {key},
            [this, &commands, name, &tool] {
                m_session.setWorkspace(Workspace::Roads);
                m_tools.activate(tool);
                commands[name].setChecked(true);
                m_viewport.setFocus();
            },
            icon);
    };
    add("tool.road", tr("Road"), Qt::Key_N, m_draw, "road");
    add("tool.roundabout", tr("Roundabout"), Qt::Key_C, m_roundabout, "roundabout");
    add("tool.split", tr("Split"), Qt::Key_K, m_split, "split");
    add("tool.lane", tr("Lanes"), Qt::Key_L, m_lane, "lane");
    add("tool.turns", tr("Turns"), Qt::Key_U, m_turn, "turn");
    add("tool.furnish", tr("Signs and Objects"), Qt::Key_G, m_furnish, "sign");
    add("tool.measure", tr("Measure"), Qt::Key_E, m_measure, "measure");
    commands.add("roads.paste", tr("Paste Roads"), {}, [this] { carry(copiedRoadsText()); });
    commands.add("roads.duplicate", tr("Duplicate Roads"), {},
                 [this] { carry(selectedRoadsText(m_session, *m_viewport.window())); });

    // A new map opens where it can be worked on, and a blank one ready to draw. Queued, since opening resets
    // the tool.
    connect(
        &m_session, &Session::opened, this,
        [this, &commands] {
            const Project &project = m_session.project();
            if (m_session.isOpen() && project.mainFile == project.roadFile
                && m_session.storage().isHomeless(project.roadFile))
                m_session.setWorkspace(Workspace::Roads);
            if (!project.roadFile.empty() && project.network->roads().empty()
                && project.problems.list().empty()) {
                m_viewport.setCameraMode(CameraMode::Plan);
                m_viewport.frameAll();
                commands["tool.road"].trigger();
            }
        },
        Qt::QueuedConnection);
    connect(&m_session, &Session::opened, this, [this] { m_session.setWorkspace(Workspace::Scenario); });
}

void RoadTools::carry(const std::string &text)
{
    try {
        if (!text.empty() && m_paste.carry(text)) {
            m_session.setWorkspace(Workspace::Roads);
            m_tools.activate(m_paste);
        }
    } catch (const Refusal &refusal) {
        emit m_session.refused(Words::of(refusal.problem()));
    }
}

void RoadTools::followWorkspace()
{
    const bool isRoads = m_session.workspace() == Workspace::Roads;
    // A scenario's tool that has brought up its workspace stays.
    const bool isOwn =
        std::ranges::any_of(std::initializer_list<Tool *>{&m_select, &m_draw, &m_roundabout, &m_split,
                                                          &m_lane, &m_turn, &m_furnish, &m_measure, &m_paste},
                            [this](const Tool *tool) { return m_tools.isUsing(*tool); });
    m_tools.setSelectTool(isRoads ? &m_select : nullptr);
    if (isOwn != isRoads)
        m_tools.select();
    showGuides();
}

void RoadTools::showGuides()
{
    if (m_session.workspace() != Workspace::Roads) {
        m_viewport.setGuides({});
        return;
    }
    RoadSelection selection = roadSelectionOf(m_session);
    if (!m_tools.isSelecting())
        selection.pieces = {};
    const Project &project = m_session.project();
    const double ground = project.network->roads().empty()
                              ? 0.0
                              : std::min(project.network->roads().front().elevation.value(0.0), 0.0);
    m_viewport.setGuides(
        [this, marks = marksOf(project, selection), imageHandles = m_image.handles(), ground](Pen &pen) {
            drawGrid(pen, m_viewport.camera(), ground - 0.1 - m_viewport.camera().span / 2000);
            marks(pen);
            for (const auto &[handle, place] : imageHandles)
                drawHandle(pen, place, roadToolColor);
        });
}

void RoadTools::fillMenu(QMenu &menu, const Commands &commands, const Pick &pick)
{
    const Project &project = m_session.project();
    if (const std::optional<RoadHandle> handle = m_select.handleAt(pick);
        handle && handle->role != RoadHandle::Role::Insertion) {
        std::vector<roadwork::Corner> corners =
            roadwork::alignmentOf(roadNamed(project, handle->road)).corners;
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(handle->corner));
        menu.addAction(tr("Remove This Point"), this,
                       [this, road = handle->road, corners] {
                           tryRoadEdit(m_session, tr("Remove a point"), [&](roadwork::Draft &draft) {
                               return RoadSelection{{reshape(draft, road, corners)}};
                           });
                       })
            ->setEnabled(corners.size() > 1);
        return;
    }
    RoadSelection thing = m_select.thingAt(pick);
    const std::optional<Located> lane = thing.pieces.roads.empty() ? std::nullopt : m_select.laneAt(pick);
    if (lane && m_tools.isUsing(m_lane))
        thing = {.lanes = {{thing.onlyRoad(),
                            project.network->road(lane->place.road).sectionIndexAt(lane->place.s),
                            lane->place.lane}}};
    if (const std::vector<ElementRef> elements = elementsOf(project, thing);
        !elements.empty() && !m_session.selection().contains(elements.front()))
        m_session.selection().set(elements);
    if (lane) {
        menu.addAction(tr("Split Here"), this, [this, road = thing.onlyRoad(), s = lane->place.s] {
            tryRoadEdit(m_session, tr("Split a road"), [&](roadwork::Draft &draft) {
                return RoadSelection{{{split(draft, road, s).back()}}};
            });
        });
    }
    commands.fill(menu, roadCommandsFor(project, roadSelectionOf(m_session))
                            + QStringList{"", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete"});
}

} // namespace twinlane
