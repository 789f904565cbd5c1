#include "core/report/LocateTables.h"

#include "core/base/Csv.h"
#include "core/base/Text.h"

namespace twinlane {

namespace {

/// Spreadsheets turn the id 7 into "7.0" or "7,00".
RoadId findRoadAsSaved(const RoadNetwork &network, const std::string &name)
{
    const RoadId exact = network.findRoad(name);
    const std::optional<double> number = parseTypedNumber(name);
    return exact || !number ? exact : network.findRoad(formatRounded(*number, 6));
}

std::optional<Pose> poseOfRow(const RoadNetwork &network, const CsvTable &table, std::size_t row,
                              Problems &problems)
{
    const std::string &name = table.text(row, 0);
    const double lane = table.number(row, 1);
    const double s = table.number(row, 2);
    const double offset = table.text(row, 3).empty() ? 0.0 : table.number(row, 3);
    const RoadId road = findRoadAsSaved(network, name);
    if (!road) {
        problems.error(Message("position.unknown-road", "there is no road '%1'"), table.location(row),
                       {name});
        return std::nullopt;
    }
    if (const double length = network.road(road).length; s < -0.001 || s > length + 0.001) {
        problems.error(Message("position.beyond-road", "s is %1, but road '%2' runs from 0 to %3"),
                       table.location(row), {table.text(row, 2), name, formatRounded(length, 3)});
        return std::nullopt;
    }
    const bool isLaneId = lane == std::round(lane) && std::abs(lane) < 1e6;
    const std::optional<Pose> pose =
        isLaneId ? network.toWorld({road, static_cast<int>(lane), s, offset}) : std::nullopt;
    if (!pose) {
        problems.error(Message("position.unknown-lane", "road '%1' has no lane %2 at s = %3"),
                       table.location(row), {name, table.text(row, 1), table.text(row, 2)});
    }
    return pose;
}

} // namespace

std::string locateInWorld(const RoadNetwork &network, std::string bytes, const Path &path, Problems &problems)
{
    const CsvTable table(std::move(bytes), path, {{"road"}, {"lane"}, {"s"}, {"offset", false}});
    std::string csv = "x,y,z,heading\n";
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::optional<Pose> pose = poseOfRow(network, table, row, problems);
        csv += pose ? formatFixed(pose->position.x, 4) + ',' + formatFixed(pose->position.y, 4) + ','
                          + formatFixed(pose->position.z, 4) + ',' + formatFixed(pose->heading, 6) + '\n'
                    : ",,,\n";
    }
    return csv;
}

std::string locateOnRoads(const RoadNetwork &network, std::string bytes, const Path &path, Problems &problems)
{
    const CsvTable table(std::move(bytes), path, {{"x"}, {"y"}, {"z", false}});
    std::string csv = "road,lane,s,offset\n";
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const LocateHints hints{table.text(row, 2).empty() ? std::nullopt
                                                           : std::optional(table.number(row, 2))};
        const std::optional<Located> found =
            network.index().locate({table.number(row, 0), table.number(row, 1)}, hints);
        if (!found)
            problems.error(Message("position.no-roads", "no road can be found for this point"),
                           table.location(row));
        csv += found ? csvCell(network.road(found->place.road).id) + ',' + std::to_string(found->place.lane)
                           + ',' + formatFixed(found->place.s, 4) + ',' + formatFixed(found->place.offset, 4)
                           + '\n'
                     : ",,,\n";
    }
    return csv;
}

} // namespace twinlane
