#pragma once

#include "tests/editor/User.h"
#include "tests/support/Edits.h"

namespace twinlane::test {

/// A user who works in the outline, the inspector and their menus.
class Author : public User
{
public:
    using User::User;

    const Project &project() { return session().project(); }
    xml::Element element(std::string_view element, std::string_view name = {})
    {
        return elementIn(project(), element, name);
    }
    std::string text() { return project().documents.find(project().mainFile)->text(); }
    /// Of all the project's scenarios and catalogs.
    QString faults();

    /// Clicks the outline's row that has exactly this text.
    void select(const QString &row);
    /// Takes the items, one submenu after another, from the menu of the outline's row.
    void pickForRow(const QString &row, const QStringList &items);
    /// The same for the menu of the inspector's button with this accessible name.
    void pickFrom(const QString &button, const QStringList &items);
    /// The same for the menu bar.
    void pickCommand(const QString &menu, const QStringList &items);
    void choose(const QString &list, const QString &option);
    /// Clicks the inspector's button with this accessible name.
    void follow(const QString &link);
    /// What to do with the dialog that the next pick opens.
    void thenHandle(std::function<void(QWidget *)> answer) { m_afterMenu = std::move(answer); }
    /// Types over the suggestion of a dialog that asks for a name.
    static std::function<void(QWidget *)> typing(const QString &name);

private:
    void willPick(const QStringList &items);
    void clickInOutline(const QString &row, Qt::MouseButton button);
    void reach(QWidget *widget);

    std::function<void(QWidget *)> m_afterMenu;
};

} // namespace twinlane::test
