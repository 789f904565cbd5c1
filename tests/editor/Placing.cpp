#include "tests/editor/Placing.h"

#include "core/report/TraceWriter.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QListWidget>
#include <QProcess>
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

QString faultsOf(User &user, const Path &file)
{
    const Scratch scratch;
    QString faults =
        corpus("").empty() ? QString() : schemaErrors(file, user.session().project().scenario->minorVersion);
    const Problems problems = user.session().problems();
    for (const Problem &problem : problems.list())
        faults += QString::fromStdString(problem.toString());

    TraceWriter shown(scratch / "window.csv", fromSeconds(0.1));
    shown.catchUp(user.playback().history());
    shown.commit();
    const int status = QProcess::execute(
        QCoreApplication::applicationDirPath() + "/twinlane-cli",
        {"run", file.c_str(), "--trace", (scratch / "cli.csv").c_str(), "--trace-every", "0.1"});
    if (status != 0 || readFile(scratch / "cli.csv") != readFile(scratch / "window.csv"))
        faults += "the command line plays it differently";
    return faults;
}

QString faultsOnceSaved(User &user, const Scratch &scratch)
{
    const Path file = scratch / "saved.xosc";
    user.willChooseFile(file);
    user.press(Qt::Key_S, Qt::ControlModifier);
    return user.settle() ? faultsOf(user, file) : "it did not settle";
}

} // namespace twinlane::test
