#include "core/base/DateTime.h"

#include "tests/support/Suite.h"

#include <rapidcheck.h>

namespace twinlane::test {

using namespace std::chrono_literals;

class DateTimeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aZoneShiftsTheTime()
    {
        const Time noon = 24h + 12h;
        QVERIFY(parseDateTime("1970-01-02T12:00:00") == noon);
        QVERIFY(parseDateTime("1970-01-02 12:00:00.25Z") == noon + 250ms);
        QVERIFY(parseDateTime("1970-01-02T14:00:00+02") == noon);
        QVERIFY(parseDateTime("1970-01-02T17:30:00+0530") == noon);
        QVERIFY(parseDateTime("1970-01-02T08:30:00-03:30") == noon);
    }

    void aZoneThatIsCutShortIsRefused()
    {
        for (const std::string zone : {"-", "+", "+2", "+02:", "+02:0"})
            QVERIFY2(!parseDateTime("2025-06-21T12:00:00" + zone), zone.c_str());
    }

    void whatFollowsTheSecondsIsRefusedOrMovesTheTimeByDaysAtMost()
    {
        QVERIFY(rc::check([] {
            const auto end = *rc::gen::resize(
                7, rc::gen::container<std::string>(rc::gen::elementOf(std::string("059.:+-Z "))));
            const std::optional<Time> time = parseDateTime("1970-01-01T00:00:00" + end);
            if (time)
                RC_ASSERT(std::chrono::abs(*time) < 5 * 24h);
        }));
    }
};

static const bool isRegistered = registered<DateTimeTest>();

} // namespace twinlane::test

#include "DateTimeTest.moc"
