#include "tests/editor/User.h"

#include "core/history/Picking.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>
#include <QTextDocumentFragment>
#include <QTreeWidget>

namespace twinlane::test {

namespace {

constexpr int patience = 60'000; // Milliseconds. It only bounds a test that has failed.

QWindow *windowOf(QWidget *widget)
{
    return widget->window()->windowHandle();
}

QPoint inWindow(QWidget *widget, QPoint at)
{
    return widget->mapTo(widget->window(), at);
}

/// Without a window manager, nothing gives the focus back after a dialog. And the X server's news of a list
/// that has closed, if it came after the next click, would close the menu which that click opens.
void bringToFront(QWidget *window)
{
    QGuiApplication::sync();
    if (window->isActiveWindow() && QGuiApplication::focusWindow() == window->windowHandle())
        return;
    QVERIFY(QTest::qWaitForWindowExposed(window, patience));
    window->activateWindow();
    QVERIFY(
        QTest::qWaitFor([&] { return QGuiApplication::focusWindow() == window->windowHandle(); }, patience));
}

QAbstractButton *buttonIn(QWidget *parent, const QString &text)
{
    QCoreApplication::processEvents();
    for (const bool wholly : {true, false}) {
        for (QAbstractButton *button : parent->findChildren<QAbstractButton *>()) {
            const QString own = button->text().remove('&');
            if (button->isVisible() && (wholly ? own == text : own.contains(text)))
                return button;
        }
    }
    qFatal("There is no button '%s'.", qPrintable(text));
}

} // namespace

User::User(const Path &file)
{
    QObject::connect(&m_dialogWatch, &QTimer::timeout, &window, [this] { answerDialog(); });
    m_dialogWatch.start(20);
    window.setGeometry(0, 0, 1600, 900);
    QTest::failOnWarning(QRegularExpression("\\.qml:"));
    window.show();
    activate();
    if (!file.empty()) {
        willChooseFile(file);
        press(Qt::Key_O, Qt::ControlModifier);
    }
}

AgentSample User::sampleOf(const std::string &agent, double atSeconds)
{
    return sampleNamed(playback().history(), agent, fromSeconds(atSeconds));
}

QString User::selectedName()
{
    QStringList names;
    for (const ElementRef &element : session().selection().elements())
        names.append(
            QString::fromStdString(std::string(authoring::find(session().project(), element).value("name"))));
    return names.join('+');
}

bool User::settle()
{
    return settleDialogs()
           && QTest::qWaitFor(
               [this] {
                   return session().isOpen() && viewport().isSceneryReady() && !playback().isStale()
                          && playback().history().outcome();
               },
               patience);
}

bool User::settleFindings()
{
    return settle()
           && QTest::qWaitFor(
               [this] {
                   const ReferenceRun *reference = playback().reference();
                   return playback().findings().isComplete
                          && (!reference
                              || (reference->findings.isComplete
                                  && (reference->isSearched || reference->divergence)));
               },
               5 * patience);
}

bool User::settleDialogs()
{
    return QTest::qWaitFor(
        [this] {
            return m_answers.empty() && !QApplication::activeModalWidget()
                   && !window.files().opener().isBusy();
        },
        patience);
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    activate();
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void User::click(QWidget *widget, QPoint at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    if (!QApplication::activePopupWidget() && !QApplication::activeModalWidget())
        bringToFront(widget->window());
    const QPoint point = inWindow(widget, at.isNull() ? widget->rect().center() : at);
    QTest::mouseMove(windowOf(widget), point);
    QTest::mouseClick(windowOf(widget), button, modifiers, point);
}

void User::drag(QWidget *widget, QPoint from, QPoint to, Qt::MouseButton button,
                const std::function<void()> &beforeRelease)
{
    QTest::mousePress(windowOf(widget), button, {}, inWindow(widget, from));
    for (int part = 1; part <= 4; ++part)
        QTest::mouseMove(windowOf(widget), inWindow(widget, from + (to - from) * part / 4));
    if (beforeRelease)
        beforeRelease();
    QTest::mouseRelease(windowOf(widget), button, {}, inWindow(widget, to));
}

void User::wheel(QWidget *widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers)
{
    QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

void User::clickButton(const QString &text)
{
    click(buttonIn(&window, text));
}

void User::clickLink(const QString &text)
{
    QCoreApplication::processEvents();
    const QRegularExpression anchor("<a href='(\\d+)'[^>]*>[^<]*" + QRegularExpression::escape(text));
    for (QLabel *label : window.findChildren<QLabel *>()) {
        const QString address = label->isVisible() ? anchor.match(label->text()).captured(1) : QString();
        QString hovered;
        const QObject scope;
        QObject::connect(label, &QLabel::linkHovered, &scope, [&](const QString &own) { hovered = own; });
        for (int i = 0; !address.isEmpty() && i < label->width() / 6 * (label->height() / 6); ++i) {
            const QPoint at(6 * (i % (label->width() / 6)), 6 * (i / (label->width() / 6)));
            QMouseEvent move(QEvent::MouseMove, at, label->mapToGlobal(at), Qt::NoButton, Qt::NoButton, {});
            QCoreApplication::sendEvent(label, &move);
            if (hovered != address)
                continue;
            if (auto *area = qobject_cast<QScrollArea *>(label->parentWidget()->parentWidget()))
                area->ensureVisible(at.x(), at.y(), 0, 20);
            click(label, at + QPoint(1, 1));
            QTest::qWait(10);
            return;
        }
    }
    QFAIL(qPrintable("No link has " + text));
}

void User::clickTab(const QString &title)
{
    auto *tabs = widget<QTabBar>();
    int tab = 0;
    while (tab < tabs->count() && !tabs->tabText(tab).startsWith(title))
        ++tab;
    QVERIFY2(tab < tabs->count(), qPrintable(title));
    click(tabs, tabs->tabRect(tab).center());
}

void User::clickRow(const QString &tree, const QString &text)
{
    auto *view = widget<QTreeWidget>(tree);
    const auto find = [&] {
        return view->findItems(text, Qt::MatchContains | Qt::MatchCaseSensitive | Qt::MatchRecursive)
            .value(0);
    };
    QTRY_VERIFY2(find(), qPrintable(text));
    const QTreeWidgetItem *item = find();
    view->scrollToItem(item);
    click(view->viewport(), view->visualItemRect(item).center());
}

void User::enter(const QString &field, const QString &text)
{
    activate();
    auto *edit = widget<QLineEdit>(field);
    widget<QScrollArea>()->ensureWidgetVisible(edit);
    click(edit);
    press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), text);
    press(Qt::Key_Return);
}

void User::find(const QString &text)
{
    press(Qt::Key_K, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), text);
    QVERIFY(QApplication::activePopupWidget());
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
}

