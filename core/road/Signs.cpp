#include "core/road/Signs.h"

#include "core/base/Text.h"

#include <map>

namespace twinlane {

SignKind kindOf(const Signal &signal)
{
    using enum SignKind;
    static const std::map<std::string_view, SignKind> known{
        {"205", Yield},    {"206", Stop},     {"306", Priority},      {"274", SpeedLimit},
        {"294", StopLine}, {"341", StopLine}, {"293", Zebra},         {"1000003", Zebra},
        {"297", Arrow},    {"350", Crossing}, {"1000002", WalkLight}, {"1000007", WalkLight},
        {"R1-1", Stop},    {"R1-2", Yield},   {"R2-1", SpeedLimit}};
    if (const auto found = known.find(signal.type); found != known.end())
        return found->second;
    const double number = parseFinite(signal.type).value_or(0.0);
    if (signal.dynamic || number > 1'000'000)
        return Light;
    const std::string name = asciiLowercase(signal.name);
    if (name.find("arrow") != std::string::npos && signal.zOffset < 0.1)
        return Arrow;
    if (signal.value > 0.0
        && (signal.unit == "km/h" || signal.unit == "mph" || name.find("speed") != std::string::npos))
        return SpeedLimit;
    if ((number >= 101 && number < 200) || signal.type == "a")
        return Warning;
    if ((number >= 250 && number < 290) || signal.type == "c")
        return Prohibition;
    return number >= 209 && number < 250 ? Mandatory : Plate;
}

std::optional<double> signedSpeed(const Signal &signal)
{
    if (kindOf(signal) != SignKind::SpeedLimit || !(signal.value > 0.0))
        return std::nullopt;
    if (signal.unit == "m/s")
        return signal.value;
    const bool inMiles = signal.unit == "mph" || (signal.unit.empty() && signal.type == "R2-1");
    return *signal.value * (inMiles ? 0.44704 : 1 / 3.6);
}

bool appliesTo(Orientation orientation, const std::vector<LaneRange> &validity, int lane, bool runsAlongS)
{
    if (orientation == (runsAlongS ? Orientation::AgainstS : Orientation::AlongS))
        return false;
    const auto namesThisSide = [lane](LaneRange range) { return lane > 0 ? range.to > 0 : range.from < 0; };
    const auto namesLane = [lane](LaneRange range) { return range.from <= lane && lane <= range.to; };
    if (std::ranges::any_of(validity, namesThisSide))
        return std::ranges::any_of(validity, namesLane);
    return validity.empty() || orientation != Orientation::Both;
}

} // namespace twinlane
