#include "core/opendrive/ReadRecords.h"

#include "core/base/Text.h"
#include "core/opendrive/OpenDriveSchema.h"

namespace twinlane::opendrive {

Cubic readCubic(const Fields &fields)
{
    return {fields.number("a"), fields.number("b"), fields.number("c"), fields.number("d")};
}

Profile readProfile(const Element &parent, std::string_view name, std::string_view start, double base,
                    const ReadContext &context)
{
    Profile profile;
    for (const Element &record : parent.children(name)) {
        const Fields fields(record, context);
        profile.pieces.push_back({base + fields.number(start), readCubic(fields)});
    }
    sortByS(profile.pieces);
    // Rounding in the file must not leave a sliver of zero before the first record.
    if (!profile.pieces.empty() && std::abs(profile.pieces.front().s - base) < 1e-6)
        profile.pieces.front().s = std::min(profile.pieces.front().s, base);
    return profile;
}

double readSpeed(const Element &speed, const ReadContext &context)
{
    const Fields fields(speed, context);
    const double max = parseTypedNumber(fields.text("max")).value_or(infinity); // "no limit" or "undefined"
    switch (fields.choice<SpeedUnit>("unit")) {
    case SpeedUnit::KilometresPerHour:
        return max / 3.6;
    case SpeedUnit::MilesPerHour:
        return max * 0.44704;
    case SpeedUnit::MetresPerSecond:
        break;
    }
    return max;
}

} // namespace twinlane::opendrive
