#include "core/base/Text.h"
#include "core/road/CrossSection.h"
#include "core/twin/Report.h"

namespace twinlane::twin {

namespace {

constexpr Vec2 page{960.0, 600.0};
constexpr std::size_t mostLabels = 80;

const char *colorOf(Grade grade)
{
    constexpr std::array colors{"#5c6573", "#17753f", "#b3261e"};
    return colors.at(static_cast<std::size_t>(grade));
}

/// The largest of 1, 2, 5, 10, 20 and so on that is not larger.
double roundedDown(double value)
{
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    return power * (value >= 5 * power ? 5 : value >= 2 * power ? 2 : 1);
}

class Plan
{
public:
    Plan(const Analysis &analysis, const RoadNetwork &network) : m_analysis(analysis), m_network(network)
    {
        double longest = 0.0;
        for (const PointResult &point : analysis.points) {
            if (point.place)
                m_area.include(*point.place);
            longest = std::max(longest, point.offset().value_or(0.0));
            if (point.fix && point.place && !point.fix->isWeak)
                longest =
                    std::max({longest, (point.fix->place - point.place->xy()).length(), point.fix->major});
        }
        for (const MarkResult &mark : analysis.marks)
            m_area.include(mark.place);
        if (m_area.isEmpty())
            m_area.include(Vec3{});
        m_area = m_area.grown(10.0 + m_area.size().xy().length() * 0.06);
        m_scale = std::min(page.x / m_area.size().x, page.y / m_area.size().y);
        m_exaggeration = roundedDown(std::clamp(60.0 / m_scale / std::max(longest, 1e-9), 1.0, 1000.0));
    }

    std::string draw() &&
    {
        m_svg =
            R"(<svg viewBox="0 0 960 600" role="img" aria-label="Plan of the survey" font-size="11" fill="none">)";
        for (std::size_t i = 0; i < m_network.roads().size(); ++i)
            drawRoad(RoadId(i));
        for (const TapeResult &tape : m_analysis.tapes) {
            if (tape.inMap)
                line(tape.from.xy(), tape.to.xy(), colorOf(tape.grade),
                     tape.grade == Grade::Fail ? R"( stroke-dasharray="4 2")" : "");
        }
        for (const MarkResult &mark : m_analysis.marks) {
            shape(mark.place.xy(), "m-3-3h6v6h-6z", "#1f5fbf", false);
            if (!mark.point && m_analysis.marks.size() <= mostLabels)
                label(mark.place.xy(), mark.mark.id, "#1f5fbf");
        }
        for (const PointResult &point : m_analysis.points)
            drawPoint(point);
        const double bar = roundedDown(160.0 / m_scale);
        return m_svg + R"(<path d="M16 580v5h)" + formatRounded(bar * m_scale, 1)
               + R"(v-5" stroke="#1d2128"/><text x="20" y="578" fill="#1d2128">)" + formatRounded(bar, 1)
               + " m</text></svg>\n"
               + R"(<p class="note">The map's y points up. ● passes, ◆ fails, ✕ is a blunder, and □ is a mark in the map. )"
               + "Dashed distances fail. Arrows and 95% ellipses are drawn "
               + formatRounded(m_exaggeration, 0) + " times their size.</p>\n";
    }

private:
    [[nodiscard]] Vec2 onPage(Vec2 place) const
    {
        const Vec2 offset = (place - m_area.center().xy()) * m_scale;
        return {page.x / 2 + offset.x, page.y / 2 - offset.y};
    }

    [[nodiscard]] std::string at(Vec2 place) const
    {
        return formatRounded(onPage(place).x, 1) + ' ' + formatRounded(onPage(place).y, 1);
    }

    void drawRoad(RoadId id)
    {
        const Bounds &bounds = m_network.index().bounds(id);
        if (bounds.isEmpty()
            || (bounds.center() - m_area.center()).xy().length()
                   > (bounds.size().xy().length() + page.length() / m_scale) / 2)
            return;
        const Road &road = m_network.road(id);
        const int pieces = static_cast<int>(std::clamp(road.length * m_scale / 8, 1.0, 2000.0)) + 1;
        m_svg += R"(<path fill="#d5d9e0" d="M)";
        for (const int side : {1, -1}) {
            for (int i = 0; i <= pieces; ++i) {
                const CrossSection cut(road, road.length * (side > 0 ? i : pieces - i) / pieces);
                m_svg += at(cut.planePoint(cut.edge(side)).xy()) + ' ';
            }
        }
        m_svg += "z\"/>\n";
    }

    void drawPoint(const PointResult &point)
    {
        if (!point.place)
            return;
        const Vec2 place = point.place->xy();
        if (point.before)
            arrow(place - *point.before, *point.before);
        if (const std::optional<Fix> &fix = point.fix) {
            arrow(place, fix->place - place);
            m_svg += R"svg(<ellipse stroke="#b26a00" transform="translate()svg"
                     + at(place + (fix->place - place) * m_exaggeration) + ") rotate("
                     + formatRounded(-fix->heading * 180 / pi, 1) + ")\" rx=\""
                     + formatRounded(fix->major * m_exaggeration * m_scale, 1) + "\" ry=\""
                     + formatRounded(fix->minor * m_exaggeration * m_scale, 1) + "\"/>\n";
        }
        shape(place,
              point.isOutlier              ? "m-5-5 10 10m0-10-10 10"
              : point.grade == Grade::Fail ? "m0-6 6 6-6 6-6-6z"
                                           : "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
              colorOf(point.isOutlier ? Grade::Fail : point.grade), point.grade != Grade::Unchecked);
        if (m_analysis.points.size() <= mostLabels || (point.isOutlier && ++m_labelled <= mostLabels))
            label(place, point.point.id, colorOf(point.grade));
    }

    void line(Vec2 from, Vec2 to, const std::string &color, const std::string &style = {})
    {
        m_svg += "<path d=\"M" + at(from) + ' ' + at(to) + "\" stroke=\"" + color + '"' + style + "/>\n";
    }

    void arrow(Vec2 from, Vec2 residual)
    {
        const Vec2 tip = from + residual * m_exaggeration;
        const Vec2 back =
            direction(residual.angle()) * -std::min(6.0 / m_scale, residual.length() * m_exaggeration);
        m_svg += R"(<path stroke="#b26a00" d="M)" + at(from) + ' ' + at(tip) + 'M'
                 + at(tip + back.rotated(0.4)) + ' ' + at(tip) + ' ' + at(tip + back.rotated(-0.4))
                 + "\"/>\n";
    }

    void shape(Vec2 place, const std::string &outline, const std::string &color, bool isFilled)
    {
        m_svg += "<path d=\"M" + at(place) + outline + R"(" stroke-width="1.6" stroke=")" + color
                 + (isFilled ? "\" fill=\"" + color : "") + "\"/>\n";
    }

    void label(Vec2 place, const std::string &text, const std::string &color)
    {
        m_svg += "<text transform=\"translate(" + at(place) + R"svg()" x="7" y="-5" fill=")svg" + color
                 + "\">" + escapedHtml(text) + "</text>\n";
    }

    const Analysis &m_analysis;
    const RoadNetwork &m_network;
    Bounds m_area;
    double m_scale = 1.0; ///< Pixels to the metre.
    double m_exaggeration = 1.0;
    std::size_t m_labelled = 0;
    std::string m_svg;
};

} // namespace

std::string planSvg(const Analysis &analysis, const RoadNetwork &network)
{
    return Plan(analysis, network).draw();
}

} // namespace twinlane::twin
