#include "tests/editor/Placing.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QListWidget>
#include <QTest>

namespace twinlane::test {

bool startFrom(User &user, const QString &card, int minorVersion)
{
    user.will([&](QWidget *dialog) {
        for (QAbstractButton *button : dialog->findChildren<QAbstractButton *>()) {
            if (button->text() == card)
                User::click(button);
        }
        for (int version = 3; version > minorVersion; --version)
            QTest::keyClick(dialog->findChild<QComboBox *>(), Qt::Key_Down);
        QTest::keyClick(dialog, Qt::Key_Return);
    });
    user.press(Qt::Key_N, Qt::ControlModifier);
    return user.settle();
}

void chooseModel(User &user, const QString &title)
{
    auto *list = user.widget<QListWidget>("Palette");
    const QListWidgetItem *item = list->findItems(title, Qt::MatchExactly).value(0);
    QVERIFY2(item, qPrintable(title));
    list->scrollToItem(item);
    User::click(list->viewport(), list->visualItemRect(item).center());
}

QPoint pixelAt(User &user, Vec3 point)
{
    return user.viewport().camera().project(point).value().toPoint();
}

xml::Element rootOf(User &user)
{
    const Project &project = user.session().project();
    return project.documents.root(project.scenarioFile);
}

} // namespace twinlane::test
