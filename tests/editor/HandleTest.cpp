#include "editor/tools/Handles.h"
#include "tests/editor/Placing.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

namespace {

std::vector<Handle> handlesFor(User &user)
{
    return handlesOf(user.session().project(), user.playback(), user.session().selection().elements())
        .handles;
}

std::string textOf(User &user)
{
    return std::string(rootOf(user).documentText());
}

Time firstActionOf(User &user)
{
    const History &history = user.playback().history();
    for (const ActionSpan &span : history.actionSpans()) {
        if (history.scenario()[span.action].parent)
            return span.begin;
    }
    return history.end();
}

} // namespace

class HandleTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTriggersPlaceAndRadiusAreDragged()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        std::string original = readFile(file);
        const std::size_t begin = original.find("<RelativeDistanceCondition");
        original.replace(begin, original.find("</EntityCondition>", begin) - begin,
                         R"(<DistanceCondition value="12" freespace="false" rule="lessThan"><Position>)"
                         R"(<LanePosition roadId="1" laneId="-4" s="190"/></Position></DistanceCondition>)");
        writeFile(file, original);
        User user(file);
        QVERIFY(user.settle());
        user.press(Qt::Key_2);
        QVERIFY(handlesFor(user).empty());
        user.find("Cut in event");
        QCOMPARE(user.viewport().cameraMode(), CameraMode::Plan);
        QCOMPARE(handlesFor(user).size(), 2U);
        const Vec3 place = handlesFor(user)[1].place;
        user.press(Qt::Key_F, Qt::ShiftModifier);
        user.zoomTo(place);
        const Time before = firstActionOf(user);

        const Vec3 rim = handlesFor(user)[0].place;
        const QPoint wider = pixelAt(user, lerp(place, rim, 1.5));
        User::drag(&user.viewport(), pixelAt(user, rim), wider, Qt::LeftButton,
                   [&] { user.press(Qt::Key_Escape); });
        QCOMPARE(textOf(user), original);
        const QImage still = user.viewport().grabFramebuffer();
        User::drag(&user.viewport(), pixelAt(user, rim), wider, Qt::LeftButton, [&] {
            QVERIFY(user.viewport().grabFramebuffer() != still);
            QCOMPARE(textOf(user), original);
        });
        QCOMPARE(textOf(user), replaced(original, R"(value="12" freespace)", R"(value="18" freespace)"));
        QVERIFY(user.settle());
        QVERIFY(firstActionOf(user) < before);

        const Vec3 moved = lerp(place, rim, -0.75);
        User::drag(&user.viewport(), pixelAt(user, place), pixelAt(user, moved));
        COMPARE_NEAR((handlesFor(user)[1].place - moved).length(), 0.0, 1.9);
        QCOMPARE(user.session().undoStack().count(), 2);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(textOf(user), original);
    }
};

static const bool isRegistered = registered<HandleTest>();

} // namespace twinlane::test

#include "HandleTest.moc"
