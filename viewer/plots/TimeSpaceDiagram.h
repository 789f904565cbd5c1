#pragma once

#include "viewer/Playback.h"
#include "viewer/plots/TraversalPicture.h"
#include "viewer/timeline/TimeAxis.h"

#include <QFutureWatcher>
#include <QWidget>

namespace twinlane {

/// Where the agents on one lane are over time, with its lights and blockages. It turns pages with the
/// playhead, and dragging in it scrubs.
class TimeSpaceDiagram : public QWidget
{
    Q_OBJECT

public:
    explicit TimeSpaceDiagram(Playback &playback, QWidget *parent = nullptr);

    [[nodiscard]] TimeAxis axis() const;
    [[nodiscard]] const TraversalPicture &picture() const { return m_picture; }

    /// The lines of these agents stand out.
    void setLane(CorridorId lane, std::vector<std::string> agents);
    /// A factor below one shows less time.
    void zoom(double factor);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    /// Null unless the history has the lane.
    [[nodiscard]] const Corridor *corridor() const;
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] double yOf(double offset) const;
    void centerOnPlayhead();
    void drawScale(QPainter &painter) const;
    void drawColorScale(QPainter &painter) const;
    void drawLights(QPainter &painter, const std::set<SignalGroupId> &groups, double y, double step) const;
    void drawBlockages(QPainter &painter) const;
    void drawPicture(QPainter &painter);

    Playback &m_playback;
    CorridorId m_lane;
    std::vector<std::string> m_agents;
    double m_begin = 0.0; ///< Seconds.
    double m_span = 120.0;
    TraversalPicture m_picture;
    QFutureWatcher<TraversalPicture> m_drawing;
    bool m_isDrawing = false; ///< Until its result is taken.
    bool m_isHistoryNew = false;
};

} // namespace twinlane
