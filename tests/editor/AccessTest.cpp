#include "editor/shell/Language.h"
#include "tests/editor/User.h"
#include "tests/support/Suite.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QAccessible>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QMenuBar>
#include <QSettings>
#include <QTabBar>
#include <QTextBrowser>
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

/// Tab leads to the checked one of exclusive buttons, and the arrows from there to the others.
bool isBesideATabStop(const QWidget &widget)
{
    const auto *button = qobject_cast<const QAbstractButton *>(&widget);
    const QAbstractButton *checked = button && button->group() ? button->group()->checkedButton() : nullptr;
    return checked && (checked->focusPolicy() & Qt::TabFocus) && (button->focusPolicy() & Qt::StrongFocus);
}

/// Ctrl+K leads to the finder, and the Menu key opens a field's menu.
bool hasKey(const QWidget &widget)
{
    return widget.inherits("twinlane::Finder")
           || (widget.parent()->inherits("twinlane::FieldEditor") && widget.property("role") == "bare");
}

/// As WCAG defines it, from 1 to 21.
double contrastOf(const QColor &one, const QColor &other)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
               + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

bool hasVisibleBox(QCheckBox &box)
{
    const QImage image = box.grab({0, 0, 14, box.height()}).toImage();
    for (int x = 0; x < image.width(); ++x) {
        if (contrastOf(image.pixelColor(x, image.height() / 2), Theme::current().panel) >= 3)
            return true;
    }
    return false;
}

bool isBlurred(const QAbstractButton &button)
{
    const double ratio = button.devicePixelRatio();
    return !button.icon().isNull()
           && button.icon().pixmap(button.iconSize(), ratio).devicePixelRatio() < 0.95 * ratio;
}

QStringList faultsIn(const QWidget &window)
{
    constexpr QSize screen(1366, 768 - 64); // Less a title bar and a task bar.
    QStringList faults;
    if (const QSize least = window.minimumSizeHint().expandedTo(window.size());
        least.boundedTo(screen) != least)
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
            && !widget->inherits("QRadioButton") && !isBesideATabStop(*widget))
            faults += which + " is beyond the keyboard";
        if (widget->inherits("QAbstractButton")
            && widget->width() < std::min(widget->minimumSizeHint().width(), widget->maximumWidth()))
            faults += which + " is cut off";
        if (const auto *button = qobject_cast<QAbstractButton *>(widget); button && isBlurred(*button))
            faults += which + " is blurred";
        if (auto *box = qobject_cast<QCheckBox *>(widget); box && !hasVisibleBox(*box))
            faults += which + " is hard to see";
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
        QSettings().remove("window/lightTheme");
    }

    void textStandsOutInBothThemes()
    {
        for (const Theme &theme : {Theme::of(ThemeKind::Dark), Theme::of(ThemeKind::Light)}) {
            for (const QColor &ink : {theme.text, theme.muted, theme.accent, theme.warning, theme.error})
                QVERIFY2(std::min(contrastOf(ink, theme.panel), contrastOf(ink, theme.ground)) >= 4.5,
                         qPrintable(ink.name()));
            QVERIFY(contrastOf(theme.text, theme.selection) >= 4.5);
        }
    }

    void onlyMeasuresInMessagesTakeTheUsersDecimalSeparator()
    {
        QLocale::setDefault(QLocale("de"));
        const char *text = "%1 is %2 off, and turned by %3°, since %4 says so";
        QCOMPARE(Words::of(Problem{Severity::Warning, {"test", text}, {}, {"1.5", "2.5 cm", "0.25", "1.3"}}),
                 "1.5 is 2,5 cm off, and turned by 0,25°, since 1.3 says so");
    }

    void aTranslatedChoiceIsWrittenInTheFilesOwnWord()
    {
        applyLanguage("de");
        User user(example("campus/campus.twinlane"));
        QVERIFY(user.settle());
        auto *fit = user.widget<QComboBox>("Einpassung");
        QCOMPARE(fit->currentText(), "starr");
        QTest::keyClick(fit, Qt::Key_Down);
        const Project &project = user.session().project();
        QCOMPARE(project.documents.root(project.mainFile).child("Survey").value("fit"), "similarity");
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
        QTest::addColumn<bool>("isLight");
        QTest::newRow("English") << "en" << "File" << false;
        QTest::newRow("German") << "de" << "Datei" << false;
        QTest::newRow("Finnish") << "fi" << "Tiedosto" << true; // CTest runs this one at 200% too.
    }

    void everyControlIsNamedReachableAndFits()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, fileMenu);
        QFETCH(const bool, isLight);
        applyLanguage(language);
        QSettings().setValue("window/lightTheme", isLight);
        User user;
        QCOMPARE(Theme::current().panel, Theme::of(isLight ? ThemeKind::Light : ThemeKind::Dark).panel);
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
        QCOMPARE(user.viewport().grabFramebuffer().size(),
                 user.viewport().size() * user.window.devicePixelRatio());
        user.find("Column 1"); // A road has buttons in the inspector.
        look();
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
        for (const char *command : {"file.new", "live.calibrate"}) {
            user.will([&](QWidget *dialog) {
                faults += faultsIn(*dialog);
                dialog->close();
            });
            user.window.findChild<QAction *>(command)->trigger();
            QVERIFY(user.settleDialogs());
        }
        for (const auto &[command, words] : {std::pair("help.tutorial", "near miss"), {"help.keys", "F2"}}) {
            user.window.findChild<QAction *>(command)->trigger();
            const QTextBrowser *page = user.window.findChildren<QTextBrowser *>().last();
            QVERIFY(page->toPlainText().contains(words));
            faults += faultsIn(*page->window());
            page->window()->close();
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
