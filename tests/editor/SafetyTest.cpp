#include "core/authoring/Traffic.h"
#include "editor/live/LivePanel.h"
#include "editor/safety/Autosave.h"
#include "editor/safety/AutosaveFile.h"
#include "tests/editor/User.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QScopeGuard>

#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

namespace twinlane::test {

namespace {

namespace fs = std::filesystem;
using Files = std::map<Path, std::string>;

constexpr int patience = 60'000;
constexpr int longerThanAnyPause = 900; // Milliseconds, to see that something does not happen.

Files filesIn(const Path &folder)
{
    Files files;
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files[entry.path()] = readFile(entry.path());
    }
    return files;
}

std::vector<Path> autosavesIn(const Path &folder)
{
    std::vector<Path> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (fs::exists(entry->path() / "unsaved.tlsave", error))
            found.push_back(entry->path() / "unsaved.tlsave");
    }
    return found;
}

std::string textIn(User &user, const Path &file)
{
    return user.session().project().documents.find(file)->text();
}

/// The cut-in scenario with a comment in it.
std::string variant(const std::string &name)
{
    return replaced(readFile(example("cut-in/cut-in.xosc")), "<Entities>", "<!-- " + name + " --><Entities>");
}

void append(Session &session, const Path &file, const std::string &comment)
{
    const xml::Document &document = *session.project().documents.find(file);
    authoring::Change change;
    change.add(document.root(), {document.text().size(), 0, "<!-- " + comment + " -->"});
    session.edit("Comment", change);
}

/// Until the result is destroyed, this thread obeys files' permissions even if it is root's.
auto obeyPermissions()
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> usual{};
    syscall(SYS_capget, &header, usual.data());
    auto limited = usual;
    limited[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
    syscall(SYS_capset, &header, limited.data());
    return qScopeGuard([header, usual]() mutable { syscall(SYS_capset, &header, usual.data()); });
}

/// Until the result is destroyed, the disk is full for any file beyond this size.
auto limitFiles(rlim_t bytes)
{
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit limited{bytes, usual.rlim_max};
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limited);
    return qScopeGuard([usual] { setrlimit(RLIMIT_FSIZE, &usual); });
}

} // namespace

class SafetyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void workIsRecoveredAfterAKill()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.twinlane"));
        const Path folder = scratch / "state/twinlane/autosave";
        const std::string original = readFile(file);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"XDG_STATE_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            environment.insert(name, (scratch / "state").c_str());
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationDirPath() + "/twinlane",
                     {file.c_str(), "--seed", "77", "--size", "400x300"});
        QTRY_COMPARE_WITH_TIMEOUT(autosavesIn(folder).size(), 1U, patience);
        QVERIFY(AutosaveSlot::orphansIn(folder).empty()); // It is still running.
        victim.kill();
        QVERIFY(victim.waitForFinished(patience));
        QCOMPARE(readFile(file), original);

        User user;
        Autosave autosave(user.session(), folder);
        QVERIFY(!autosave.offerRecovery(user.window.files().opener(), user.window, scratch / "other.xodr"));
        user.willAnswer("Later");
        QVERIFY(!autosave.offerRecovery(user.window.files().opener(), user.window, file));
        user.willAnswer("Recover");
        QVERIFY(autosave.offerRecovery(user.window.files().opener(), user.window));
        QVERIFY(user.settle() && user.window.isWindowModified()
                && user.lastMessage.contains("cut-in.twinlane"));
        QVERIFY(AutosaveSlot::orphansIn(folder).empty() && autosavesIn(folder).size() == 1);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(file), replaced(original, "seed=\"1\"", "seed=\"77\""));
        QTRY_VERIFY(fs::is_empty(folder));
    }

    void anExampleIsAutosavedWholeUntilItIsDiscarded()
    {
        const Scratch scratch;
        User user;
        Autosave autosave(user.session(), scratch / "own");
        user.clickButton("Pedestrian at a crossing");
        QVERIFY(user.settle());
        user.enter("EgoSpeedKph", "30");
        QTRY_COMPARE_WITH_TIMEOUT(autosavesIn(scratch / "own").size(), 1U, patience);
        writeFile(scratch / "own/dead/unsaved.tlsave", readFile(autosavesIn(scratch / "own").front()));
        user.willAnswer("Discard");
        user.press(Qt::Key_W, Qt::ControlModifier);
        QTRY_VERIFY(autosavesIn(scratch / "own") == std::vector{scratch / "own/dead/unsaved.tlsave"});

        user.willAnswer("Recover");
        QVERIFY(autosave.offerRecovery(user.window.files().opener(), user.window) && user.settle());
        user.willChooseFile(scratch / "mine");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settle() && !user.window.isWindowModified());
        QCOMPARE(loadProject(scratch / "mine.twinlane").scenario->parameters.at(0).value, "30");
        QTRY_VERIFY(fs::is_empty(scratch / "own"));

        user.willChooseFile(scratch / "packed");
        user.window.findChild<QAction *>("file.pack")->trigger();
        QCOMPARE(loadProject(scratch / "packed/mine.twinlane").roadFile, scratch / "packed/street.xodr");
    }

    void anAutosaveOfVersionOneIsReadAndANewerOrDamagedOneRefused()
    {
        const Scratch scratch;
        const Path sample = example("../../tests/samples/autosave-1.tlsave");
        const OpenRequest request = readAutosave(sample);
        QCOMPARE(loadProject(request.file, request.documents).settings.seed, 77U);
        QVERIFY(request.storage.isHomeless(request.file) && request.storage.isModified(request.documents));

        const std::string bytes = readFile(sample);
        for (const std::string &damaged :
             {bytes.substr(0, bytes.size() - 1), bytes.substr(0, 30), replaced(bytes, "\"77\"", "\"78\"")}) {
            writeFile(scratch / "damaged", damaged);
            QCOMPARE(refusalOf([&] { std::ignore = readAutosave(scratch / "damaged"); }), "autosave.damaged");
        }
        writeFile(scratch / "all/next/unsaved.tlsave", replaced(bytes, "autosave 1", "autosave 1000"));
        User user;
        Autosave autosave(user.session(), scratch / "all");
        for (const auto &[answer, left] : {std::pair("Keep", 1U), {"Discard", 0U}}) {
            user.willAnswer(answer);
            QVERIFY(!autosave.offerRecovery(user.window.files().opener(), user.window));
            QVERIFY(user.lastMessage.contains("newer Twinlane")
                    && user.lastMessage.contains("next/unsaved.tlsave"));
            QCOMPARE(autosavesIn(scratch / "all").size(), left);
        }
    }

    void recoveredWorkDoesNotReplaceALaterChange()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        Session before;
        before.open({loadProject(file)});
        append(before, file, "mine");
        writeAutosave(scratch / "autosave", file, before.project().documents, before.storage());
        writeFile(file, variant("later"));
        OpenRequest request = readAutosave(scratch / "autosave");
        QCOMPARE(refusalOf([&] { request.storage.save(request.documents); }), "save.changed-on-disk");
        QCOMPARE(readFile(file), variant("later"));
    }

    void aFullDiskOrAReadOnlyFolderLeavesEveryFileWhole()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        const Path road = scratch / "maps/motorway.xodr"; // It is written last.
        writeFile(road, readFile(scratch / "motorway.xodr"));
        writeFile(file, replaced(readFile(file), "motorway.xodr", "maps/motorway.xodr"));
        const Files before = filesIn(scratch / "");
        Session session;
        session.open({loadProject(file)});
        append(session, file, "short");
        append(session, road, std::string(100'000, 'x'));
        {
            const auto full = limitFiles(50'000);
            QCOMPARE(refusalOf([&] { session.save(); }), "file.unwritable");
            QCOMPARE(refusalOf([&] { session.saveAs(scratch / "copy.xosc"); }), "file.unwritable");
        }
        QVERIFY(filesIn(scratch / "") == before && session.isModified());
        {
            const auto obedient = obeyPermissions();
            fs::permissions(scratch / "maps", fs::perms::owner_read | fs::perms::owner_exec);
            QCOMPARE(refusalOf([&] { session.save(); }), "file.unwritable");
            fs::permissions(scratch / "maps", fs::perms::owner_all);
        }
        QVERIFY(filesIn(scratch / "") == before && session.isModified());
        session.save();
        QVERIFY(readFile(file).ends_with("<!-- short -->") && readFile(road).ends_with("xx -->"));
    }

    void aChangeThatLosesNothingIsReloaded()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        User user(file);
        QVERIFY(user.settle());
        const std::string original = textIn(user, file);
        writeFile(file, variant("replaced"));
        QTRY_COMPARE(textIn(user, file), variant("replaced"));
        QVERIFY(!user.window.isWindowModified());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(textIn(user, file) == original && user.window.isWindowModified());
        user.press(Qt::Key_S, Qt::ControlModifier);

        std::ofstream inPlace(file);
        inPlace << variant("slowly").substr(0, 999) << std::flush;
        QTRY_VERIFY(user.shows("cannot be reloaded"));
        QCOMPARE(user.session().undoStack().index(), 0); // Nor was our own save reloaded.
        inPlace << variant("slowly").substr(999) << std::flush;
        QTRY_COMPARE(textIn(user, file), variant("slowly"));

        fs::remove(file);
        QTRY_VERIFY(user.window.isWindowModified());
        writeFile(file, variant("back"));
        QTRY_VERIFY(textIn(user, file) == variant("back") && !user.window.isWindowModified());
        fs::remove(file);
        QTRY_VERIFY(user.window.isWindowModified());
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(file), variant("back"));

        User::drag(&user.viewport(), {50, 50}, {90, 90}, Qt::MiddleButton, [&] {
            writeFile(file, variant("after the drag"));
            QTest::qWait(longerThanAnyPause);
            QCOMPARE(textIn(user, file), variant("back"));
        });
        QTRY_COMPARE(textIn(user, file), variant("after the drag"));
    }

    void aConflictIsPutToTheUser()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        User user(file);
        QVERIFY(user.settle());
        user.enter("CutInGap", "3");
        const std::string mine = textIn(user, file);
        user.willAnswer("Later");
        writeFile(file, variant("theirs"));
        QVERIFY(user.settleDialogs() && user.lastMessage.contains("cut-in.xosc"));
        user.willAnswer("Cancel");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settleDialogs() && readFile(file) == variant("theirs") && textIn(user, file) == mine);
        user.willAnswer("Reload");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settleDialogs() && textIn(user, file) == variant("theirs")
                && !user.window.isWindowModified());
        user.session().undoStack().undo();
        QCOMPARE(textIn(user, file), mine);

        writeFile(file, "<OpenSCENARIO><torn"); // Too late for the watcher to tell.
        QCOMPARE(refusalOf([&] { user.session().save(); }), "save.changed-on-disk");
        user.willAnswer("Keep Mine");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settleDialogs() && readFile(file) == mine && !user.window.isWindowModified());

        // The same when the scenario is saved along with a new project file.
        user.session().editTraffic("Seed", [](const Project &project) {
            return authoring::setSetting(project, "Run", "seed", "5");
        });
        append(user.session(), file, "more");
        writeFile(file, variant("again"));
        user.will([&user](QWidget *dialog) {
            QTest::keyClick(dialog, Qt::Key_K, Qt::AltModifier);
            QTRY_VERIFY(!dialog->isVisible());
            // The watcher notices the change before the answer has taken effect, and must not ask again.
            bool isAskedAgain = false;
            QTimer refuser;
            connect(&refuser, &QTimer::timeout, &user.window, [&isAskedAgain] {
                if (QWidget *again = QApplication::activeModalWidget())
                    isAskedAgain = again->close();
            });
            refuser.start(50);
            QTest::qWait(1000);
            QVERIFY(!isAskedAgain);
        });
        user.willChooseFile(scratch / "new.twinlane");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settleDialogs() && readFile(file) == mine + "<!-- more -->");
    }

    void whatAnEditHasRemovedCannotBeSelected()
    {
        Session session;
        session.open({loadProject(example("wall/wall.twinlane"))});
        const xml::Element robots =
            session.project().documents.root(session.project().mainFile).child("Robots");
        const ElementRef gone = authoring::refTo(robots);
        session.selection().set({gone});
        QVERIFY(session.selection().contains(gone));
        authoring::Change removal;
        removal.add(robots, {robots.begin(), robots.end() - robots.begin(), ""});
        session.edit("Remove", removal);
        session.selection().set({gone});
        QVERIFY(session.selection().elements().empty());
    }

    void aLiveRunIsNotDisturbed()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("wall/wall.twinlane"));
        User user(file);
        QVERIFY(user.settle());
        auto *live = user.window.findChild<LivePanel *>();
        user.clickTab("Live");
        auto *port = user.widget<QuantityField>("Port");
        User::click(port);
        QTest::keyClick(port, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(port, "0");
        QTest::keyClick(port, Qt::Key_Return);
        user.clickButton("Start");
        QVERIFY(live->link().isRunning());
        writeFile(file, replaced(readFile(file), "seed=\"1\"", "seed=\"2\""));
        QTest::qWait(longerThanAnyPause);
        QVERIFY(live->link().isRunning() && user.session().project().settings.seed == 1);
        user.clickButton("End");
        QTRY_COMPARE_WITH_TIMEOUT(user.session().project().settings.seed, 2U, patience);
    }
};

static const bool isRegistered = registered<SafetyTest>();

} // namespace twinlane::test

#include "SafetyTest.moc"
