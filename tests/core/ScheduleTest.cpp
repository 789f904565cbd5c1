#include "core/streets/SignalPlan.h"
#include "core/traffic/Locks.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

namespace twinlane::test {

namespace {

int upTo(int most)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, most + 1));
}

/// A random schedule, and its progress at each tick up to the end of its tail, worked out step by step.
std::pair<Schedule, std::vector<Progress>> anySchedule()
{
    std::vector<Progress> steps{{upTo(5000), upTo(toSpeed(50))}};
    Schedule schedule{{{0, steps[0].distance, static_cast<std::int16_t>(steps[0].speed)}}, {{}}};
    for (int runs = upTo(8); runs > 0; --runs) {
        const Acceleration acceleration = upTo(2 * comfortableBraking) - comfortableBraking;
        for (int ticks = upTo(6); ticks > 0; --ticks) {
            steps.push_back(steps.back().then(std::max(steps.back().speed + acceleration, 0)));
            schedule.extend(steps.back().speed);
        }
    }
    while (steps.back().speed > 0)
        steps.push_back(steps.back().braked());
    return {schedule, steps};
}

} // namespace

class ScheduleTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void keyframesGiveBackEveryTickAndTheTail()
    {
        QVERIFY(rc::check([] {
            const auto [schedule, steps] = anySchedule();
            const Schedule whole{schedule.withTail(), {}};
            for (Tick tick = 0; tick < std::ssize(steps); ++tick) {
                RC_ASSERT(schedule.at(tick) == steps[tick]);
                RC_ASSERT(whole.at(tick) == steps[tick]);
                RC_ASSERT(schedule.at(timeOf(tick)).distance == steps[tick].distance);
            }
            RC_ASSERT(schedule.reach() == steps.back().distance);
            RC_ASSERT(schedule.at(schedule.restsAt()) == steps.back());
        }));
    }

    void theReachNeverMovesBack()
    {
        QVERIFY(
            rc::check([] { RC_ASSERT(std::ranges::is_sorted(anySchedule().second, {}, &Progress::reach)); }));
    }

    void arrivalIsTheFirstTickThere()
    {
        QVERIFY(rc::check([] {
            const auto [schedule, steps] = anySchedule();
            const Distance distance = upTo(schedule.reach() + 100);
            const auto first = std::ranges::lower_bound(steps, distance, {}, &Progress::distance);
            RC_ASSERT(schedule.arrivalAt(distance) == (first == steps.end() ? never : first - steps.begin()));
        }));
    }

    void cuttingKeepsThePast()
    {
        QVERIFY(rc::check([] {
            auto [schedule, steps] = anySchedule();
            const Tick cut = upTo(schedule.firmUntil());
            schedule.cutAt(cut);
            RC_ASSERT(schedule.firmUntil() == cut);
            for (Tick tick = 0; tick <= cut; ++tick)
                RC_ASSERT(schedule.at(tick) == steps[tick]);
        }));
    }

    void theSpeedWithinALimitIsTheHighestThatStopsInTime()
    {
        QVERIFY(rc::check([] {
            const Progress from{upTo(1000), upTo(toSpeed(70))};
            const Distance limit = from.reach() + upTo(toDistance(200));
            const Speed speed = speedWithin(from, limit);
            RC_ASSERT(speed >= from.braked().speed);
            RC_ASSERT(from.then(speed).reach() <= limit);
            RC_ASSERT(from.then(speed + 1).reach() > limit);
        }));
    }

    void aLockLastsUntilTheRearHasLeft()
    {
        Schedule schedule{{Keyframe::of(0, {0, toSpeed(10)})}, {{}}};
        for (int tick = 0; tick < 20; ++tick)
            schedule.extend(toSpeed(10));
        const Distance length = toDistance(10);
        QCOMPARE(passage(schedule, length, {toDistance(20), toDistance(30)}),
                 (Period{toTicks(2), toTicks(4)}));
        QCOMPARE(passage(schedule, length, {toDistance(100), toDistance(115)}).until, never);
        QCOMPARE(passage(schedule, length, {toDistance(200), toDistance(210)}).from, never);
    }

    void lightsFollowThePhasesAndTheOffset()
    {
        const SignalGroupName first{"a"};
        const SignalGroupName both{"b"};
        const SignalPlan plan{"j", 7, {{20, 6, 4, {first, both}}, {10, 6, 4, {both}}, {10, 0, 0, {}}}};
        const LightCycle lights(plan, first);
        QCOMPARE(plan.cycle(), 60);
        QCOMPARE(lights.at(6), Light::Red);
        QCOMPARE(lights.at(7), Light::Green);
        QCOMPARE(lights.at(27), Light::Amber);
        QCOMPARE(lights.at(33), Light::Red);
        QCOMPARE(lights.next(Light::Green, 28), 67);
        QCOMPARE(LightCycle(plan, both).nextChange(7), 47); // It stays green from one phase into the next.
        QCOMPARE(LightCycle(plan, {"c"}).next(Light::Green, 0), never);
        QCOMPARE(LightCycle().at(5), Light::Green);
    }
};

static const bool isRegistered = registered<ScheduleTest>();

} // namespace twinlane::test

#include "ScheduleTest.moc"
