#include "editor/study/StudyPlot.h"

#include "editor/study/StudyWords.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace twinlane {

using study::Verdict;

namespace {

constexpr std::size_t mostMarks = 20'000; ///< Of more trials, an even sample is shown.

/// So that the axes stand still while the results come in.
void includeSweep(study::Scale &scale, const study::Plan &plan, const std::string &column)
{
    for (const study::Factor &factor : plan.definition().factors) {
        if (factor.isDrawn() || factor.parameter != column)
            continue;
        const auto size = static_cast<std::uint64_t>(factor.size());
        for (std::uint64_t i = 0; i < std::min<std::uint64_t>(size, 200); ++i)
            scale.include(factor.at(i).front().value);
        scale.include(factor.at(size - 1).front().value);
    }
}

QColor shadeOf(double place)
{
    const auto share = static_cast<float>(place);
    return share < 0.5F ? mix(0x3b4a8c, 0x2fa596, 2 * share) : mix(0x2fa596, 0xf2dc4a, 2 * share - 1);
}

} // namespace

StudyPlot::StudyPlot(const StudyModel &study) : m_study(study)
{
    setAccessibleName(tr("Plot of the study"));
    setMinimumSize(260, 150);
    setCursor(Qt::PointingHandCursor);
    QFont small = font();
    small.setPointSizeF(8.5);
    setFont(small);
}

void StudyPlot::display(const View &view)
{
    m_view = view;
    m_marks.clear();
    m_bins.clear();
    m_boundary.clear();
    update();
    if (!m_study.plan())
        return;
    const study::Plan &plan = *m_study.plan();
    const study::Table table(plan);
    const std::vector<study::Trial> &trials = m_study.trials();
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const bool isSampled = !trials[i].run || Random(*trials[i].run, 0).below(trials.size()) < mostMarks;
        if (isSampled && view.arm.value_or(trials[i].which.arm) == trials[i].which.arm)
            shown.push_back(i);
    }
    m_showsVerdicts = view.color == table.verdict() || view.kind == Kind::Histogram;
    for (const auto &[scale, column] :
         {std::pair(&m_across, view.across), {&m_up, view.up}, {&m_shades, view.color}}) {
        *scale = study::Scale(scale == &m_shades ? 1 : mostLevelsOf(plan, table.names()[column]));
        includeSweep(*scale, plan, table.names()[column]);
        for (const std::size_t index : shown) {
            if (trials[index].run
                || column > table.verdict()) // Probes lie between the values that were swept.
                scale->include(table.cell(trials[index], column));
        }
        scale->finish();
    }
    collectMarks(table, shown);
}

void StudyPlot::collectMarks(const study::Table &table, const std::vector<std::size_t> &shown)
{
    const auto placeOf = [&](const study::Trial &trial) -> std::optional<Vec2> {
        const std::optional<double> x = m_across.placeOf(table.cell(trial, m_view.across));
        const std::optional<double> y =
            m_view.kind == Kind::Histogram ? 0.0 : m_up.placeOf(table.cell(trial, m_view.up));
        return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
    };
    m_fullest = 1;
    for (const std::size_t index : shown) {
        const study::Trial &trial = m_study.trials()[index];
        const std::optional<Vec2> place = placeOf(trial);
        if (!place)
            continue;
        m_marks.push_back({index, *place, m_shades.placeOf(table.cell(trial, m_view.color)),
                           verdictOf(*m_study.plan(), trial.result), !trial.run});
        if (trial.run) {
            std::vector<Mark> &bin = m_bins[binOf(*place)];
            bin.push_back(m_marks.back());
            m_fullest = std::max(m_fullest, bin.size());
        }
    }
    for (const study::Crossing &crossing :
         m_view.kind == Kind::Histogram ? std::span<const study::Crossing>() : m_study.boundary()) {
        const bool isShown = m_view.arm.value_or(crossing.failing.arm) == crossing.failing.arm
                             && std::max(m_view.across, m_view.up) < table.verdict();
        if (const std::optional<Vec2> place = isShown ? placeOf({{}, crossing.failing}) : std::nullopt)
            m_boundary.push_back(*place);
    }
}

void StudyPlot::setChosen(std::optional<std::size_t> trial)
{
    m_chosen = trial;
    update();
}

std::optional<QPointF> StudyPlot::pixelOf(std::size_t trial) const
{
    const auto mark = std::ranges::find(m_marks, trial, &Mark::trial);
    return mark == m_marks.end() ? std::nullopt : std::optional(toPixel(mark->place));
}

QRectF StudyPlot::area() const
{
    return QRectF(rect()).adjusted(52, 26, -12, -22);
}

