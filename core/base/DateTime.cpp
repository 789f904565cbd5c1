#include "core/base/DateTime.h"

#include "core/base/Text.h"

#include <charconv>

namespace twinlane {

namespace {

/// The number that fills the digits at an offset, or -1.
int digitsAt(std::string_view text, std::size_t offset, std::size_t count)
{
    if (offset + count > text.size())
        return -1;
    const std::string_view digits = text.substr(offset, count);
    int value = -1;
    return std::from_chars(digits.begin(), digits.end(), value).ptr == digits.end() ? value : -1;
}

/// Takes "", "Z", "+02", "+0200" or "+02:00".
std::optional<Time> parseZone(std::string_view zone)
{
    if (zone.empty() || zone == "Z")
        return Time();
    if (zone.size() < 3 || zone.size() > 6)
        return std::nullopt;
    const int hours = digitsAt(zone, 1, 2);
    const int minutes = zone.size() == 3 ? 0 : digitsAt(zone, zone.size() - 2, 2);
    if (hours < 0 || minutes < 0)
        return std::nullopt;
    return std::chrono::minutes(hours * 60 + minutes) * (zone.front() == '-' ? -1 : 1);
}

} // namespace

std::optional<Time> parseDateTime(std::string_view text)
{
    using namespace std::chrono;
    constexpr std::size_t secondsAt = 17;
    text = trimmed(text);
    if (text.size() < secondsAt + 2)
        return std::nullopt;
    const std::size_t zoneAt = std::min(text.find_first_of("Z+-", secondsAt), text.size());
    const int yearNumber = digitsAt(text, 0, 4);
    const year_month_day date{year(yearNumber), month(static_cast<unsigned>(digitsAt(text, 5, 2))),
                              day(static_cast<unsigned>(digitsAt(text, 8, 2)))};
    const int hour = digitsAt(text, 11, 2);
    const int minute = digitsAt(text, 14, 2);
    const double second = parseFinite(text.substr(secondsAt, zoneAt - secondsAt)).value_or(-1.0);
    const std::optional<Time> zone = parseZone(text.substr(zoneAt));
    if (yearNumber < 0 || !date.ok() || hour < 0 || hour > 24 || minute < 0 || minute > 59 || second < 0.0
        || second > 61.0 || !zone)
        return std::nullopt;
    return sys_days(date).time_since_epoch() + minutes(hour * 60 + minute) + fromSeconds(second) - *zone;
}

} // namespace twinlane
