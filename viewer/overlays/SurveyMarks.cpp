#include "viewer/overlays/SurveyMarks.h"

#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using twin::Grade;

constexpr QRgb ink = 0x15181d;
constexpr Vec3 lift{.z = 0.04};
/// With more points than this in view, each is a plain sign.
constexpr std::size_t mostDetailed = 300;
constexpr std::size_t mostLabels = 48;

class SurveyPainter
{
    Q_DECLARE_TR_FUNCTIONS(SurveyMarks)

public:
    SurveyPainter(Pen &pen, const Camera &camera, const twin::Analysis &analysis,
                  const SurveySelection &selection, double exaggeration)
        : m_pen(pen),
          m_camera(camera),
          m_analysis(analysis),
          m_criteria(analysis.criteria),
          m_selection(selection),
          m_exaggeration(exaggeration)
    {
    }

    void paint()
    {
        std::vector<const twin::PointResult *> points;
        for (const twin::PointResult &point : m_analysis.points) {
            if (point.place
                && m_pen.view().sees(*point.place, 5.0 + m_exaggeration * point.offset().value_or(0.0)))
                points.push_back(&point);
        }
        m_isDetailed = points.size() <= mostDetailed;
        // What fails is drawn last, over the rest, and is drawn even when the pen is full.
        std::ranges::stable_sort(points, {}, [](const twin::PointResult *point) {
            return std::pair(point->grade, point->isOutlier);
        });
        for (const twin::TapeResult &tape : m_analysis.tapes)
            drawTape(tape);
        for (const twin::MarkResult &mark : m_analysis.marks)
            drawMark(mark);
        for (const twin::PointResult *point : points)
            drawPoint(*point);
        const auto shown = m_labels.begin() + std::min<std::ptrdiff_t>(std::ssize(m_labels), mostLabels);
        std::ranges::partial_sort(m_labels, shown, std::greater(), &Label::urgency);
        std::for_each(m_labels.begin(), shown,
                      [this](const Label &label) { m_pen.note(label.place, label.text(), label.color); });
    }

private:
    struct Label {
        double urgency = 0.0; ///< In tolerances. In a crowd the most urgent stay.
        Vec3 place;
        QRgb color = 0;
        std::function<QString()> text;
    };

    [[nodiscard]] bool isSelected(const twin::Source &source) const
    {
        return m_selection.contains(source.path);
    }
    [[nodiscard]] double pixelAt(Vec3 place) const { return m_pen.view().pixelAt(place); }

    /// `radius` is in pixels.
    void polygon(Vec3 place, int corners, double radius, QRgb color, double turn = 0.0)
    {
        std::vector<Vec3> outline;
        outline.reserve(static_cast<std::size_t>(corners));
        for (int i = 0; i < corners; ++i)
            outline.push_back(
                place + lift
                + withZ(direction(turn + 2 * pi * i / corners) * (radius * pixelAt(place)), 0.0));
        m_pen.film().convex(outline, {color, Layer::Overlay, Finish::Plain, 1.0F, true});
    }

    void drawTape(const twin::TapeResult &tape)
    {
        const Vec3 middle = lerp(tape.from, tape.to, 0.5);
        if (!tape.inMap || m_pen.isFull() || !m_pen.view().sees(middle, *tape.inMap / 2))
            return;
        const double error = tape.error().value_or(0.0);
        const double urgency = std::abs(error) / m_criteria.distanceTolerance;
        const Polyline line{tape.from + lift, tape.to + lift};
        if (isSelected(tape.tape.source))
            m_pen.line(line, {0xffffff, 0.9F, 0.0, 7.0});
        if (tape.grade == Grade::Fail)
            m_pen.dashes(line,
                         {colorOf(tape.grade), 1.0F, 0.0, std::min(1.0 + 0.5 * std::sqrt(urgency), 5.0)});
        else
            m_pen.line(line, {colorOf(tape.grade), 0.9F, 0.0, 1.5});
        const bool standsOut =
            isSelected(tape.tape.source) || (tape.grade == Grade::Fail && urgency >= worstTape());
        if (!standsOut && *tape.inMap < 110 * pixelAt(middle))
            return;
        m_labels.push_back(
            {isSelected(tape.tape.source) ? infinity : urgency,
             *tape.inMap < 110 * pixelAt(middle) ? below(middle) : middle, colorOf(tape.grade),
             [&tape, error, standsOut] {
                 const QString both =
                     tr("taped %1 · map %2")
                         .arg(Words::fixed(tape.tape.length, 2), Words::fixed(tape.inMap.value_or(0.0), 2));
                 return standsOut ? tr("%1–%2 %3 (%4)")
                                        .arg(toQt(tape.tape.from), toQt(tape.tape.to), errorText(error), both)
                                  : both;
             }});
    }