QPointF StudyPlot::toPixel(Vec2 place) const
{
    return area().bottomLeft() + QPointF(place.x * area().width(), -place.y * area().height());
}

StudyPlot::Bin StudyPlot::binOf(Vec2 place) const
{
    return {m_across.binAt(place.x), m_view.kind == Kind::Histogram ? 0 : m_up.binAt(place.y)};
}

QRectF StudyPlot::rectOf(Bin bin) const
{
    const Vec2 size{1.0 / static_cast<double>(m_across.bins()),
                    m_view.kind == Kind::Histogram ? 1.0 : 1.0 / static_cast<double>(m_up.bins())};
    const Vec2 corner{size.x * static_cast<double>(bin.first), size.y * static_cast<double>(bin.second)};
    return QRectF(toPixel(corner), toPixel(corner + size)).normalized();
}

QColor StudyPlot::colorOf(std::span<const Mark> marks) const
{
    double sum = 0.0;
    int count = 0;
    for (const Mark &mark : marks) {
        if (mark.verdict <= Verdict::Fail && (m_showsVerdicts || mark.shade)) {
            sum += m_showsVerdicts ? static_cast<double>(mark.verdict == Verdict::Fail)
                                   : mark.shade.value_or(0.0);
            ++count;
        }
    }
    if (count == 0)
        return StudyWords::colorOf(marks.front().verdict == Verdict::Error ? Verdict::Error
                                                                           : Verdict::Excluded);
    return m_showsVerdicts ? mix(StudyWords::colorOf(Verdict::Pass), StudyWords::colorOf(Verdict::Fail),
                                 static_cast<float>(sum / count))
                           : shadeOf(sum / count);
}

std::vector<StudyPlot::Mark> StudyPlot::marksAt(QPointF pixel) const
{
    std::vector<Mark> found;
    double nearest = 8.0;
    for (const Mark &mark : m_marks) {
        const bool isOnBoundary =
            mark.isProbe && mark.verdict == Verdict::Fail && std::ranges::count(m_boundary, mark.place) > 0;
        const double distance = m_view.kind == Kind::Scatter || isOnBoundary
                                    ? QLineF(toPixel(mark.place), pixel).length()
                                    : infinity;
        if (distance < nearest)
            found.clear();
        if (distance <= nearest)
            found.push_back(mark);
        nearest = std::min(nearest, distance);
    }
    for (const auto &[bin, marks] : m_bins) {
        if (m_view.kind != Kind::Scatter && found.empty() && rectOf(bin).contains(pixel))
            found = marks;
    }
    std::ranges::stable_partition(found, [](const Mark &mark) { return mark.verdict == Verdict::Fail; });
    return found;
}

bool StudyPlot::event(QEvent *event)
{
    const auto *help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent *>(event) : nullptr;
    if (!help)
        return QWidget::event(event);
    const std::vector<Mark> marks = marksAt(help->pos());
    const auto count = [&marks](Verdict verdict) {
        return static_cast<std::uint64_t>(std::ranges::count(marks, verdict, &Mark::verdict));
    };
    QString text;
    if (marks.size() == 1) {
        const study::Table table(*m_study.plan());
        for (const std::size_t column : std::set{m_view.across, m_view.up, m_view.color, table.verdict()})
            text += StudyWords::column(*m_study.plan(), table.names()[column]) + ": "
                    + StudyWords::value(table.names()[column],
                                        table.cell(m_study.trials()[marks.front().trial], column))
                    + '\n';
    } else if (!marks.empty()) {
        text = StudyWords::failures(count(Verdict::Fail), count(Verdict::Fail) + count(Verdict::Pass)) + '\n'
               + tr("Each click opens the next of them.");
    }
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : Words::asRichText(text.trimmed()), this);
    return true;
}

void StudyPlot::mousePressEvent(QMouseEvent *event)
{
    const std::vector<Mark> marks = marksAt(event->position());
    if (marks.empty() || event->button() != Qt::LeftButton)
        return;
    const auto current = std::ranges::find(marks, m_chosen, &Mark::trial);
    emit chosen(
        marks[current == marks.end() ? 0
                                     : static_cast<std::size_t>(current - marks.begin() + 1) % marks.size()]
            .trial);
}

