#pragma once

#include "core/analysis/Measurands.h"
#include "viewer/Playback.h"
#include "viewer/timeline/TimeAxis.h"

#include <QWidget>

namespace twinlane {

class Timeline;

/// One quantity over time, in the unit that it is shown in.
struct TimeCurve {
    QString title;
    QString unit;
    std::vector<Measurement> own;
    std::vector<Measurement> reference; ///< Of the run that is compared with.
    std::optional<double> threshold;
    double ceiling = infinity; ///< Higher values say little, and do not stretch the scale.
    QString referenceText;     ///< With %1 for its value, where the reference is not another run.
};

/// Curves above each other under one ruler, each with its value at the playhead. Dragging scrubs, and Ctrl
/// with the wheel zooms.
class CurveChart : public QWidget
{
    Q_OBJECT

public:
    CurveChart(Playback &playback, int titleWidth, QWidget *parent = nullptr);

    [[nodiscard]] const std::vector<TimeCurve> &curves() const { return m_curves; }
    [[nodiscard]] TimeAxis axis() const;
    /// In which so many curves read well.
    [[nodiscard]] static int heightFor(std::size_t curves);

    void setCurves(std::vector<TimeCurve> curves);
    /// From now on the two show the same time, and zooming either zooms both. The timeline must last
    /// for as long as the chart is used.
    void shareRangeWith(Timeline &timeline);
    /// A factor below one shows less time, around the playhead.
    void zoom(double factor);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    [[nodiscard]] double fullSpan() const;
    void drawCurve(QPainter &painter, const TimeCurve &curve, const QRectF &area) const;
    void drawTitle(QPainter &painter, const TimeCurve &curve, const QRectF &area) const;
    void revealPlayhead();

    Playback &m_playback;
    int m_titleWidth;
    std::vector<TimeCurve> m_curves;
    Timeline *m_timeline = nullptr;     ///< Without one, the next two say which time shows.
    double m_begin = 0.0;               ///< Seconds, as is the next.
    std::optional<double> m_zoomedSpan; ///< Without it the whole run shows.
};

} // namespace twinlane
