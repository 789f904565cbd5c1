#pragma once

#include <QAction>
#include <QActionGroup>
#include <QToolButton>
#include <QWidget>

#include <functional>
#include <map>
#include <set>

namespace twinlane {

/// The window's actions under stable names such as "file.save", for menus, buttons, the finder and tests.
class Commands
{
public:
    explicit Commands(QWidget &window) : m_window(window) {}

    /// `icon` names a file in resources/icons. The action is disabled while no project is open, unless
    /// it is made alwaysAvailable().
    QAction &add(const QString &name, const QString &text, const QList<QKeySequence> &shortcuts,
                 const std::function<void()> &run, const QString &icon = {});
    /// Makes an action checkable. Those of one group exclude each other.
    QAction &addChoice(const QString &group, const QString &name, const QString &text,
                       const QList<QKeySequence> &shortcuts, const std::function<void()> &run,
                       const QString &icon = {});
    void alwaysAvailable(const QAction &action) { m_alwaysAvailable.insert(&action); }
    void setProjectOpen(bool isOpen);

    /// Expects a name that was added.
    [[nodiscard]] QAction &operator[](const QString &name) const { return *m_actions.at(name); }
    /// A button with the action's text, for a panel.
    [[nodiscard]] QToolButton *button(const QString &name) const;
    /// Adds the actions to a menu or tool bar. An empty name is a separator.
    void fill(QWidget &widget, const QStringList &names) const;

private:
    QWidget &m_window;
    std::map<QString, QAction *> m_actions;
    std::map<QString, QActionGroup *> m_groups;
    std::set<const QAction *> m_alwaysAvailable;
};

} // namespace twinlane
