#include "core/base/Random.h"
#include "tests/editor/User.h"
#include "tests/support/Suite.h"
#include "viewer/Subject.h"
#include "viewer/timeline/Timeline.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTreeWidget>

// TWINLANE_MONKEY_SEED and TWINLANE_MONKEY_STEPS choose other and longer walks. With TWINLANE_MONKEY_TRACE it
// prints each step before it takes it. Beyond five minutes, raise QTEST_FUNCTION_TIMEOUT too.

namespace twinlane::test {

namespace {

using Texts = std::map<Path, std::string>;

constexpr int patience = 120'000;

int setting(const char *name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

Texts textsOf(const DocumentSet &documents)
{
    Texts texts;
    for (const auto &[path, document] : documents)
        texts[path] = document.bytes();
    return texts;
}

/// Works the window at random, and answers whatever it asks.
class Monkey
{
public:
    explicit Monkey(std::uint64_t seed) : m_random(seed, 0)
    {
        user.window.resize(1100, 640); // Drawing takes most of the time.
        expectDialog();
    }

    User user;

    void open(const Path &file)
    {
        m_wantedFile = file;
        focusViewport();
        user.press(Qt::Key_O, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!user.window.files().opener().isBusy()
                                     && user.session().project().mainFile == file
                                     && !QApplication::activeModalWidget(),
                                 patience);
        m_original = m_stored = textsOf(user.session().project().documents);
    }

    void step()
    {
        static constexpr std::array<std::pair<const char *, void (Monkey::*)()>, 16> deeds{{
            {"place", &Monkey::place},
            {"use a tool", &Monkey::useTool},
            {"use a tool", &Monkey::useTool},
            {"drag an entity", &Monkey::dragEntity},
            {"drag", &Monkey::dragInViewport},
            {"context menu", &Monkey::openContextMenu},
            {"select", &Monkey::selectRow},
            {"select and edit", &Monkey::editSelection},
            {"type", &Monkey::typeValue},
            {"type", &Monkey::typeValue},
            {"undo or redo", &Monkey::undoOrRedo},
            {"play", &Monkey::play},
            {"scrub", &Monkey::scrub},
            {"switch workspace", &Monkey::switchWorkspace},
            {"switch tab", &Monkey::switchTab},
            {"wait or save", &Monkey::waitOrSave},
        }};
        const auto &[name, deed] = deeds.at(static_cast<std::size_t>(below(deeds.size())));
        if (qEnvironmentVariableIsSet("TWINLANE_MONKEY_TRACE"))
            qInfo("%s", name);
        (this->*deed)();
        calmDown();
        checkSession();
    }

    /// Through every step of the history, and back.
    void checkUndo()
    {
        user.press(Qt::Key_Escape);
        focusViewport();
        if (user.playback().isPlaying()) // That ends a drive, which would go on editing.
            user.press(Qt::Key_Space);
        const QUndoStack &steps = user.session().undoStack();
        const Texts latest = textsOf(user.session().project().documents);
        const int count = steps.index();
        for (int i = 0; i < count; ++i)
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(steps.index(), 0);
        checkTexts(m_original);
        for (int i = 0; i < count; ++i)
            user.press(Qt::Key_Y, Qt::ControlModifier);
        checkTexts(latest);
        qInfo("%d edits were undone and redone", count);

        // What many splices have made is what reading the same bytes afresh makes.
        const Project &project = user.session().project();
        DocumentSet afresh;
        for (const auto &[path, bytes] : latest)
            afresh.put({bytes, path});
        const Project again = loadProject(project.mainFile, afresh);
        QCOMPARE(again.scenario->entities.size(), project.scenario->entities.size());
        QCOMPARE(again.network->lanes().size(), project.network->lanes().size());
        QCOMPARE(again.problems.count(Severity::Blocking), project.problems.count(Severity::Blocking));
    }

    /// The redone edits have just started a run. Half the time the next file takes its place directly.
    void leaveInMidRun()
    {
        user.press(Qt::Key_Space);
        QTest::qWait(below(100));
        if (below(2) == 0)
            return;
        user.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!user.session().isOpen());
        checkDisk();
    }

private:
    int below(std::integral auto limit)
    {
        return static_cast<int>(m_random.next() % static_cast<std::uint64_t>(limit));
    }

    template <class Item>
    Item oneOf(const QList<Item> &items)
    {
        return items.at(below(items.size()));
    }

    QPoint pointIn(const QWidget *widget)
    {
        return {1 + below(std::max(widget->width() - 2, 1)), 1 + below(std::max(widget->height() - 2, 1))};
    }

    /// On a road that is in view, if one is soon found.
    QPoint pointInScene()
    {
        const RoadNetwork &network = *user.session().project().network;
        const QPoint anywhere = pointIn(&user.viewport());
        Random own(m_random.next(), 0);
        for (int attempt = 0; attempt < 50 && !network.roads().empty(); ++attempt) {
            const std::size_t road = own.next() % network.roads().size();
            const double s = network.roads()[road].length * static_cast<double>(own.next() % 100) / 100;
            const auto pose = network.toWorld({RoadId(road), -1, s});
            const auto pixel = pose ? user.viewport().camera().project(pose->position) : std::nullopt;
            if (pixel && QRectF(user.viewport().rect()).contains(*pixel))
                return pixel->toPoint();
        }
        return anywhere;
    }

    template <class Widget>
    QList<Widget *> shown()
    {
        QList<Widget *> all = user.window.findChildren<Widget *>();
        all.removeIf([](const Widget *widget) {
            return !widget->isVisible() || !widget->isEnabled()
                   || !widget->visibleRegion().contains(widget->rect().center());
        });
        return all;
    }

    void focusViewport()
    {
        if (user.session().isOpen())
            user.viewport().setFocus();
    }

    void press(QKeyCombination keys)
    {
        focusViewport();
        user.press(keys.key(), keys.keyboardModifiers());
    }

    void place()
    {
        press(oneOf<Qt::Key>({Qt::Key_V, Qt::Key_P, Qt::Key_X}));
        User::click(&user.viewport(), pointInScene());
    }

    void useTool()
    {
        press(oneOf<Qt::Key>({Qt::Key_R, Qt::Key_J, Qt::Key_M, Qt::Key_B, Qt::Key_O, Qt::Key_H, Qt::Key_N,
                              Qt::Key_C, Qt::Key_K, Qt::Key_L, Qt::Key_U, Qt::Key_G, Qt::Key_E, Qt::Key_W,
                              Qt::Key_A}));
        for (int clicks = 1 + below(3); clicks > 0; --clicks) {
            calmDown();
            User::click(&user.viewport(), pointInScene());
        }
        calmDown();
        press(oneOf<Qt::Key>({Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape}));
    }

    void dragEntity()
    {
        press(Qt::Key_Escape);
        const World start = user.session().startWorld();
        const int chosen = below(100);
        const QPoint to = pointInScene();
        if (start.agents.empty())
            return;
        const Pose pose = start.agents[static_cast<std::size_t>(chosen) % start.agents.size()].pose;
        press(Qt::Key_Home);
        if (const auto from = user.viewport().camera().project(pose.position);
            from && QRectF(user.viewport().rect()).contains(*from))
            drag(&user.viewport(), from->toPoint(), to, Qt::LeftButton);
    }

    /// Now and then a key is hit while the button is down.
    void drag(QWidget *widget, QPoint from, QPoint to, Qt::MouseButton button)
    {
        const QList<QKeyCombination> keys{Qt::Key_Escape, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_1,
                                          Qt::Key_Space};
        const int key = below(3 * keys.size());
        User::drag(widget, from, to, button, [&] {
            if (key < keys.size())
                user.press(keys[key].key(), keys[key].keyboardModifiers());
        });
    }

    void dragInViewport()
    {
        const QPoint from = pointInScene();
        const QPoint to = from + QPoint(below(120) - 60, below(120) - 60);
        drag(&user.viewport(), from, to,
             oneOf<Qt::MouseButton>({Qt::LeftButton, Qt::LeftButton, Qt::MiddleButton}));
        User::wheel(&user.viewport(), from, below(5) - 2);
    }

    void openContextMenu() { User::click(&user.viewport(), pointInScene(), {}, Qt::RightButton); }

    void selectRow()
    {
        if (const QList<QTreeWidget *> trees = shown<QTreeWidget>(); !trees.isEmpty()) {
            QWidget *rows = oneOf(trees)->viewport();
            User::click(rows, {rows->width() / 2, pointIn(rows).y() * 2 / 3 + 1});
        }
    }

    void editSelection()
    {
        selectRow();
        calmDown();
        press(oneOf<QKeyCombination>({Qt::Key_Delete, Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_X,
                                      Qt::CTRL | Qt::Key_C, Qt::CTRL | Qt::Key_V, Qt::Key_F2, Qt::Key_T}));
    }

    void typeValue()
    {
        QList<QLineEdit *> fields = shown<QLineEdit>();
        const QWidget *inspector = user.window.findChild<QWidget *>("inspector");
        fields.removeIf(
            [&](const QLineEdit *field) { return field->isReadOnly() || !inspector->isAncestorOf(field); });
        if (fields.isEmpty())
            return;
        User::click(oneOf(fields));
        calmDown();
        QWidget *focus = QApplication::focusWidget();
        if (!qobject_cast<QLineEdit *>(focus))
            return;
        QTest::keyClick(focus, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(focus, oneOf<QString>({"0", "1", "2.5", "12", "40", "-3", "<a&b>", "$x", " "}));
        user.press(oneOf<Qt::Key>({Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Escape}));
    }

    void undoOrRedo()
    {
        for (int times = 1 + below(2); times > 0; --times)
            press(Qt::CTRL | oneOf<Qt::Key>({Qt::Key_Z, Qt::Key_Y}));
    }

    void play()
    {
        press(oneOf<QKeyCombination>({Qt::Key_Space, Qt::Key_Space, Qt::Key_Up, Qt::Key_End, Qt::Key_Period,
                                      Qt::SHIFT | Qt::Key_Right, Qt::Key_Left, Qt::Key_BracketRight,
                                      Qt::Key_2, Qt::Key_3, Qt::SHIFT | Qt::Key_F}));
        QTest::qWait(below(60));
    }

    void scrub()
    {
        if (shown<Timeline>().isEmpty())
            press(Qt::CTRL | Qt::Key_2);
        if (shown<Timeline>().isEmpty())
            user.clickTab("Timeline");
        if (const QList<Timeline *> timelines = shown<Timeline>(); !timelines.isEmpty()) {
            QWidget *bars = timelines.front()->viewport();
            const QPoint from = pointIn(bars);
            drag(bars, from, {pointIn(bars).x(), from.y()}, Qt::LeftButton);
        }
    }

    void switchWorkspace() { press(Qt::CTRL | oneOf<Qt::Key>({Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4})); }

    void switchTab()
    {
        if (const QList<QTabBar *> bars = shown<QTabBar>(); !bars.isEmpty()) {
            QTabBar *bar = oneOf(bars);
            User::click(bar, bar->tabRect(below(bar->count())).center());
        }
    }

    void waitOrSave()
    {
        if (below(3) > 0) {
            QTRY_VERIFY_WITH_TIMEOUT(!user.playback().isStale(), patience);
            return;
        }
        checkDisk();
        press(Qt::CTRL | Qt::Key_S);
        const Session &session = user.session();
        if (session.storage().needsHome(session.project())) // The dialog was cancelled.
            return;
        for (const auto &[path, document] : session.project().documents) {
            if (!session.storage().isHomeless(path))
                m_stored[path] = document.bytes();
        }
        checkDisk();
    }

    /// Lets the window do what it has put off, and closes any list that has dropped down.
    static void calmDown()
    {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(QTest::qWaitFor(
            [] {
                QWidget *popup = QApplication::activePopupWidget();
                if (popup && !qobject_cast<QMenu *>(popup))
                    popup->close();
                return !popup && !QApplication::activeModalWidget();
            },
            patience));
    }

    void expectDialog()
    {
        user.will([this](QWidget *dialog) {
            expectDialog();
            answer(dialog);
        });
    }

    void answer(QWidget *dialog)
    {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        if (auto *menu = qobject_cast<QMenu *>(dialog)) {
            // Later, since what it chooses may open a dialog, which this has to be free to answer.
            QTimer::singleShot(0, menu, [menu, chosen = below(100)] {
                QAction *action =
                    menu->actions().value(chosen % std::max<qsizetype>(menu->actions().size(), 1));
                if (action && action->isEnabled() && !action->isSeparator())
                    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                else
                    QTest::keyClick(menu, Qt::Key_Escape);
            });
        } else if (qobject_cast<QFileDialog *>(dialog) && !m_wantedFile.empty()) {
            auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
            name->setText(std::exchange(m_wantedFile, {}).c_str());
            QTest::keyClick(name, Qt::Key_Return);
        } else if (box && box->button(QMessageBox::Discard)) {
            User::click(box->button(QMessageBox::Discard));
        } else {
            const bool accepts = !qobject_cast<QFileDialog *>(dialog) && below(3) > 0;
            if (auto *field = dialog->findChild<QLineEdit *>(); field && accepts)
                QTest::keyClicks(field, QString::number(below(30)));
            QTest::keyClick(dialog, accepts ? Qt::Key_Return : Qt::Key_Escape);
        }
    }

    void checkSession()
    {
        Session &session = user.session();
        QVERIFY(session.isOpen());
        QCOMPARE(user.window.isWindowModified(), session.isModified());
        QVERIFY(user.seconds() >= 0.0);
        for (const ElementRef &subject : session.selection().elements())
            QVERIFY2(subjectOf(subject) != Subject::Element || authoring::find(session.project(), subject),
                     subject.path.c_str());
        const bool differs = std::ranges::any_of(m_stored, [&](const auto &entry) {
            return session.project().documents.find(entry.first)->bytes() != entry.second;
        });
        QVERIFY(!differs || session.isModified());
    }

    void checkTexts(const Texts &wanted)
    {
        for (const auto &[path, bytes] : wanted)
            QVERIFY2(user.session().project().documents.find(path)->bytes() == bytes, path.c_str());
    }

    void checkDisk() const
    {
        for (const auto &[path, bytes] : m_stored)
            QVERIFY2(readFile(path) == bytes, path.c_str());
    }

    Random m_random;
    Path m_wantedFile;
    Texts m_original; ///< As the files were opened.
    Texts m_stored;   ///< As they were last saved.
};

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nothingBreaksAndEverythingCanBeUndone()
    {
        const int seed = setting("TWINLANE_MONKEY_SEED", 1);
        const int steps = setting("TWINLANE_MONKEY_STEPS", 20); // For each example.
        const Scratch scratch;
        Monkey monkey(static_cast<std::uint64_t>(seed));
        for (const std::string name : {"cut-in", "snowy-campus", "hidden-walker", "crossing", "campus"}) {
            qInfo("Seed %d on %s", seed, name.c_str());
            std::filesystem::copy(example(name), scratch / name);
            monkey.open(scratch / name / (name + ".twinlane"));
            for (int i = 0; i < steps && !QTest::currentTestFailed(); ++i)
                monkey.step();
            if (QTest::currentTestFailed())
                return;
            monkey.checkUndo();
            monkey.leaveInMidRun();
        }
    }
};

static const bool isRegistered = registered<MonkeyTest>();

} // namespace twinlane::test

#include "MonkeyTest.moc"
