#include "tests/editor/Author.h"

#include "editor/inspector/Inspector.h"

#include <QComboBox>
#include <QMenu>
#include <QMenuBar>
#include <QTest>
#include <QTreeWidget>

namespace twinlane::test {

namespace {

QAction *actionIn(const QWidget &menu, const QString &text)
{
    for (QAction *action : menu.actions()) {
        if (action->text().remove('&') == text && action->isEnabled())
            return action;
    }
    qFatal("The menu has no item '%s'.", qPrintable(text));
}

} // namespace

QString Author::faults()
{
    QString all;
    for (const auto &[path, document] : project().documents)
        all += document.root().name() == "OpenSCENARIO" ? allFaultsOf(document) : QString();
    return all;
}

void Author::select(const QString &row)
{
    clickInOutline(row, Qt::LeftButton);
}

void Author::pickForRow(const QString &row, const QStringList &items)
{
    willPick(items);
    clickInOutline(row, Qt::RightButton);
    QVERIFY(settleDialogs());
    QCoreApplication::processEvents();
}

void Author::pickFrom(const QString &button, const QStringList &items)
{
    willPick(items);
    follow(button);
    QVERIFY(settleDialogs());
    QCoreApplication::processEvents();
}

void Author::pickCommand(const QString &menu, const QStringList &items)
{
    willPick(items);
    click(window.menuBar(), window.menuBar()->actionGeometry(actionIn(*window.menuBar(), menu)).center());
    QVERIFY(settleDialogs());
}

void Author::choose(const QString &list, const QString &option)
{
    auto *box = widget<QComboBox>(list);
    const int index = box->findText(option);
    QVERIFY2(index >= 0, qPrintable(option));
    reach(box);
    click(box);
    QAbstractItemView *view = box->view();
    QVERIFY(QTest::qWaitForWindowExposed(view->window()));
    QTest::keyClick(view, Qt::Key_Home);
    for (int row = 0; row < index; ++row)
        QTest::keyClick(view, Qt::Key_Down);
    QTest::keyClick(view, Qt::Key_Return);
}

void Author::follow(const QString &link)
{
    auto *button = widget<QToolButton>(link);
    reach(button);
    click(button);
}

std::function<void(QWidget *)> Author::typing(const QString &name)
{
    return [name](QWidget *dialog) {
        auto *field = dialog->findChild<QLineEdit *>();
        QTest::keyClicks(field, name);
        QTest::keyClick(field, Qt::Key_Return);
    };
}

void Author::willPick(const QStringList &items)
{
    for (const QString &item : items) {
        willHandle([item](QWidget *popup) {
            auto *menu = qobject_cast<QMenu *>(popup);
            menu->setActiveAction(actionIn(*menu, item)); // That opens a submenu.
            if (!menu->activeAction()->menu())
                QTest::keyClick(menu, Qt::Key_Return);
        });
    }
    if (m_afterMenu)
        willHandle(std::exchange(m_afterMenu, {}));
}

void Author::clickInOutline(const QString &row, Qt::MouseButton button)
{
    auto *view = widget<QTreeWidget>("Outline");
    const QTreeWidgetItem *item = view->findItems(row, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    QVERIFY2(item, qPrintable(row));
    view->scrollToItem(item);
    click(view->viewport(), view->visualItemRect(item).center(), {}, button);
}

void Author::reach(QWidget *widget)
{
    QCoreApplication::processEvents();
    this->widget<Inspector>()->findChild<QScrollArea *>()->ensureWidgetVisible(widget);
}

} // namespace twinlane::test
