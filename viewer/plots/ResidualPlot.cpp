#include "viewer/plots/ResidualPlot.h"

#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace twinlane {

namespace {

constexpr double margin = 12.0;
constexpr double titleHeight = 20.0;
constexpr double widestColumn = 44.0;

} // namespace

ResidualPlot::ResidualPlot(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Residuals"));
    setMinimumWidth(180);
}

void ResidualPlot::display(const twin::Analysis &analysis)
{
    Strip heights{tr("Height above the surface"), analysis.criteria.heightTolerance};
    Strip distances{tr("Map minus tape"), analysis.criteria.distanceTolerance};
    Strip marks{analysis.fit ? tr("Position before (outline) and after the fit") : tr("Position"),
                analysis.criteria.positionTolerance};
    for (const twin::PointResult &point : analysis.points) {
        if (point.heightError)
            heights.bars.push_back({toQt(point.point.id), point.point.source, *point.heightError});
        if (const std::optional<double> offset = point.offset())
            marks.bars.push_back({toQt(point.point.id), point.point.source,
                                  point.residual().value_or(*offset), point.after ? offset : std::nullopt});
    }
    for (const twin::TapeResult &tape : analysis.tapes) {
        if (const std::optional<double> error = tape.error())
            distances.bars.push_back(
                {toQt(tape.tape.from) + "–" + toQt(tape.tape.to), tape.tape.source, *error});
    }
    m_strips = {std::move(heights), std::move(distances), std::move(marks)};
    std::erase_if(m_strips, [](const Strip &strip) { return strip.bars.empty(); });
    update();
}

void ResidualPlot::setSelection(SurveySelection selection)
{
    m_selection = std::move(selection);
    update();
}

QPoint ResidualPlot::pixelOf(const QString &name) const
{
    for (std::size_t i = 0; i < m_strips.size(); ++i) {
        const std::vector<Bar> &bars = m_strips[i].bars;
        if (const auto bar = std::ranges::find(bars, name, &Bar::name); bar != bars.end())
            return columnOf(i, static_cast<std::size_t>(bar - bars.begin())).center().toPoint();
    }
    return {};
}

bool ResidualPlot::event(QEvent *event)
{
    const auto *help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent *>(event) : nullptr;
    if (const Bar *bar = help ? barAt(help->pos()) : nullptr) {
        QToolTip::showText(help->globalPos(), Words::asRichText(bar->name + "  " + errorText(bar->error)),
                           this);
        return true;
    }
    return QWidget::event(event);
}

void ResidualPlot::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(8);
    painter.setFont(small);
    for (std::size_t i = 0; i < m_strips.size(); ++i)
        paintStrip(painter, i);
}

void ResidualPlot::mousePressEvent(QMouseEvent *event)
{
    if (const Bar *bar = barAt(event->position()))
        emit picked(twin::Source(bar->source), event->modifiers());
}

QRectF ResidualPlot::areaOf(std::size_t strip) const
{
    const double share = (height() - 6.0) / static_cast<double>(m_strips.size());
    return {margin, share * static_cast<double>(strip) + titleHeight + 2, width() - 2 * margin,
            std::max(share - titleHeight - 2, 4.0)};
}

QRectF ResidualPlot::columnOf(std::size_t strip, std::size_t bar) const
{
    const QRectF area = areaOf(strip);
    const double step =
        std::min(area.width() / static_cast<double>(m_strips[strip].bars.size()), widestColumn);
    return {area.left() + step * static_cast<double>(bar), area.top(), step, area.height()};
}

/// Where several share a pixel, the worst.
const ResidualPlot::Bar *ResidualPlot::barAt(QPointF pixel) const
{
    const Bar *worst = nullptr;
    for (std::size_t strip = 0; strip < m_strips.size(); ++strip) {
        for (std::size_t i = 0; i < m_strips[strip].bars.size(); ++i) {
            const Bar &bar = m_strips[strip].bars[i];
            const double slack = columnOf(strip, i).width() < 3.0 ? 2.0 : 0.0;
            if (columnOf(strip, i).adjusted(-slack, 0, slack, 0).contains(pixel)
                && (!worst || std::abs(bar.error) > std::abs(worst->error)))
                worst = &bar;
        }
    }
    return worst;
}

void ResidualPlot::paintStrip(QPainter &painter, std::size_t index) const
{
    const Theme theme = Theme::current();
    const Strip &strip = m_strips[index];
    const QRectF area = areaOf(index);
    double low = 0.0;
    double high = strip.tolerance * 1.2;
    for (const Bar &bar : strip.bars) {
        low = std::min(low, bar.error < 0.0 ? std::min(bar.error, -1.2 * strip.tolerance) : 0.0);
        high = std::max({high, bar.error, bar.before.value_or(0.0)});
    }
    const auto yOf = [&](double error) {
        return area.bottom() - area.height() * (std::max(error, low) - low) / (high - low);
    };
    const auto colorFor = [&](double error) {
        return theme.onPanel(colorOf(twin::gradeOf(error, strip.tolerance)));
    };

    const Bar &worst =
        *std::ranges::max_element(strip.bars, {}, [](const Bar &bar) { return std::abs(bar.error); });
    const QRectF heading(area.left(), area.top() - titleHeight, area.width(), titleHeight);
    const QString figure = painter.fontMetrics().elidedText(
        worst.name + "  " + errorText(worst.error), Qt::ElideLeft, static_cast<int>(area.width() * 0.6));
    painter.setPen(colorFor(worst.error));
    painter.drawText(heading, Qt::AlignRight | Qt::AlignVCenter, figure);
    painter.setPen(theme.muted);
    painter.drawText(heading, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(strip.title, Qt::ElideRight,
                                                      static_cast<int>(area.width())
                                                          - painter.fontMetrics().horizontalAdvance(figure)
                                                          - 8));

    painter.fillRect(area, theme.ground);
    painter.fillRect(
        QRectF(QPointF(area.left(), yOf(strip.tolerance)), QPointF(area.right(), yOf(-strip.tolerance) + 1)),
        mix(theme.ground, colorOf(twin::Grade::Pass), 0.22F));
    const std::array colors{colorFor(0.0), colorFor(infinity)};
    for (std::size_t i = 0; i < strip.bars.size(); ++i) {
        const Bar &bar = strip.bars[i];
        const QRectF column = columnOf(index, i);
        const auto barTo = [&](double error) {
            return QRectF(column.left() + column.width() * 0.2, std::min(yOf(error), yOf(0.0)),
                          std::max(column.width() * 0.6, 1.0),
                          std::max(std::abs(yOf(error) - yOf(0.0)), 1.0));
        };
        if (m_selection.contains(bar.source.path))
            painter.fillRect(column.adjusted(-0.5, 0, 0.5, 0), theme.selection);
        if (bar.before && column.width() > 4.0)
            painter.drawRect(barTo(*bar.before));
        else if (bar.before)
            painter.fillRect(QRectF(column.left(), yOf(*bar.before), 1.0, 1.0), theme.muted);
        painter.fillRect(barTo(bar.error), colors.at(std::abs(bar.error) > strip.tolerance ? 1 : 0));
        if (area.height() > 60.0 && painter.fontMetrics().horizontalAdvance(bar.name) < column.width() - 2
            && barTo(std::max(bar.error, bar.before.value_or(bar.error))).top() > area.top() + 14)
            painter.drawText(column, Qt::AlignHCenter | Qt::AlignTop, bar.name);
    }
}

} // namespace twinlane
