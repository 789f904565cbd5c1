#include "core/history/TrafficQueries.h"
#include "core/traffic/Posing.h"
#include "editor/inspector/ScheduleTables.h"
#include "tests/editor/User.h"
#include "tests/support/Suite.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/timeline/Timeline.h"

#include <QTreeWidget>

namespace twinlane::test {

namespace {

/// A car that is well into a turn across traffic, and holds a lock.
AgentSample leftTurnerAt(const History &history, Time time)
{
    for (const AgentSample &agent : history.frameAt(time).agents) {
        const std::optional<Intention> intention = intentionAt(history, agent.id, time);
        if (!intention || history.bodyOf(agent).kind != AgentKind::Car || agent.speed < 2.0)
            continue;
        const CorridorPlace place =
            placeOnWay(intention->schedule, intention->schedule.at(tickAt(time)).distance);
        const Corridor &corridor = (*history.traffic()->streets)[place.corridor];
        if (corridor.turn == Turn::Across && place.offset < corridor.length / 2
            && !std::ranges::all_of(locksAt(history, *intention, time), &Lock::isPrimary))
            return agent;
    }
    return {};
}

/// A place that a car is heading for at speed, which it can still stop for, and which others pass later.
std::optional<LanePlace> busyPlaceAt(const History &history, Time time)
{
    const Streets &streets = *history.traffic()->streets;
    std::optional<LanePlace> busiest;
    std::size_t most = 0;
    for (const AgentSample &agent : history.frameAt(time).agents) {
        const std::optional<Intention> intention = intentionAt(history, agent.id, time);
        if (!intention || agent.speed < 5.0)
            continue;
        const Schedule &schedule = intention->schedule;
        const Progress now = schedule.at(tickAt(time));
        const Distance ahead = now.reach() + toDistance(12);
        const CorridorPlace place = placeOnWay(schedule, ahead);
        const Corridor &lane = streets[place.corridor];
        if (ahead > schedule.reach() || lane.kind != CorridorKind::Lane
            || place.corridor != placeOnWay(schedule, now.distance).corridor
            || place.offset > lane.length - toDistance(6))
            continue;
        const std::size_t passing =
            traversalsOf(history, place.corridor, time, time + fromSeconds(20)).size();
        const AgentSample there = history.sampleAt(agent.id, timeOf(schedule.arrivalAt(ahead)));
        if (passing > most && there.place.road) {
            most = passing;
            busiest = {there.place.road, there.place.lane, lane.line.at(toMetres(place.offset)).s};
        }
    }
    return busiest;
}

std::ptrdiff_t waitingAround(const History &history, Time time, Vec3 point)
{
    return std::ranges::count_if(history.frameAt(time).agents, [&](const AgentSample &agent) {
        return agent.status == AgentStatus::Waiting && isVehicle(history.bodyOf(agent).kind)
               && (agent.pose.position - point).length() < 30.0;
    });
}

} // namespace

class TrafficJobTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fillPlayInspectBlockAndScrubBack_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("vehicles");
        QTest::newRow("downtown") << example("downtown/downtown.xodr").c_str() << 120;
        QTest::newRow("Town05") << corpus("roads/carla/Town05.xodr").c_str() << 300;
    }

    void fillPlayInspectBlockAndScrubBack()
    {
        QFETCH(const QString, file);
        QFETCH(const int, vehicles);
        if (file.isEmpty())
            QSKIP("TWINLANE_CORPUS is not set.");
        User user(file.toStdString());
        QVERIFY(user.settle());
        const History &history = user.playback().history();

        user.clickButton("Traffic");
        user.enter("Vehicles", QString::number(vehicles));
        user.enter("Pedestrians", "100");
        QVERIFY(user.settle());
        QVERIFY(user.shows(QString("Agents: %1").arg(vehicles + 100)));
        user.press(Qt::Key_Space);
        QTRY_VERIFY(user.seconds() > 0.3);
        user.press(Qt::Key_Space);

        user.goTo(20);
        while (!leftTurnerAt(history, user.playback().time()).id && user.seconds() < 120)
            user.press(Qt::Key_Right, Qt::ShiftModifier);
        const AgentSample turner = leftTurnerAt(history, user.playback().time());
        QVERIFY(turner.id);
        const std::string name = history.nameOf(turner);
        user.press(Qt::Key_2);
        user.zoomTo(turner.pose.position);
        QCOMPARE(user.pixelsLike(traffic::schedule), 0);
        User::click(&user.viewport(), user.pixelOf(name));
        QCOMPARE(user.session().selectedAmbientAgent().value_or(""), name);
        QVERIFY(user.widget<QTreeWidget>("Keyframes")->topLevelItemCount() >= 2);
        const auto *locks = user.widget<ScheduleTables>()->findChildren<QTreeWidget *>().back();
        QVERIFY(!locks->findItems("Primary", Qt::MatchExactly).isEmpty());
        QVERIFY(!locks->findItems("Secondary", Qt::MatchExactly).isEmpty());
        QVERIFY(user.pixelsLike(traffic::schedule) > 20);
        QCOMPARE(user.widget<Timeline>()->tracks().front().title.toStdString(), name);
        user.press(Qt::Key_Escape);

        const Time blocked = user.playback().time();
        const Frame before = history.frameAt(blocked - fromSeconds(2));
        const std::optional<LanePlace> place = busyPlaceAt(history, blocked);
        QVERIFY(place);
        const Vec3 point = history.network().toWorld(*place).value().position;
        user.press(Qt::Key_F, Qt::ShiftModifier);
        user.zoomTo(point);
        user.clickButton("Block");
        User::click(&user.viewport(),
                    user.pixelOf(history.network().road(place->road).id, place->lane, place->s));
        QVERIFY(user.settle());
        QCOMPARE(user.session().project().traffic.blockages.at(0).period.from, tickAt(blocked));
        QVERIFY(std::ranges::count(invalidationsIn(history, blocked - tickLength, blocked + tickLength),
                                   InvalidationCause::Blockage, &Invalidation::cause)
                > 0);
        QVERIFY(user.pixelsLike(traffic::invalidation) > 20);
        QCOMPARE(user.widget<Timeline>()->tracks().front().bars.at(0).begin, blocked);
        // Some overtake the queue, so it is longest at no set time.
        user.goTo(toSeconds(blocked) + 5);
        while (waitingAround(history, user.playback().time(), point) < 2
               && user.seconds() < toSeconds(blocked) + 29)
            user.press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(waitingAround(history, user.playback().time(), point) >= 2);

        user.press(Qt::Key_Escape);
        auto *timeline = user.widget<Timeline>();
        User::drag(timeline->viewport(), {qRound(timeline->axis().xOf(user.playback().time())), 12},
                   {qRound(timeline->axis().xOf(blocked - fromSeconds(5))), 12});
        QVERIFY(user.playback().time() < blocked);
        QVERIFY(history.frameAt(before.time) == before);
        QVERIFY(!user.viewport().pickAt(user.viewport().camera().project(point).value()).prop);
    }

    void theOverlaysFollowThePlayheadBothWays()
    {
        User user;
        user.clickButton("Downtown");
        QVERIFY(user.settle());
        QVERIFY(user.session().problems().list().empty());
        user.goTo(12);
        QImage picture = user.viewport().grabFramebuffer();
        for (const char *overlay : {"Schedules", "Locks", "Lane graph", "Detail", "Speed"}) {
            user.clickButton(overlay);
            QVERIFY2(std::exchange(picture, user.viewport().grabFramebuffer())
                         != user.viewport().grabFramebuffer(),
                     overlay);
        }
        user.press(Qt::Key_F, Qt::ShiftModifier);
        user.press(Qt::Key_Home); // Until the playhead moves, those whom the closer view placed stay exact.
        user.goTo(12);
        picture = user.viewport().grabFramebuffer();
        user.press(Qt::Key_End);
        QVERIFY(user.viewport().grabFramebuffer() != picture);
        user.goTo(12);
        QVERIFY(user.viewport().grabFramebuffer() == picture);
    }
};

static const bool isRegistered = registered<TrafficJobTest>();

} // namespace twinlane::test

#include "TrafficJobTest.moc"