void StudyPlot::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_study.plan())
        return;
    QPainter painter(this);
    if (m_marks.empty()) {
        painter.setPen(Theme::current().muted);
        painter.drawText(area(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("No run has a value to plot here. Choose another quantity above."));
        return;
    }
    drawAxes(painter);
    drawLegend(painter);
    if (m_view.kind == Kind::Histogram)
        drawBars(painter);
    for (const auto &[bin, marks] : m_bins) {
        if (m_view.kind == Kind::HeatMap)
            painter.fillRect(rectOf(bin).adjusted(0.5, 0.5, -0.5, -0.5), colorOf(marks));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Mark &mark : m_view.kind == Kind::Scatter ? std::span(m_marks) : std::span<const Mark>()) {
        const double radius = mark.isProbe || m_marks.size() > 2000 ? 2.2 : 4.0;
        painter.setBrush(colorOf({&mark, 1}));
        painter.drawEllipse(toPixel(mark.place), radius, radius);
    }
    drawBoundary(painter);
    if (const std::optional<QPointF> pixel = m_chosen ? pixelOf(*m_chosen) : std::nullopt) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(Theme::current().text, 2));
        painter.drawEllipse(*pixel, 7.0, 7.0);
    }
}

std::vector<std::pair<double, QString>> StudyPlot::ticksOf(const study::Scale &scale, std::size_t column,
                                                           double most) const
{
    const study::Table table(*m_study.plan());
    std::vector<std::pair<double, QString>> ticks;
    for (const auto &[place, text] : scale.ticks(static_cast<std::size_t>(most)))
        ticks.emplace_back(place, StudyWords::value(table.names()[column], text));
    return ticks;
}

void StudyPlot::drawAxes(QPainter &painter) const
{
    const QRectF box = area();
    const auto labelOf = [&](const QString &text, double width) {
        return fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(width));
    };
    painter.setPen(Theme::current().line);
    painter.drawPolyline(QPolygonF{{box.topLeft(), box.bottomLeft(), box.bottomRight()}});
    painter.setPen(Theme::current().muted);
    for (const auto &[place, text] : ticksOf(m_across, m_view.across, box.width() / 48))
        painter.drawText(QRectF(toPixel({place, 0}) + QPointF(-30, 3), QSizeF(60, 16)), Qt::AlignCenter,
                         labelOf(text, 60));
    const std::vector<std::pair<double, QString>> counts{{0.0, "0"}, {1.0, QString::number(m_fullest)}};
    for (const auto &[place, text] :
         m_view.kind == Kind::Histogram ? counts : ticksOf(m_up, m_view.up, box.height() / 22))
        painter.drawText(QRectF(toPixel({0, place}) + QPointF(-52, -8), QSizeF(47, 16)),
                         Qt::AlignRight | Qt::AlignVCenter, labelOf(text, 47));
}

void StudyPlot::drawLegend(QPainter &painter) const
{
    std::vector<std::pair<QColor, QString>> entries;
    for (const Verdict verdict : {Verdict::Pass, Verdict::Fail, Verdict::Error, Verdict::Excluded}) {
        if (m_showsVerdicts && std::ranges::count(m_marks, verdict, &Mark::verdict) > 0)
            entries.emplace_back(StudyWords::colorOf(verdict), StudyWords::of(verdict));
    }
    for (const auto &[place, text] :
         m_showsVerdicts ? std::vector<std::pair<double, QString>>() : ticksOf(m_shades, m_view.color, 6))
        entries.emplace_back(shadeOf(place), text);
    double left = area().left();
    for (const auto &[color, text] : entries) {
        painter.fillRect(QRectF(left, 8, 10, 10), color);
        painter.drawText(QPointF(left + 14, 17), text);
        left += 26 + fontMetrics().horizontalAdvance(text);
    }
    if (!m_boundary.empty())
        painter.drawText(QPointF(left, 17), tr("◆ boundary"));
}

void StudyPlot::drawBars(QPainter &painter) const
{
    for (const auto &[bin, marks] : m_bins) {
        QRectF bar = rectOf(bin).adjusted(1, 0, -1, 0);
        bar.setTop(bar.bottom());
        for (const Verdict verdict : {Verdict::Fail, Verdict::Pass, Verdict::Error, Verdict::Excluded}) {
            bar.setBottom(bar.top());
            bar.setTop(bar.bottom()
                       - area().height()
                             * static_cast<double>(std::ranges::count(marks, verdict, &Mark::verdict))
                             / static_cast<double>(m_fullest));
            painter.fillRect(bar, StudyWords::colorOf(verdict));
        }
    }
}

void StudyPlot::drawBoundary(QPainter &painter) const
{
    painter.setPen(QPen(Theme::current().panel, 1));
    painter.setBrush(Theme::current().text);
    for (const Vec2 place : m_boundary)
        painter.drawPolygon(QPolygonF{{{0, -6}, {5, 0}, {0, 6}, {-5, 0}}}.translated(toPixel(place)));
}

} // namespace twinlane
