#pragma once

#include "editor/shell/MainWindow.h"
#include "tests/support/Samples.h"
#include "viewer/scene/Viewport.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QTimer>

#include <deque>

namespace twinlane::test {

/// Works a real window as a person would: every input is a mouse or key event that enters at the window.
class User
{
public:
    /// Opens the file through the Open dialog, unless the path is empty.
    explicit User(const Path &file = {});

    MainWindow window;

    Session &session() { return window.session(); }
    Playback &playback() { return session().playback(); }
    Viewport &viewport() { return window.viewport(); }
    double seconds() { return toSeconds(playback().time()); }
    AgentSample sampleOf(const std::string &agent, double atSeconds);
    QString selectedName();

    /// Waits until the roads are drawn and the latest edit is simulated.
    bool settle();
    /// Waits for that, and until the run and any that it is compared with have been searched.
    bool settleFindings();
    /// Whether every dialog that was expected has appeared and been answered.
    bool settleDialogs();

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void click(QWidget *widget, QPoint at = {}, Qt::KeyboardModifiers modifiers = {},
                      Qt::MouseButton button = Qt::LeftButton);
    /// `beforeRelease` runs while the button is still down.
    static void drag(QWidget *widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                     const std::function<void()> &beforeRelease = {});
    static void wheel(QWidget *widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers = {});
    void clickButton(const QString &text);
    /// Clicks the first link in an explanation that has this in its text.
    void clickLink(const QString &text);
    void clickTab(const QString &title);
    /// Clicks the row with this text in the tree that has this accessible name.
    void clickRow(const QString &tree, const QString &text);
    /// Types into the inspector's field and presses Enter.
    void enter(const QString &field, const QString &text);
    /// Types into the finder and takes its first match.
    void find(const QString &text);
    /// Steps the playhead from the start to a whole second.
    void goTo(double wholeSeconds);
    /// Brings a point that is in view to the middle, and zooms until the view is some 50 m high.
    void zoomTo(Vec3 point);

    /// How many pixels of the scene have about this colour.
    int pixelsLike(QRgb color);
    QPoint pixelOf(const std::string &agent);
    QPoint pixelOf(const std::string &road, int lane, double s);
    bool shows(const QString &text);

    // The answers to the next dialogs, in order. Give them before the input that opens the dialog.
    void willChooseFile(const Path &path);
    void willAnswer(const QString &button);
    void willAccept();
    /// Into the dialog's field, and then Enter.
    void willType(const QString &text);
    void will(std::function<void(QWidget *)> answer) { m_answers.push_back(std::move(answer)); }
    void willChooseFromMenu(const QString &text);
    /// For any other dialog or menu.
    void willHandle(std::function<void(QWidget *)> answer) { m_answers.push_back(std::move(answer)); }
    QString lastMessage;

    /// The visible widget with this accessible name, or the first of the type.
    template <class Widget>
    Widget *widget(const QString &name = {})
    {
        QCoreApplication::processEvents();
        for (Widget *candidate : window.findChildren<Widget *>()) {
            if (candidate->isVisible() && (name.isEmpty() || candidate->accessibleName() == name))
                return candidate;
        }
        qFatal("The window shows no %s named '%s'.", Widget::staticMetaObject.className(), qPrintable(name));
    }

private:
    void answerDialog();
    void activate();

    std::deque<std::function<void(QWidget *)>> m_answers;
    QTimer m_dialogWatch;
};

} // namespace twinlane::test
