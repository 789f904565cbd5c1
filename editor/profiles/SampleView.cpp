#include "editor/profiles/SampleView.h"

#include "core/openpass/SettingFields.h"
#include "editor/inspector/Labels.h"
#include "editor/inspector/Units.h"
#include "editor/profiles/ProfileWords.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QLocale>
#include <QPainter>

#include <numeric>

namespace twinlane {

namespace {

constexpr int margin = 14;
constexpr int rowHeight = 22;
constexpr int histogramHeight = 76;

/// Without its title.
int heightOf(const SampleView::Chart &chart)
{
    return chart.values.empty() ? rowHeight * static_cast<int>(chart.bars.size()) : histogramHeight;
}

} // namespace

SampleView::SampleView(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Sample"));
}

void SampleView::display(const openpass::Sample &sample)
{
    m_charts.clear();
    for (const openpass::Tally &tally : sample.tallies) {
        QStringList title;
        if (tally.list)
            title.append(ProfileWords::list(tally.list));
        if (!tally.subject.empty())
            title.append(ProfileWords::type(tally.subject));
        Chart &chart = m_charts.emplace_back(Chart{title.join(" · ")});
        for (const auto &[name, count] : tally.counts)
            chart.bars.emplace_back(name.empty() ? tr("(none)") : toQt(name), count);
        std::ranges::stable_sort(chart.bars, std::greater(), &std::pair<QString, int>::second);
    }
    for (const auto &[element, values] : sample.spreads)
        m_charts.push_back({labelOf(element.attribute("Key").value_or(element.name())),
                            {},
                            values,
                            openpass::describeSetting(element).quantity});
    int total = margin;
    for (const Chart &chart : m_charts)
        total += rowHeight + heightOf(chart) + margin;
    setMinimumHeight(total);
    update();
}

void SampleView::drawBars(QPainter &painter, const Chart &chart, QRect area) const
{
    constexpr int countWidth = 44;
    const Theme theme = Theme::current();
    area.setHeight(rowHeight);
    for (const auto &[name, count] : chart.bars) {
        const QRectF track = QRectF(area).adjusted(0, 1.5, -countWidth, -1.5);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.ground);
        painter.drawRoundedRect(track, 4, 4);
        painter.setBrush(mix(theme.ground, theme.accent, 0.5F));
        painter.drawRoundedRect(
            QRectF(track.topLeft(), QSizeF(track.width() * count / draws, track.height())), 4, 4);
        painter.setPen(theme.text);
        painter.drawText(track.adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(name, Qt::ElideMiddle, qRound(track.width()) - 16));
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, locale().toString(count));
        area.translate(0, rowHeight);
    }
}

void SampleView::drawHistogram(QPainter &painter, const Chart &chart, QRect area)
{
    constexpr std::size_t binCount = 30;
    const Theme theme = Theme::current();
    const double low = chart.values.front();
    const double span = chart.values.back() - low;
    std::array<int, binCount> bins{};
    for (const double value : chart.values)
        ++bins.at(span > 0.0 && std::isfinite(span)
                      ? std::min(static_cast<std::size_t>((value - low) / span * binCount), binCount - 1)
                      : binCount / 2);
    const QRectF plot = area.adjusted(0, 0, 0, -rowHeight + 2);
    const double width = plot.width() / binCount;
    double left = plot.left();
    for (const int count : bins) {
        const double height = plot.height() * count / std::ranges::max(bins);
        painter.fillRect(QRectF(left, plot.bottom() - height, width - 1, height),
                         mix(theme.ground, theme.accent, 0.7F));
        left += width;
    }
    const auto textOf = [&chart](double value) {
        return (showQuantity(value, chart.quantity) + ' ' + shownUnit(chart.quantity)).trimmed();
    };
    const double mean = std::accumulate(chart.values.begin(), chart.values.end(), 0.0)
                        / static_cast<double>(chart.values.size());
    painter.setPen(theme.muted);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignLeft, textOf(low));
    painter.drawText(area, Qt::AlignBottom | Qt::AlignHCenter, tr("mean %1").arg(textOf(mean)));
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, textOf(low + span));
}

void SampleView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::current().muted);
    if (m_charts.empty())
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Nothing in the selection is left to chance."));
    int top = 2;
    for (const Chart &chart : m_charts) {
        painter.setPen(Theme::current().muted);
        painter.drawText(QRect(margin, top, width() - 2 * margin, rowHeight), Qt::AlignVCenter, chart.title);
        const QRect area(margin, top + rowHeight, width() - 2 * margin, heightOf(chart));
        if (chart.values.empty())
            drawBars(painter, chart, area);
        else
            drawHistogram(painter, chart, area);
        top = area.bottom() + margin;
    }
}

} // namespace twinlane
