#include "editor/shell/WorkspaceBar.h"

#include "editor/shell/ToolLabels.h"

#include <QCoreApplication>
#include <QFrame>
#include <QHBoxLayout>
#include <QToolButton>

namespace twinlane {

namespace {

struct WorkspaceBar {
    Q_DECLARE_TR_FUNCTIONS(WorkspaceBar)
};

QToolButton *buttonFor(QAction &action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(&action);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

void addWorkspaces(QToolBar &bar, Commands &commands, Session &session,
                   const std::array<QStringList, 4> &tools)
{
    const auto switchTo = [&](Workspace workspace, const char *name, const QString &title, Qt::Key key) {
        return &commands.addChoice("workspace", name, title, {Qt::CTRL | key},
                                   [&session, workspace] { session.setWorkspace(workspace); });
    };
    const std::array switches{
        switchTo(Workspace::Roads, "workspace.roads", WorkspaceBar::tr("Roads"), Qt::Key_1),
        switchTo(Workspace::Scenario, "workspace.scenario", WorkspaceBar::tr("Scenario"), Qt::Key_2),
        switchTo(Workspace::Profiles, "workspace.profiles", WorkspaceBar::tr("Profiles"), Qt::Key_3),
        switchTo(Workspace::Twin, "workspace.twin", WorkspaceBar::tr("Twin"), Qt::Key_4)};
    auto *frame = new QFrame;
    frame->setObjectName("workspaces");
    auto *row = new QHBoxLayout(frame);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(2);
    for (QAction *action : switches)
        row->addWidget(buttonFor(*action));
    bar.addWidget(frame);
    commands.fill(bar, {"", "file.open", "file.save", "edit.undo", "edit.redo", ""});

    QList<QToolButton *> buttons;
    std::array<QList<QAction *>, 4> places;
    for (std::size_t i = 0; i < tools.size(); ++i) {
        for (const QString &name : tools.at(i)) {
            if (!name.isEmpty())
                buttons.append(buttonFor(commands[name]));
            places.at(i).append(name.isEmpty() ? bar.addSeparator() : bar.addWidget(buttons.back()));
            const auto hasIt = [&name](const QStringList &own) { return own.contains(name); };
            if (!name.isEmpty() && !name.startsWith("edit.") && std::ranges::count_if(tools, hasIt) == 1)
                QObject::connect(&commands[name], &QAction::triggered, &bar,
                                 [&session, i] { session.setWorkspace(static_cast<Workspace>(i)); });
        }
    }
    const auto show = [&session, switches, places, labels = new ToolLabels(bar, buttons)] {
        const auto current = static_cast<std::size_t>(session.workspace());
        switches.at(current)->setChecked(true);
        for (std::size_t i = 0; i < places.size(); ++i) {
            for (QAction *place : places.at(i))
                place->setVisible(i == current);
        }
        labels->fit();
    };
    QObject::connect(&session, &Session::workspaceChanged, &bar, show);
    show();
}

} // namespace twinlane
