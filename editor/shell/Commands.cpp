#include "editor/shell/Commands.h"

#include "viewer/look/Icons.h"

namespace twinlane {

QAction &Commands::add(const QString &name, const QString &text, const QList<QKeySequence> &shortcuts,
                       const std::function<void()> &run, const QString &icon)
{
    auto *action = new QAction(text, &m_window);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    action->setIconVisibleInMenu(false);
    if (!icon.isEmpty())
        action->setIcon(twinlane::icon(icon));
    if (!shortcuts.isEmpty())
        action->setToolTip(action->iconText() + " (" + shortcuts.first().toString(QKeySequence::NativeText)
                           + ')');
    QObject::connect(action, &QAction::triggered, &m_window, run);
    m_window.addAction(action);
    m_actions[name] = action;
    return *action;
}

QAction &Commands::addChoice(const QString &group, const QString &name, const QString &text,
                             const QList<QKeySequence> &shortcuts, const std::function<void()> &run,
                             const QString &icon)
{
    QAction &action = add(name, text, shortcuts, run, icon);
    action.setCheckable(true);
    QActionGroup *&members = m_groups[group];
    if (!members)
        members = new QActionGroup(&m_window);
    members->addAction(&action);
    return action;
}

void Commands::setProjectOpen(bool isOpen)
{
    for (const auto &[name, action] : m_actions) {
        if (!m_alwaysAvailable.contains(action))
            action->setEnabled(isOpen);
    }
}

void Commands::fill(QWidget &widget, const QStringList &names) const
{
    for (const QString &name : names) {
        QAction *action = name.isEmpty() ? new QAction(&widget) : &(*this)[name];
        action->setSeparator(name.isEmpty());
        widget.addAction(action);
    }
}

QToolButton *Commands::button(const QString &name) const
{
    auto *button = new QToolButton;
    button->setDefaultAction(&(*this)[name]);
    button->setProperty("role", "panel");
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace twinlane
