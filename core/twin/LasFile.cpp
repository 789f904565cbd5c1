#include "core/twin/CloudReaders.h"

#include <map>

// As ASPRS's LAS 1.0 to 1.4 lay it out: a header, records of variable length, the points, and in 1.4 extended
// records.

namespace twinlane::twin {

namespace {

constexpr std::size_t shortHeader = 227;
constexpr std::size_t longHeader = 375;

/// Never more than the file's size, so that sums of these cannot overflow.
template <class Number>
std::size_t sizeAt(std::string_view bytes, std::size_t offset)
{
    return static_cast<std::size_t>(
        std::min(numberAt<Number>(bytes, offset), static_cast<double>(bytes.size())));
}

bool hasLongHeader(std::string_view bytes)
{
    return numberAt<std::uint8_t>(bytes, 25) >= 4 && bytes.size() >= longHeader;
}

/// The file's end, if it has none.
std::size_t extendedRecordsAt(std::string_view bytes)
{
    return hasLongHeader(bytes) && numberAt<std::uint32_t>(bytes, 243) > 0 ? sizeAt<std::uint64_t>(bytes, 235)
                                                                           : bytes.size();
}

/// The data of the record with this id among those about the coordinate system, or else nothing. The two
/// kinds of record differ in the type of their length.
template <class Length>
std::string_view projectionIn(std::string_view records, int id)
{
    constexpr std::size_t header = 52 + sizeof(Length);
    while (records.size() >= header) {
        const std::string_view data = records.substr(header, sizeAt<Length>(records, 20));
        if (records.substr(2).starts_with("LASF_Projection") && numberAt<std::uint16_t>(records, 18) == id)
            return data;
        records.remove_prefix(header + data.size());
    }
    return {};
}

std::string_view projectionRecord(std::string_view bytes, int id)
{
    const std::string_view head = bytes.substr(0, sizeAt<std::uint32_t>(bytes, 96));
    const std::string_view data =
        projectionIn<std::uint16_t>(head.substr(std::min(sizeAt<std::uint16_t>(bytes, 94), head.size())), id);
    return data.empty() ? projectionIn<std::uint64_t>(bytes.substr(extendedRecordsAt(bytes)), id) : data;
}

/// A key for a unit overrides that of the system which another key names.
geo::Units unitsOfGeoKeys(std::string_view directory)
{
    constexpr int modelKey = 1024;
    constexpr int geographicModel = 2;
    constexpr int planeSystemKey = 3072;
    constexpr int planeUnitKey = 3076;
    constexpr int heightSystemKey = 4096;
    constexpr int heightUnitKey = 4099;
    std::map<int, int> keys;
    for (std::size_t at = 8; at + 8 <= directory.size(); at += 8)
        keys.emplace(numberAt<std::uint16_t>(directory, at), numberAt<std::uint16_t>(directory, at + 6));
    if (keys.empty())
        return {};
    geo::Units units{geo::lengthUnit(keys[planeUnitKey]), geo::lengthUnit(keys[heightUnitKey])};
    if (!units.plane)
        units.plane = geo::unitsOf(std::to_string(keys[planeSystemKey])).plane;
    if (!units.height)
        units.height = geo::unitsOf(std::to_string(keys[heightSystemKey])).height;
    if (keys[modelKey] == geographicModel)
        units.plane.reset();
    return units;
}

geo::Units statedUnits(std::string_view bytes)
{
    constexpr int wktRecord = 2112;
    constexpr int geoKeysRecord = 34735;
    const std::string_view wkt = projectionRecord(bytes, wktRecord);
    const geo::Units ofWkt =
        wkt.empty() ? geo::Units() : geo::unitsOf(std::string(wkt.substr(0, wkt.find('\0'))));
    const geo::Units ofKeys = unitsOfGeoKeys(projectionRecord(bytes, geoKeysRecord));
    const bool prefersWkt = (static_cast<unsigned>(numberAt<std::uint8_t>(bytes, 6)) & 0x10U) != 0;
    const geo::Units &first = prefersWkt ? ofWkt : ofKeys;
    const geo::Units &second = prefersWkt ? ofKeys : ofWkt;
    return {first.plane ? first.plane : second.plane, first.height ? first.height : second.height};
}

/// A writer that streams, or was stopped, leaves zero in the header. The points then fill the room for them.
double countOf(std::string_view bytes, std::size_t start, std::size_t stride)
{
    const double stated = std::max(numberAt<std::uint32_t>(bytes, 107),
                                   hasLongHeader(bytes) ? numberAt<std::uint64_t>(bytes, 247) : 0.0);
    const std::size_t fitting = (std::max(extendedRecordsAt(bytes), start) - start) / stride;
    return stated > 0.0 ? stated : static_cast<double>(fitting);
}

} // namespace

void readLas(std::string_view bytes, CloudCollector &cloud)
{
    if (bytes.size() < shortHeader)
        cloud.refuseAsCut();
    const auto format = static_cast<std::size_t>(numberAt<std::uint8_t>(bytes, 104));
    if (format >= 64)
        cloud.refuse(Message("cloud.laz", "this is compressed LAZ; convert it to LAS first"));
    const auto start = static_cast<std::size_t>(numberAt<std::uint32_t>(bytes, 96));
    const auto stride = static_cast<std::size_t>(numberAt<std::uint16_t>(bytes, 105));
    constexpr std::array<std::size_t, 11> colorOffsets{0, 0, 20, 28, 0, 28, 0, 30, 30, 0, 30};
    const std::size_t colorAt = format < colorOffsets.size() ? colorOffsets.at(format) : 0;
    if (stride < std::max<std::size_t>(20, colorAt + 6))
        cloud.refuseAsCut();
    const double count = countOf(bytes, start, stride);
    cloud.expect(count);
    const std::size_t end = start + stride * static_cast<std::size_t>(count);
    if (end > bytes.size())
        cloud.refuseAsCut();
    cloud.setUnits(statedUnits(bytes));
    for (std::size_t at = start; at < end && !cloud.isSatisfied(); at += stride) {
        const auto axis = [&](std::size_t i) {
            return numberAt<std::int32_t>(bytes, at + 4 * i) * numberAt<double>(bytes, 131 + 8 * i)
                   + numberAt<double>(bytes, 155 + 8 * i);
        };
        const auto part = [&](std::size_t i) {
            return colorAt == 0 ? 0.0 : numberAt<std::uint16_t>(bytes, at + colorAt + 2 * i);
        };
        cloud.add({axis(0), axis(1), axis(2)}, {part(0), part(1), part(2)});
    }
}

} // namespace twinlane::twin
