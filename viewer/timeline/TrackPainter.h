#pragma once

#include "viewer/look/Theme.h"
#include "viewer/timeline/TimeAxis.h"
#include "viewer/timeline/Tracks.h"

#include <QPainter>

namespace twinlane {

/// From where an event's condition was met to the start of its bar, in pixels.
struct CauseLink {
    QPointF from;
    QPointF to;
    const Bar *bar = nullptr;
    const Cause *cause = nullptr;
};

/// Draws the parts of the timeline, and knows where they are.
class TrackPainter
{
public:
    static constexpr int rulerHeight = 28;
    static constexpr int rowHeight = 26;

    [[nodiscard]] static int heightOf(const Track &track) { return track.rows * rowHeight + 2; }
    [[nodiscard]] static QRectF rectOf(const Bar &bar, int trackTop, const TimeAxis &axis);

    TrackPainter(QPainter &painter, const TimeAxis &axis, const History &history,
                 const std::vector<ElementRef> &selection);

    void drawRuler(int height);
    void drawTitle(const Track &track, int top);
    void drawContent(const Track &track, int top);
    void drawLink(const CauseLink &link);
    /// Where a dragged bar would go.
    void drawGhost(const Bar &bar, int trackTop, const QString &text);
    void drawPlayhead(Time time, int height);

private:
    [[nodiscard]] bool isSelected(const ElementRef &element) const
    {
        return std::ranges::count(m_selection, element) > 0;
    }
    void drawBar(const Track &track, const Bar &bar, const QRectF &rect, double nextBarLeft);
    void drawSpeed(const Track &track, int top);

    QPainter &m_painter;
    const TimeAxis &m_axis;
    const History &m_history;
    const std::vector<ElementRef> &m_selection;
    Theme m_theme = Theme::current();
};

} // namespace twinlane
