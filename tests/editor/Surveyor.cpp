#include "tests/editor/Surveyor.h"

#include "viewer/scene/Viewport.h"

#include <QDialog>
#include <QGuiApplication>
#include <QListWidget>
#include <QTest>
#include <QToolButton>

namespace twinlane::test {

bool startMap(User &user, const QString &card, const std::function<void()> &thenExpect)
{
    user.will([card](QWidget *dialog) {
        for (QToolButton *button : dialog->findChildren<QToolButton *>()) {
            if (button->text() == card)
                User::click(button);
        }
        QTest::keyClick(dialog, Qt::Key_Return);
    });
    if (thenExpect)
        thenExpect();
    user.press(Qt::Key_N, Qt::ControlModifier);
    return user.settle()
           && QTest::qWaitFor([&user] { return user.session().workspace() == Workspace::Roads; });
}

QPoint pixelAt(User &user, Vec2 place, double z)
{
    QGuiApplication::sync(); // As a click will, so that the layout does not shift between the two.
    return user.viewport().camera().project(withZ(place, z)).value().toPoint();
}

void clickAt(User &user, Vec2 place, Qt::KeyboardModifiers modifiers)
{
    User::click(&user.viewport(), pixelAt(user, place), modifiers);
}

void hoverAt(User &user, Vec2 place)
{
    QTest::mouseMove(user.window.windowHandle(), user.viewport().mapTo(&user.window, pixelAt(user, place)));
}

void dragOver(User &user, Vec2 from, Vec2 to)
{
    hoverAt(user, from);
    User::drag(&user.viewport(), pixelAt(user, from), pixelAt(user, to));
}

bool drawThrough(User &user, const std::vector<Vec2> &points)
{
    for (const Vec2 point : points)
        clickAt(user, point);
    clickAt(user, points.back());
    return user.settle();
}

void chooseFromList(User &user, const QString &list, const QString &row)
{
    auto *view = user.widget<QListWidget>(list);
    const QListWidgetItem *item = view->findItems(row, Qt::MatchExactly).at(0);
    view->scrollToItem(item);
    User::click(view->viewport(), view->visualItemRect(item).center());
}

bool drawCrossing(User &user)
{
    const bool isDrawn = startMap(user, "Blank map") && drawThrough(user, {{-100, 0}, {100, 0}})
                         && drawThrough(user, {{0, -90}, {0, 90}});
    user.press(Qt::Key_Escape);
    return isDrawn;
}

} // namespace twinlane::test