    /// A label that stands there hangs under the place, clear of the signs around it.
    [[nodiscard]] Vec3 below(Vec3 place) const
    {
        return m_camera.rayThrough(m_camera.project(place).value_or(QPointF()) + QPointF(0, 52))
            .at(m_camera.distance());
    }

    /// In tolerances.
    double worstTape()
    {
        if (!m_worstTape) {
            m_worstTape = 0.0;
            for (const twin::TapeResult &tape : m_analysis.tapes)
                m_worstTape = std::max(*m_worstTape,
                                       std::abs(tape.error().value_or(0.0)) / m_criteria.distanceTolerance);
        }
        return *m_worstTape;
    }

    void drawMark(const twin::MarkResult &mark)
    {
        const bool isChosen = isSelected(mark.mark.source);
        if (!m_pen.view().sees(mark.place, 1.0) || (!m_isDetailed && mark.point && !isChosen)
            || m_pen.isFull())
            return;
        polygon(mark.place, 4, isChosen ? 11.0 : 7.5, isChosen ? 0xffffff : ink, pi / 4);
        polygon(mark.place, 4, 5.5, survey::markColor, pi / 4);
        if (isChosen || (!mark.point && pixelAt(mark.place) < 0.15))
            m_labels.push_back({isChosen ? infinity : 0.0, mark.place, survey::markColor,
                                [&mark] { return toQt(mark.mark.id); }});
    }

    void drawPoint(const twin::PointResult &point)
    {
        const bool isChosen = isSelected(point.point.source);
        if (m_pen.isFull() && !isChosen && !point.isOutlier)
            return;
        const Vec3 place = signPlaceOf(point);
        if (point.before && (m_isDetailed || point.isOutlier))
            arrow(place - withZ(*point.before, 0.0), *point.before);
        if (m_isDetailed) {
            drawAxes(point);
            drawFix(point, place);
        }
        drawSign(point, place, isChosen);
        const double height = std::abs(point.heightError.value_or(0.0)) / m_criteria.heightTolerance;
        const double offset = point.offset().value_or(0.0) / m_criteria.positionTolerance;
        const double residual =
            point.residual().value_or(point.offset().value_or(0.0)) / m_criteria.positionTolerance;
        if (!m_isDetailed && !isChosen && std::max(height, residual) <= 1.0)
            return;
        // A failing height or a blunder must not give way to the distances around it.
        const double urgency = isChosen                           ? infinity
                               : std::max(height, residual) > 1.0 ? 1e6 + std::max(height, residual)
                                                                  : 1.0;
        m_labels.push_back(
            {urgency, place, colorOf(point.grade), [&point, height, offset, residual] {
                 QString text = toQt(point.point.id);
                 if (point.isOutlier)
                     text = tr("%1 blunder %2").arg(text, errorText(point.residual().value_or(0.0), false));
                 else if (offset > 1.0 && residual > 1.0)
                     text = tr("%1 off by %2").arg(text, errorText(point.offset().value_or(0.0), false));
                 return height > 1.0
                            ? tr("%1 height %2").arg(text, errorText(point.heightError.value_or(0.0)))
                            : text;
             }});
    }

    void drawSign(const twin::PointResult &point, Vec3 place, bool isChosen)
    {
        const double size = m_isDetailed || point.isOutlier ? 1.0 : 0.4;
        const int corners = point.grade == Grade::Fail ? 4 : m_isDetailed ? 14 : 6;
        const double radius = (point.grade == Grade::Fail ? 8.0 : 5.5) * size;
        if (isChosen)
            polygon(place, 14, 12.0, 0xffffff);
        if (point.isOutlier) {
            for (const Stroke &stroke :
                 {Stroke{ink, 1.0F, 0.0, 6.5}, Stroke{colorOf(Grade::Fail), 1.0F, 0.0, 3.5}}) {
                for (const Vec3 arm : {Vec3{8, 8, 0}, Vec3{8, -8, 0}})
                    m_pen.line({place + lift - arm * pixelAt(place), place + lift + arm * pixelAt(place)},
                               stroke);
            }
            return;
        }
        if (m_isDetailed)
            polygon(place, corners, radius + 2.0, ink);
        polygon(place, corners, radius, colorOf(point.grade));
        if (point.grade == Grade::Unchecked && m_isDetailed)
            polygon(place, corners, radius - 2.0, ink);
    }

