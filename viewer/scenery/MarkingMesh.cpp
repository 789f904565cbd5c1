#include "core/road/CrossSection.h"
#include "viewer/scenery/RoadMesh.h"
#include "viewer/scenery/StreetColors.h"

namespace twinlane {

namespace {

/// The lines that a mark stands for when the file gives only its type.
std::vector<MarkLine> usualLines(const RoadMark &mark, int laneId)
{
    // Dashes count from the road's start, so that they run on through lane sections.
    const auto line = [&](bool broken, double tOffset) {
        return MarkLine{.tOffset = tOffset,
                        .width = mark.width,
                        .length = 3.0,
                        .space = broken ? 5.0 : 0.0,
                        .color = mark.color};
    };
    // A double line is named from the inside out, and on the centre lane from left to right.
    const double first = (laneId > 0 ? -1.0 : 1.0) * mark.width;
    switch (mark.type) {
    case MarkType::Solid:
        return {line(false, 0.0)};
    case MarkType::Broken:
        return {line(true, 0.0)};
    case MarkType::SolidSolid:
        return {line(false, first), line(false, -first)};
    case MarkType::SolidBroken:
        return {line(false, first), line(true, -first)};
    case MarkType::BrokenSolid:
        return {line(true, first), line(false, -first)};
    case MarkType::BrokenBroken:
        return {line(true, first), line(true, -first)};
    case MarkType::BottsDots:
        return {{.width = mark.width, .length = mark.width, .space = 1.0, .color = mark.color}};
    default:
        return {};
    }
}

/// Paints along one lane's outer border.
class BorderPainter
{
public:
    BorderPainter(MeshGrid &grid, const Road &road, const LaneSection &section, const Lane &lane,
                  const std::vector<double> &stations)
        : m_grid(grid), m_road(road), m_section(section), m_lane(lane), m_stations(stations)
    {
    }

    void paint(const RoadMark &mark, double end) const
    {
        const double begin = std::max(mark.s, m_section.s);
        if (mark.type == MarkType::Curb)
            paintStretch(mark, {.width = std::max(mark.width, 0.15)}, begin, end,
                         {street::kerb, Layer::Patch});
        if (mark.type == MarkType::None || mark.type == MarkType::Curb)
            return;
        for (const MarkLine &line : mark.lines.empty() ? usualLines(mark, m_lane.id) : mark.lines) {
            const Paint paint = street::marking(line.color);
            const double period = line.length + line.space;
            if (!line.repeats) {
                paintStretch(mark, line, std::max(line.s, begin), std::min(line.s + line.length, end), paint);
            } else if (line.space <= 0.0 || period < 0.2) {
                paintStretch(mark, line, std::max(line.s, begin), end, paint);
            } else {
                const double first = line.s + std::max(std::floor((begin - line.s) / period), 0.0) * period;
                for (int dash = 0; first + dash * period < end; ++dash)
                    paintStretch(mark, line, std::max(first + dash * period, begin),
                                 std::min(first + dash * period + line.length, end), paint);
            }
        }
    }

private:
    void paintStretch(const RoadMark &mark, const MarkLine &line, double from, double to,
                      const Paint &paint) const
    {
        const auto edgesAt = [&](double s) {
            const CrossSection cut(m_road, m_section, s);
            const LaneSpan span = cut.span(m_lane.id);
            const double t = span.outer + line.tOffset + mark.sway.value(s);
            const Vec3 lift = street::paintLift + Vec3{.z = kerbLift(m_lane)};
            return std::pair(cut.point(t - line.width / 2, span) + lift,
                             cut.point(t + line.width / 2, span) + lift);
        };
        if (from >= to)
            return;
        std::pair<Vec3, Vec3> before = edgesAt(from);
        for (auto station = std::ranges::upper_bound(m_stations, from); station != m_stations.end();
             ++station) {
            const std::pair<Vec3, Vec3> after = edgesAt(std::min(*station, to));
            m_grid.at(before.first).quad(before.first, after.first, after.second, before.second, paint);
            before = after;
            if (*station >= to)
                break;
        }
    }

    MeshGrid &m_grid;
    const Road &m_road;
    const LaneSection &m_section;
    const Lane &m_lane;
    const std::vector<double> &m_stations;
};

} // namespace

void addMarkings(MeshGrid &grid, const Road &road, const LaneSection &section,
                 const std::vector<double> &stations)
{
    const auto paintLane = [&](const Lane &lane) {
        const BorderPainter painter(grid, road, section, lane, stations);
        for (std::size_t i = 0; i < lane.marks.size(); ++i)
            painter.paint(lane.marks[i], i + 1 < lane.marks.size()
                                             ? std::min(lane.marks[i + 1].s, section.end)
                                             : section.end);
    };
    paintLane(section.center);
    std::ranges::for_each(section.left, paintLane);
    std::ranges::for_each(section.right, paintLane);
}

} // namespace twinlane
