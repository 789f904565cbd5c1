#include "editor/shell/ViewportPanel.h"

#include "editor/session/Highlights.h"
#include "editor/shell/PlacingCommands.h"
#include "editor/story/ActionMenu.h"
#include "editor/time/TimeTools.h"
#include "editor/tools/Snapping.h"
#include "viewer/Subject.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Words.h"

#include <QHBoxLayout>
#include <QMenu>

namespace twinlane {

namespace {

constexpr std::array cameraCommands{"camera.orbit", "camera.plan", "camera.follow"}; // By CameraMode.

constexpr std::array overlayNames{"view.sensors",       "view.schedules", "view.locks",
                                  "view.invalidations", "view.laneGraph", "view.detail",
                                  "view.speed",         "view.heat"}; // By Overlay.

} // namespace

ViewportPanel::ViewportPanel(Session &session, Commands &commands, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_commands(commands),
      m_viewport(session.playback()),
      m_tools(session, m_viewport),
      m_roadTools(session, m_viewport, m_tools),
      m_legend(new Legend),
      m_attribution(new Label({}, "attribution"))
{
    addToolCommands();
    addViewCommands();
    m_roadTools.addCommands(commands);
    m_legend->follow(session.playback(), m_viewport.overlays());

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(&m_viewport);
    auto *top = new QHBoxLayout;
    m_overlayChips = makeChips(QStringList{"view.paths", "view.labels"} + overlayCommands(), false);
    m_cameraChips = makeChips({cameraCommands.begin(), cameraCommands.end()}, true);
    top->addWidget(m_overlayChips);
    top->addStretch();
    top->addWidget(m_cameraChips);
    auto *overlay = new QVBoxLayout(&m_viewport);
    overlay->setContentsMargins(12, 12, 12, 12);
    overlay->addLayout(top);
    overlay->setSizeConstraint(QLayout::SetNoConstraint); // The chips give way instead.
    overlay->addStretch(1);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_legend, 0, Qt::AlignLeft | Qt::AlignBottom);
    bottom->addStretch();
    bottom->addWidget(m_attribution, 0, Qt::AlignBottom);
    overlay->addLayout(bottom);
    m_commands["view.sensors"].setChecked(true);
    m_commands["view.invalidations"].setChecked(true);

    connect(&session, &Session::opened, &m_viewport, &Viewport::frameOpening);
    connect(&session, &Session::projectChanged, this, [this] {
        const Project &project = m_session.project();
        m_viewport.showRoads(project.network);
        const QString credit = toQt(project.documents.root(project.roadFile)
                                        .child("header")
                                        .child("userData", "code", "attribution")
                                        .value("value"));
        m_attribution->setText(credit == "Made-up data" ? tr("Made-up data")
                                                        : credit); // That of the examples.
        m_attribution->setVisible(!m_attribution->text().isEmpty());
        showSelection();
    });
    connect(&session, &Session::workspaceChanged, this, &ViewportPanel::showSelection);
    connect(&session.selection(), &Selection::changed, this, &ViewportPanel::showSelection);
    connect(&m_viewport, &Viewport::menuRequested, this, &ViewportPanel::showMenu);
}

QStringList ViewportPanel::overlayCommands()
{
    return {overlayNames.begin(), overlayNames.end()};
}

void ViewportPanel::resizeEvent(QResizeEvent * /*event*/)
{
    arrangeChips();
}

bool ViewportPanel::isOffered(Overlay overlay) const
{
    const Project &project = m_session.project();
    return overlay == Overlay::Sensors ? project.runProfiles != nullptr : project.traffic.isOn();
}
void ViewportPanel::arrangeChips()
{
    if (!m_overlayChips) // The toggles are set before their chips are made.
        return;
    QList<QAction *> offered{&m_commands["view.paths"], &m_commands["view.labels"]};
    for (std::size_t i = 0; i < overlayNames.size(); ++i) {
        if (isOffered(static_cast<Overlay>(i)))
            offered.append(&m_commands[overlayNames.at(i)]);
    }
    m_overlayChips->arrange(offered, width() - m_cameraChips->sizeHint().width() - 32);
}

void ViewportPanel::addToolCommands()
{
    m_commands
        .addChoice(
            "tool", "tool.select", tr("Select"), {Qt::Key_S}, [this] { m_tools.select(); }, "select")
        .setChecked(true);
    addPlacingCommands(m_commands, m_session, m_tools, m_viewport);
    m_commands.addChoice(
        "tool", "tool.block", tr("Block"), {Qt::Key_B}, [this] { m_tools.block(); }, "block");
    m_commands.addChoice("tool", "tool.flow", tr("Flow"), {Qt::Key_O}, [this] { m_tools.addFlow(); }, "flow");
    m_commands.addChoice(
        "tool", "tool.heat", tr("Heat"), {Qt::Key_H},
        [this] {
            m_commands["view.heat"].setChecked(true);
            m_tools.paintHeat();
        },
        "heat");
    m_commands.add(
        "edit.delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
        [this] { m_tools.deleteSelected(); }, "delete");
    m_commands.add("edit.escape", tr("Cancel or Deselect"), {Qt::Key_Escape}, [this] { m_tools.escape(); });
    connect(&m_tools, &ToolBox::changed, this, [this] {
        if (m_tools.isSelecting())
            m_commands["tool.select"].setChecked(true);
    });
}

void ViewportPanel::addViewCommands()
{
    const std::array titles{tr("3D"), tr("Plan"), tr("Follow")};
    for (std::size_t i = 0; i < titles.size(); ++i) {
        m_commands
            .addChoice("camera", cameraCommands.at(i), titles.at(i), {QKeySequence(QString::number(i + 1))},
                       [this, i] { m_viewport.setCameraMode(static_cast<CameraMode>(i)); })
            .setChecked(i == 0);
    }
    connect(&m_viewport, &Viewport::cameraModeChanged, this, [this] {
        m_commands[cameraCommands.at(static_cast<std::size_t>(m_viewport.cameraMode()))].setChecked(true);
    });
    m_commands.add("view.frameSelection", tr("&Frame the Selection"), {Qt::Key_F},
                   [this] { m_viewport.frameSelected(); });
    m_commands.add("view.frameAll", tr("Frame &All"), {Qt::SHIFT | Qt::Key_F},
                   [this] { m_viewport.frameAll(); });

    addToggle("view.paths", tr("Paths"), 0x4c9aff, true,
              [this](bool shown) { m_viewport.setPathsVisible(shown); });
    addToggle("view.labels", tr("Labels"), 0xdfe3ea, true,
              [this](bool shown) { m_viewport.setLabelsVisible(shown); });
    for (std::size_t i = 0; i < overlayNames.size(); ++i) {
        const auto overlay = static_cast<Overlay>(i);
        addToggle(overlayNames.at(i), Legend::titleOf(overlay), Legend::colorOf(overlay), false,
                  [this, overlay](bool shown) {
                      if (shown)
                          m_overlays.insert(overlay);
                      else
                          m_overlays.erase(overlay);
                      m_viewport.setOverlays(m_overlays);
                      showOverlays();
                  });
    }
}

void ViewportPanel::addToggle(const QString &name, const QString &text, const QColor &color, bool isOn,
                              const std::function<void(bool)> &setShown)
{
    QAction &action = m_commands.add(name, text, {}, [] {});
    action.setCheckable(true);
    action.setIcon(icon("ring", QColor(0x8b94a3)));
    connect(&action, &QAction::toggled, this, [&action, color, setShown](bool shown) {
        action.setIcon(shown ? icon("dot", color) : icon("ring", QColor(0x8b94a3)));
        setShown(shown);
    });
    action.setChecked(isOn);
}

ChipRow *ViewportPanel::makeChips(const QStringList &commands, bool isExclusive) const
{
    QList<QAction *> actions;
    for (const QString &command : commands)
        actions.append(&m_commands[command]);
    return new ChipRow(actions, isExclusive);
}

void ViewportPanel::showSelection()
{
    m_viewport.setSelected(highlightOf(m_session.project(), m_session.selection().elements()));
    m_commands["edit.delete"].setEnabled(m_tools.canDelete());
    showOverlays();
}

void ViewportPanel::showOverlays()
{
    OverlaySet explained = m_overlays;
    std::erase_if(explained, [this](Overlay overlay) { return !isOffered(overlay); });
    if (!m_session.project().profiles) // Robots have no cones.
        explained.erase(Overlay::Sensors);
    if (m_session.selectedAmbientAgent() && isOffered(Overlay::Schedules))
        explained.insert({Overlay::Schedules, Overlay::Locks});
    arrangeChips();
    m_legend->setOverlays(explained);
}

void ViewportPanel::showMenu(const Pick &pick)
{
    QMenu menu(this);
    if (m_session.workspace() == Workspace::Roads) {
        m_roadTools.fillMenu(menu, m_commands, pick);
    } else if (m_session.workspace() == Workspace::Twin) {
        m_commands.fill(menu, {"tool.point", "tool.mark", "tool.tape", "", "twin.import", "twin.paste", "",
                               "view.frameSelection", "edit.delete"});
    } else if (pick.agent || pick.prop) {
        const ElementRef element =
            elementOf(pick, m_session.playback().history(), m_session.project()).value();
        if (!m_session.selection().contains(element))
            m_session.selection().set({element});
        if (const AgentId entity = m_session.project().scenario->findEntity(pick.agentName))
            fillActionMenu(*menu.addMenu(tr("Add an Action")), m_session, entity,
                           m_session.playback().time());
        if (pick.agent)
            m_commands.fill(menu, {"", "intervene.speed", "intervene.wheel", "intervene.remove", ""});
        else if (subjectOf(element) == Subject::Signals)
            m_commands.fill(menu, {"intervene.signal", ""});
        m_commands.fill(menu, pick.agent
                                  ? QStringList{"view.frameSelection", "camera.follow", "", "edit.rename",
                                                "edit.copy", "edit.duplicate", "edit.delete"}
                                  : QStringList{"view.frameSelection", "", "edit.delete"});
    } else if (pick.road) {
        fillAddHereMenu(*menu.addMenu(tr("Add Here")), m_tools, pick);
        QMenu *later = menu.addMenu(tr("Add from the Playhead On"));
        for (const AgentKind kind : TimeTools::entrants())
            later->addAction(icon(kind), Words::of(kind), this,
                             [this, kind, &pick] { m_tools.bringIn(kind, pick); });
        menu.addAction(tr("Look from a Driver's Seat Here"), this, [this, &pick] {
            m_viewport.lookFrom(
                snapToLane(m_session.playback().history().network(), pick.point, AgentKind::Car, false)
                    .value_or(pick.road->place));
        });
    }
    m_commands.fill(menu, {"", "view.frameAll"});
    menu.exec(m_viewport.mapToGlobal(pick.pixel.toPoint()));
}

} // namespace twinlane
