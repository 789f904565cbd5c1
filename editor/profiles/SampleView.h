#pragma once

#include "core/openpass/Sampling.h"
#include "core/xml/Schema.h"

#include <QWidget>

namespace twinlane {

/// What a sample has drawn: a bar for each alternative, and a histogram for each distribution.
class SampleView : public QWidget
{
    Q_OBJECT

public:
    static constexpr int draws = 1000;

    struct Chart {
        QString title;
        std::vector<std::pair<QString, int>> bars; ///< The most frequent first.
        std::vector<double> values;                ///< In place of the bars.
        xml::Quantity quantity = xml::Quantity::None;
    };

    explicit SampleView(QWidget *parent = nullptr);

    void display(const openpass::Sample &sample);
    [[nodiscard]] const std::vector<Chart> &charts() const { return m_charts; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void drawBars(QPainter &painter, const Chart &chart, QRect area) const;
    static void drawHistogram(QPainter &painter, const Chart &chart, QRect area);

    std::vector<Chart> m_charts;
};

} // namespace twinlane