void User::goTo(double wholeSeconds)
{
    if (seconds() > wholeSeconds || seconds() != std::floor(seconds()))
        press(Qt::Key_Home);
    for (auto left = std::lround(wholeSeconds - seconds()); left > 0; --left)
        press(Qt::Key_Right, Qt::ShiftModifier);
}

void User::zoomTo(Vec3 point)
{
    const auto pixel = [&] { return viewport().camera().project(point).value().toPoint(); };
    const QPoint middle = viewport().rect().center();
    drag(&viewport(), middle, middle + middle - pixel(), Qt::MiddleButton);
    wheel(&viewport(), pixel(), static_cast<int>(std::lround(5 * std::log(viewport().camera().span / 50))));
}

int User::pixelsLike(QRgb color)
{
    const QImage picture = viewport().grabFramebuffer();
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb own = picture.pixel(x, y);
            const int apart = std::abs(qRed(own) - qRed(color)) + std::abs(qGreen(own) - qGreen(color))
                              + std::abs(qBlue(own) - qBlue(color));
            count += apart < 40 ? 1 : 0;
        }
    }
    return count;
}

QPoint User::pixelOf(const std::string &agent)
{
    const AgentSample sample = sampleOf(agent, seconds());
    return viewport()
        .camera()
        .project(sample.pose.toWorld(playback().history().bodyOf(sample).box.center))
        .value()
        .toPoint();
}

QPoint User::pixelOf(const std::string &road, int lane, double s)
{
    const RoadNetwork &network = *session().project().network;
    return viewport()
        .camera()
        .project(network.toWorld({network.findRoad(road), lane, s}).value().position)
        .value()
        .toPoint();
}

bool User::shows(const QString &text)
{
    return std::ranges::any_of(window.findChildren<QLabel *>(), [&](const QLabel *label) {
        const bool isRich = label->textFormat() == Qt::RichText;
        return label->isVisible()
               && (isRich ? QTextDocumentFragment::fromHtml(label->text()).toPlainText() : label->text())
                      .contains(text);
    });
}

void User::willChooseFile(const Path &path)
{
    m_answers.emplace_back([path](QWidget *dialog) {
        auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
        QVERIFY2(name, qPrintable(dialog->windowTitle()));
        // A selected file goes before the name, and is dropped only once the field has got the focus.
        dialog->findChild<QAbstractItemView *>("listView")->clearSelection();
        name->setText(path.c_str()); // Typing would open the completer, which takes the Enter.
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void User::willAnswer(const QString &button)
{
    m_answers.emplace_back([this, button](QWidget *dialog) {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        lastMessage = box ? box->text() + box->informativeText() : QString();
        click(buttonIn(dialog, button));
    });
}

void User::willAccept()
{
    willAnswer("OK");
}

void User::willType(const QString &text)
{
    m_answers.emplace_back([text](QWidget *dialog) {
        auto *field = dialog->findChild<QLineEdit *>();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void User::willChooseFromMenu(const QString &text)
{
    m_answers.emplace_back([text](QWidget *popup) {
        auto *menu = qobject_cast<QMenu *>(popup);
        for (QAction *action : menu->actions()) {
            if (action->text().contains(text))
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
    });
}

void User::answerDialog()
{
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    QWidget *dialog = menu ? menu : QApplication::activeModalWidget();
    // Progress is shown, not asked.
    if (!dialog || qobject_cast<QProgressDialog *>(dialog) || !dialog->windowHandle()->isExposed())
        return;
    if (m_answers.empty()) {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        qFatal("An unexpected dialog: %s",
               qPrintable(box ? box->text() + box->informativeText() : dialog->windowTitle()));
    }
    const std::function<void(QWidget *)> answer = std::move(m_answers.front());
    m_answers.pop_front();
    answer(dialog);
}

void User::activate()
{
    bringToFront(&window);
}

} // namespace twinlane::test
