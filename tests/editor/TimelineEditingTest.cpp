#include "tests/editor/Placing.h"
#include "tests/editor/Story.h"
#include "tests/support/Suite.h"

#include <QLineEdit>

namespace twinlane::test {

namespace {

using namespace std::chrono_literals;

bool dragBar(User &user, const QString &bar, bool byItsEnd, double seconds,
             const std::function<void()> &beforeRelease = {})
{
    const auto *timeline = user.widget<Timeline>();
    const QRectF rect = rectOfBar(user, bar);
    const QPoint from = (byItsEnd ? QPointF(rect.right() - 2, rect.center().y()) : rect.center()).toPoint();
    User::drag(timeline->viewport(), from,
               from + QPoint(qRound(seconds / timeline->axis().span * timeline->axis().width), 0),
               Qt::LeftButton, beforeRelease);
    return user.settle();
}

void clickBar(User &user, const QString &bar)
{
    User::click(user.widget<Timeline>()->viewport(), rectOfBar(user, bar).center().toPoint());
}

} // namespace

class TimelineEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anActionIsAddedMovedAndStretched()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        const std::string original(rootOf(user).documentText());
        QVERIFY(addAction(user, "Truck", 2.0, "Brake to a stop"));
        QCOMPARE(user.selectedName(), "Brake to a stop");
        QCOMPARE(barNamed(user, "Brake to a stop").begin, 2s);
        QVERIFY(triggerText(user).contains("Fires at 2.00 s when the time reaches 2 s"));
        user.clickRow("Outline", "Truck group");
        QCOMPARE(user.selectedName(), "Truck group");

        QVERIFY(dragBar(user, "Brake to a stop", false, -1.0, [&] { user.press(Qt::Key_Escape); }));
        QCOMPARE(barNamed(user, "Brake to a stop").begin, 2s);
        QVERIFY(dragBar(user, "Brake to a stop", false, -1.0));
        QCOMPARE(barNamed(user, "Brake to a stop").begin, 1s);
        QVERIFY(
            dragBar(user, "Brake to a stop", true, 14.0 - toSeconds(barNamed(user, "Brake to a stop").end)));
        COMPARE_NEAR(toSeconds(barNamed(user, "Brake to a stop").end), 14.0, 0.06);
        COMPARE_NEAR(user.sampleOf("Truck", 7.5).speed, 22.5 / 2, 0.1);
        QCOMPARE(user.seconds(), 0.0);

        QVERIFY(addAction(user, "Scenario", 16.0, "Add to or multiply a variable"));
        QCOMPARE(rootOf(user).descendants("VariableDeclaration").size(), 1U);
        QCOMPARE(barNamed(user, "multiply a variable").begin, 16s);
        QCOMPARE(user.session().undoStack().count(), 4);
        for (int i = 0; i < 4; ++i)
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rootOf(user).documentText(), original);
    }

    void theKeyboardAddsAnActionAtThePlayhead()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.find("Truck");
        user.goTo(12);
        willPick(user, "to the left");
        user.press(Qt::Key_A);
        QVERIFY(user.settle());
        QCOMPARE(barNamed(user, "to the left").begin, 12s);
        QCOMPARE(user.sampleOf("Truck", 16).place.lane, -4);
    }

    void anEventLinksToItsCause()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        const Bar cutIn = barNamed(user, "Cut in");
        const Bar slowDown = barNamed(user, "Slow down");
        QCOMPARE(slowDown.trigger, "when Cut in is over, after 0.5 s");
        const auto *timeline = user.widget<Timeline>();
        const std::vector<CauseLink> links = timeline->links();
        const auto link =
            std::ranges::find(links, slowDown.element, [](const CauseLink &own) { return own.bar->element; });
        QVERIFY(link != links.end());
        User::click(timeline->viewport(), link->from.toPoint());
        QCOMPARE(user.selectedName(), "Cut in");
        QCOMPARE(user.playback().time(), cutIn.end);

        // Dragging it changes its delay, and there is only so much of that.
        QVERIFY(dragBar(user, "Slow down", false, 6.0));
        QCOMPARE(barNamed(user, "Slow down").trigger, "when Cut in is over, after 6.5 s");
        QVERIFY(dragBar(user, "Cut in", false, -1.0));
        QCOMPARE(barNamed(user, "Cut in").begin, cutIn.begin);
        QVERIFY(user.shows("starts as soon as its condition is met"));
    }

    void aTriggerIsEditedAsASentence()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        QVERIFY(addAction(user, "Truck", 1.0, "Change speed"));
        QVERIFY(pickInSlot(user, "Kind of condition", "Distance to an entity"));
        user.enter("Distance to an entity", "far");
        QVERIFY(user.shows("Type a number"));
        user.enter("Distance to an entity", "0.01 km");
        QVERIFY(user.settle());
        const Time near = barNamed(user, "Change speed").begin;
        User::click(user.widget<QLineEdit>("Delay"));
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.press(Qt::Key_1); // The click on another slot enters it.
        QVERIFY(pickInSlot(user, "Add a condition", "Speed"));
        QVERIFY(pickInSlot(user, "Triggering entities", "Ego"));
        user.enter("Speed", "50");
        QVERIFY(user.settle());
        QCOMPARE(barNamed(user, "Change speed").trigger,
                 "when Ego is within 10 m of Truck (after 1 s) and Ego is faster than 50 km/h");
        QCOMPARE(barNamed(user, "Change speed").begin, near + 1s);

        // It was true from the outset, so it never begins to be.
        QVERIFY(pickInSlot(user, "Edge", "as this begins"));
        QVERIFY(barNamed(user, "Change speed").isUnfired);
        user.press(Qt::Key_Escape);
        clickBar(user, "Change speed");
        QVERIFY(triggerText(user).contains("Never fires"));
        QVERIFY(pickInSlot(user, "Add an alternative", "At a time"));
        user.enter("At a time", "$CutInGap");
        QVERIFY(user.settle());
        QCOMPARE(barNamed(user, "Change speed").begin, 8s);
        QVERIFY(barNamed(user, "Change speed").causes.empty());
        QVERIFY(pickInSlot(user, "Kind of condition", "Remove the Condition"));
        QVERIFY(barNamed(user, "Change speed").isUnfired);
    }

    void actsAndTheRunHaveStopTriggers()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.goTo(4);
        user.find("Main act");
        QVERIFY(triggerText(user).contains("STARTS"));
        QVERIFY(pickInSlot(user, "Add an alternative", "At a time"));
        QCOMPARE(barNamed(user, "Cut in").end, 4s);

        const auto *timeline = user.widget<Timeline>();
        user.press(Qt::Key_Escape);
        User::click(timeline->viewport(), {100, timeline->topOf(timeline->tracks().back()) + 12});
        QVERIFY(triggerText(user).startsWith("THE RUN ENDS Fires at 18.00 s"));
        user.enter("At a time", "9");
        QVERIFY(user.settle());
        QCOMPARE(user.playback().history().end(), 9s);
    }
};

static const bool isRegistered = registered<TimelineEditingTest>();

} // namespace twinlane::test

#include "TimelineEditingTest.moc"
