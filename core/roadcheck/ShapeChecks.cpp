#include "core/base/Text.h"
#include "core/road/CrossSection.h"
#include "core/roadcheck/Inspection.h"

#include <utility>

namespace twinlane::roadcheck {

namespace {

void checkOrder(Inspection &inspection, const Road &road, const xml::Element &parent)
{
    std::string_view name;
    double last = 0.0;
    for (const xml::Element &child : parent.children()) {
        const std::optional<double> s = parseFinite(child.attribute("sOffset").value_or(child.value("s")));
        if (s && child.name() == name && *s < last)
            inspection.report(
                Severity::Error,
                Message("check.order", "the <%2> records of road %1 are not in the order of their s"), child,
                placeOn(road, 0.0), {road.id, std::string(name)});
        name = child.name();
        last = s.value_or(last);
        if (name != "objects" && name != "signals" && name != "roadMark" && name != "userData"
            && child.firstChild())
            checkOrder(inspection, road, child);
    }
}

void checkCurveLength(Inspection &inspection, const Road &road, const xml::Element &element)
{
    const xml::Tree record = xml::copyOf(element);
    const double length = curveLengthOf(record);
    if (std::abs(length - xml::numberOf(record, "length")) > 0.001)
        inspection.report(
            Severity::Error,
            Message("check.curve-length", "a curve of road %1 is %2 m long, but its length is given as %3 m"),
            element, placeOn(road, xml::numberOf(record, "s")),
            {road.id, metresText(length), metresText(xml::numberOf(record, "length"))});
}

void checkWidth(Inspection &inspection, const Road &road, const LaneSection &section, const Lane &lane)
{
    constexpr int samples = 16;
    std::pair narrowest(infinity, 0.0);
    double widest = 0.0;
    for (int i = 0; i <= samples; ++i) {
        const double s = std::lerp(section.s, section.end, static_cast<double>(i) / samples);
        const double width = lane.width.pieces.empty() ? CrossSection(road, section, s).span(lane.id).width()
                                                       : lane.width.value(s);
        narrowest = std::min(narrowest, {width, s});
        widest = std::max(widest, width);
    }
    const auto report = [&](Severity severity, Message message, double width) {
        inspection.report(severity, message, inspection.elementOf(road, section, lane.id),
                          placeOn(road, narrowest.second),
                          {road.id, std::to_string(lane.id), metresText(width)});
    };
    if (lane.width.pieces.empty() && lane.border.pieces.empty())
        report(Severity::Error,
               Message("check.no-width", "lane %2 of road %1 has neither a width nor a border"), 0.0);
    else if (lane.width.pieces.empty() && narrowest.first < -gapTolerance)
        report(Severity::Error,
               Message("check.border-overlap",
                       "the border of lane %2 of road %1 lies %3 m inside its inner neighbour"),
               -narrowest.first);
    else if (narrowest.first < -0.05)
        report(Severity::Warning,
               Message("check.negative-width", "the width of lane %2 of road %1 falls to %3 m"),
               narrowest.first);
    else if (lane.carriesCars() && narrowest.first > 0.1 && widest < 2.0 && section.end - section.s > 10.0)
        report(Severity::Warning, Message("check.narrow", "driving lane %2 of road %1 is only %3 m wide"),
               widest);
}

} // namespace

double curveLengthOf(const xml::Tree &geometry)
{
    const xml::Tree &curve = xml::childOf(geometry, "paramPoly3");
    const auto cubicOf = [&curve](const std::string &axis) {
        return Cubic{0.0, xml::numberOf(curve, 'b' + axis), xml::numberOf(curve, 'c' + axis),
                     xml::numberOf(curve, 'd' + axis)};
    };
    const Cubic u = cubicOf("U");
    const Cubic v = cubicOf("V");
    const double range =
        xml::valueOf(curve, "pRange") == "arcLength" ? xml::numberOf(geometry, "length") : 1.0;
    constexpr int intervals = 128; // Simpson's rule
    double total = 0.0;
    for (int i = 0; i <= intervals; ++i)
        total += (i == 0 || i == intervals ? 1 : 2 + 2 * (i % 2))
                 * Vec2{u.slope(range * i / intervals), v.slope(range * i / intervals)}.length();
    return total * range / (3 * intervals);
}

void checkGeometry(Inspection &inspection, const Road &road)
{
    const xml::Element element = inspection.elementOf(road);
    checkOrder(inspection, road, element);
    const std::vector<xml::Element> records = element.child("planView").children("geometry");
    for (std::size_t i = 0; i < records.size(); ++i) {
        if (records[i].child("paramPoly3"))
            checkCurveLength(inspection, road, records[i]);
        if (i == 0)
            continue;
        const Geometry &before = road.planView[i - 1];
        const Geometry &record = road.planView[i];
        const CurvePoint end = before.at(before.s + before.length);
        const CurvePoint start = record.at(record.s);
        const double gap = (start.position - end.position).length();
        const double kink = std::abs(signedAngle(start.heading - end.heading));
        const Vec3 place = placeOn(road, record.s);
        if (gap > gapTolerance)
            inspection.report(Severity::Error,
                              Message("check.gap", "the reference line of road %1 has a gap of %2 m"),
                              records[i], place, {road.id, metresText(gap), formatNumber(record.s)});
        else if (kink > kinkTolerance && std::min(before.length, record.length) > 0.01)
            inspection.report(Severity::Warning,
                              Message("check.kink", "the reference line of road %1 has a kink of %2 degrees"),
                              records[i], place,
                              {road.id, formatRounded(kink * 180 / pi, 1), formatNumber(record.s)});
        if (std::abs(before.s + before.length - record.s) > gapTolerance)
            inspection.report(Severity::Error,
                              Message("check.record-s",
                                      "a record of road %1 begins at s = %2, but the one before ends at %3"),
                              records[i], place,
                              {road.id, metresText(record.s), metresText(before.s + before.length)});
    }
}

void checkLanes(Inspection &inspection, const Road &road)
{
    for (const LaneSection &section : road.sections) {
        for (const int side : {1, -1}) {
            int expected = 0;
            for (const Lane &lane : section.sideOf(side)) {
                if (std::exchange(expected, lane.id) + side != lane.id)
                    inspection.report(Severity::Error,
                                      Message("check.lane-ids", "road %1 has a lane %2, but no lane %3"),
                                      inspection.elementOf(road, section, lane.id), placeOn(road, section.s),
                                      {road.id, std::to_string(lane.id), std::to_string(lane.id - side)});
                checkWidth(inspection, road, section, lane);
            }
        }
    }
}

} // namespace twinlane::roadcheck
