#include "editor/shell/Language.h"
#include "tests/editor/User.h"
#include "tests/support/Suite.h"

#include <QAccessible>
#include <QMenuBar>
#include <QTabBar>
#include <QToolButton>
#include <QTranslator>

namespace twinlane::test {

namespace {

/// Not the parts of another control, such as a spin box's field or a tree's header.
bool isControl(const QWidget &widget)
{
    const auto isOneOf = [](const QWidget &own, std::initializer_list<const char *> classes) {
        return std::ranges::any_of(classes, [&](const char *name) { return own.inherits(name); });
    };
    const auto composites = {"QAbstractSpinBox", "QComboBox", "QLineEdit", "QAbstractItemView", "QTabBar"};
    return widget.isVisible() && widget.isEnabled() && !widget.inherits("QScrollBar")
           && !widget.objectName().startsWith("qt_") && !isOneOf(*widget.parentWidget(), composites)
           && (isOneOf(widget, {"QAbstractButton", "QAbstractSlider", "QPlainTextEdit"})
               || (isOneOf(widget, composites) && !widget.inherits("QTabBar")));
}

bool isInMenu(const QWidget &widget)
{
    const auto *button = qobject_cast<const QToolButton *>(&widget);
    return button && button->defaultAction()
           && std::ranges::any_of(button->defaultAction()->associatedObjects(),
                                  [](const QObject *owner) { return owner->inherits("QMenu"); });
}

/// Ctrl+K leads to the finder, and the Menu key opens a field's menu.
bool hasKey(const QWidget &widget)
{
    return widget.inherits("twinlane::Finder")
           || (widget.parent()->inherits("twinlane::FieldEditor") && widget.property("role") == "bare");
}

QStringList faultsIn(const QWidget &window)
{
    constexpr QSize screen(1366, 768 - 64); // Less a title bar and a task bar.
    QStringList faults;
    if (const QSize least = window.minimumSizeHint(); least.boundedTo(screen) != least)
        faults += QString("the window needs %1x%2").arg(least.width()).arg(least.height());
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (!isControl(*widget))
            continue;
        const QString name = widget->accessibleName().isEmpty()
                                 ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)
                                 : widget->accessibleName();
        const QString which = QString("%1 '%2' in %3")
                                  .arg(widget->metaObject()->className(), name + widget->toolTip(),
                                       widget->parent()->metaObject()->className());
        if (name.isEmpty())
            faults += which + " has no name";
        if (!(widget->focusPolicy() & Qt::TabFocus) && !isInMenu(*widget) && !hasKey(*widget)
            && !widget->inherits("QRadioButton"))
            faults += which + " is beyond the keyboard";
        if (widget->inherits("QAbstractButton")
            && widget->width() < std::min(widget->minimumSizeHint().width(), widget->maximumWidth()))
            faults += which + " is cut off";
    }
    return faults;
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup()
    {
        qDeleteAll(qApp->findChildren<QTranslator *>());
        QLocale::setDefault(QLocale::system());
    }

    void spacePressesTheButtonThatTabLedToAndOtherwisePlays()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());

        const auto focused = [] { return qobject_cast<QToolButton *>(QApplication::focusWidget()); };
        for (int tries = 0; tries < 200 && !(focused() && focused()->text() == "Follow"); ++tries)
            user.press(Qt::Key_Tab);
        QVERIFY(focused() && !focused()->isChecked());
        user.press(Qt::Key_Space);
        QVERIFY(focused()->isChecked());
        QVERIFY(!user.playback().isPlaying());
        User::click(&user.viewport(), {5, 200});
        user.press(Qt::Key_Space);
        QVERIFY(user.playback().isPlaying());
    }

    void everyControlIsNamedReachableAndFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::newRow("English") << "en" << "File";
        QTest::newRow("German") << "de" << "Datei";
        QTest::newRow("Finnish") << "fi" << "Tiedosto";
    }

    void everyControlIsNamedReachableAndFits()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, fileMenu);
        applyLanguage(language);
        User user;
        user.window.resize(1366, 704);
        QCOMPARE(user.window.menuBar()->actions().first()->text().remove('&'), fileMenu);
        QVERIFY(!user.window.findChild<QWidget *>("stop")->isVisible());
        QStringList faults;
        const auto look = [&] {
            QTest::qWait(50); // For layouts, and panels that fill in later.
            faults += faultsIn(user.window);
        };
        look();
        user.willChooseFile(example("snowy-campus/snowy-campus.twinlane"));
        user.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(user.settleDialogs());
        QVERIFY(user.settle());
        user.find("Rover");
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            user.press(key, Qt::ControlModifier);
            look();
            const QList<QTabBar *> bars = user.window.findChildren<QTabBar *>();
            for (const QPointer<QTabBar> &bar : QList<QPointer<QTabBar>>(bars.begin(), bars.end())) {
                for (int tab = 0; bar && bar->isVisible() && tab < bar->count(); ++tab) {
                    bar->setCurrentIndex(tab);
                    look();
                }
            }
        }
        faults.removeDuplicates();
        for (const QString &fault : faults)
            qWarning("%s", qPrintable(fault));
        QVERIFY(faults.isEmpty());
    }
};

static const bool isRegistered = registered<AccessTest>();

} // namespace twinlane::test

#include "AccessTest.moc"
