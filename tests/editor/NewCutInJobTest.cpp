#include "tests/editor/Placing.h"
#include "tests/editor/Story.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

class NewCutInJobTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCutInByDistanceTakesFifteenActions_data()
    {
        QTest::addColumn<int>("version");
        QTest::newRow("1.3") << 3;
        QTest::newRow("1.0, with the version chosen on top") << 0;
    }

    /// An action is a click, a shortcut, or a value that is typed into its field.
    void aCutInByDistanceTakesFifteenActions()
    {
        QFETCH(const int, version);
        const Scratch scratch;
        User user;
        QVERIFY(startFrom(user, "Motorway", version));            // 1 to 3: Ctrl+N, the card, Enter.
        user.press(Qt::Key_V);                                    // 4
        User::click(&user.viewport(), user.pixelOf("1", -4, 50)); // 5
        QVERIFY(user.settle());
        user.press(Qt::Key_V);                                     // 6
        User::click(&user.viewport(), user.pixelOf("1", -3, 110)); // 7
        user.enter("Speed", "90");                                 // 8
        QVERIFY(user.settle());
        QVERIFY(addAction(user, "Car2", 2.0, "Cut in to the lane of Car"));      // 9, 10
        QVERIFY(pickInSlot(user, "Kind of condition", "Distance to an entity")); // 11, 12
        user.enter("Distance to an entity", "35");                               // 13
        QVERIFY(user.settle());
        user.willChooseFile(scratch / "cut-in.xosc"); // 15
        user.press(Qt::Key_S, Qt::ControlModifier);   // 14
        QVERIFY(user.settle());

        QVERIFY2(triggerText(user).contains("when Car is within 35 m of Car2"),
                 qPrintable(triggerText(user)));
        const Bar cutIn = barNamed(user, "Cut in");
        const double begin = toSeconds(cutIn.begin);
        const double end = toSeconds(cutIn.end);
        const auto gapAt = [&](double seconds) {
            return user.sampleOf("Car2", seconds).place.s - user.sampleOf("Car", seconds).place.s - 4.5;
        };
        QVERIFY(begin > 0.5);
        COMPARE_NEAR(gapAt(begin), 35.0, 0.5);
        QCOMPARE(user.sampleOf("Car2", begin).place.lane, -3);
        QCOMPARE(user.sampleOf("Car2", end).place.lane, -4);
        QVERIFY(gapAt(end) > 0.0);

        QCOMPARE(user.session().project().scenario->minorVersion, version);
        QCOMPARE(faultsOf(user, scratch / "cut-in.xosc"), "");
    }
};

static const bool isRegistered = registered<NewCutInJobTest>();

} // namespace twinlane::test

#include "NewCutInJobTest.moc"