    /// East is red, north green and up blue. The drop line joins the point and the surface.
    void drawAxes(const twin::PointResult &point)
    {
        const Vec3 place = point.place.value_or(Vec3{});
        const double pixel = pixelAt(place);
        const Vec3 from = signPlaceOf(point);
        for (const auto &[axis, color] :
             {std::pair(Vec3{1, 0, 0}, QRgb(0xff8a80)), {{0, 1, 0}, 0x9be89b}, {{0, 0, 1}, 0x82b1ff}})
            m_pen.solids().tube(from - axis * (axis.z > 0.0 ? 0.0 : 19 * pixel), from + axis * (19 * pixel),
                                0.6 * pixel, 0.6 * pixel, {.color = color, .glows = true}, 5);
        if (!point.heightError)
            return;
        const Vec3 surface = place - Vec3{.z = *point.heightError};
        const QRgb color = colorOf(twin::gradeOf(point.heightError, m_criteria.heightTolerance));
        if (std::abs(*point.heightError) > pixel)
            m_pen.solids().tube(surface, place, 1.3 * pixel, 1.3 * pixel, {.color = color, .glows = true}, 5);
        m_pen.ring(surface + lift, 13 * pixel,
                   {color, 0.9F, 0.0, std::abs(*point.heightError) > m_criteria.heightTolerance ? 3.0 : 1.0});
    }

    void drawFix(const twin::PointResult &point, Vec3 place)
    {
        if (!point.fix)
            return;
        const Vec2 offset = point.fix->place - place.xy();
        arrow(place, offset);
        constexpr int pieces = 48;
        Polyline ellipse;
        for (int i = 0; i <= pieces; ++i) {
            const Vec2 round = direction(2 * pi * i / pieces);
            const Vec2 rim =
                Vec2{round.x * std::min(point.fix->major, 500.0), round.y * std::min(point.fix->minor, 500.0)}
                    .rotated(point.fix->heading);
            ellipse.push_back(place + lift + withZ((offset + rim) * m_exaggeration, 0.0));
        }
        const Stroke stroke{survey::residualColor, 0.6F, 0.0, 1.2};
        if (point.fix->isWeak)
            m_pen.dashes(ellipse, stroke);
        else
            m_pen.line(ellipse, stroke);
    }

    void arrow(Vec3 from, Vec2 residual)
    {
        const Vec3 tip = from + lift + withZ(residual * m_exaggeration, 0.0);
        if (residual.length() * m_exaggeration < 4 * pixelAt(from))
            return;
        m_pen.line({from + lift, tip}, {survey::residualColor, 1.0F, 0.0, 1.8});
        m_pen.arrowHead(tip, direction(residual.angle()), {survey::residualColor, 1.0F, 0.0, 9.0});
    }

    Pen &m_pen;
    const Camera &m_camera;
    const twin::Analysis &m_analysis;
    const twin::Criteria &m_criteria;
    const SurveySelection &m_selection;
    double m_exaggeration;
    bool m_isDetailed = true;
    std::optional<double> m_worstTape;
    std::vector<Label> m_labels;
};

} // namespace

void drawSurvey(Pen &pen, const Camera &camera, const twin::Analysis &analysis,
                const SurveySelection &selection, double exaggeration)
{
    // As a depth bias, this lifts the marks in front of any building that would hide them.
    constexpr float foregroundLayer = 1e5F;
    const std::array<std::pair<Mesh *, std::size_t>, 2> starts{
        {{&pen.film(), pen.film().vertices().size()}, {&pen.solids(), pen.solids().vertices().size()}}};
    SurveyPainter(pen, camera, analysis, selection, exaggeration).paint();
    for (const auto &[mesh, start] : starts) {
        for (Vertex3 &vertex : mesh->vertices().subspan(start))
            vertex.layer = foregroundLayer;
    }
}

Vec3 signPlaceOf(const twin::PointResult &point)
{
    return point.place.value_or(Vec3{}) - Vec3{.z = std::min(point.heightError.value_or(0.0), 0.0)};
}

} // namespace twinlane
